-- Replaces the metadata, if the window and its metadata are still the ones that were read.
local expected, metadata = ARGV[2], ARGV[3]

if has(version) and redis.call('ZREM', window, METADATA .. expected) == 1 then
  return redis.call('ZADD', window, '+inf', METADATA .. metadata)
end
return 0
