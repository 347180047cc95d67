-- Replaces the metadata, if the window and its metadata are still the ones that were read.
-- An earlier release kept metadata of any length in the marker itself.
local expected, metadata, life_ms = ARGV[2], ARGV[3], ARGV[4]

if has(version) and redis.call('ZREM', window, marker_for(expected), METADATA .. expected) == 1 then
  return set_metadata(metadata, life_ms)
end
return 0
