-- Starts a build, from empty. Returns 0 if one of this version is under way.
local token, metadata, life_ms = ARGV[2], ARGV[3], ARGV[4]

if has(version) and has('building') then
  return 0
end
redis.call('UNLINK', window)
for _, marker in ipairs({version, METADATA .. metadata, 'whole', 'building', 'builder:' .. token}) do
  redis.call('ZADD', window, '+inf', marker)
end
return redis.call('PEXPIRE', window, life_ms)
