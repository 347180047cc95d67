-- Starts a build, from empty. Returns 0 if one of this version is under way.
local token, metadata, life_ms = ARGV[2], ARGV[3], ARGV[4]

if has(version) and has('building') then
  return 0
end
-- A full Redis refuses a script only at its first write, and only if that one can take memory.
redis.call('ZADD', window, '+inf', 'building')
redis.call('UNLINK', window)
for _, marker in ipairs({version, 'whole', 'building', 'builder:' .. token}) do
  redis.call('ZADD', window, '+inf', marker)
end
set_metadata(metadata, life_ms)
return redis.call('PEXPIRE', window, life_ms)
