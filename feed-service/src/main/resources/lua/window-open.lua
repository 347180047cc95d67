-- Starts a build, from empty. Returns 0 if one of this version is under way.
local token, note, life_ms = ARGV[2], ARGV[3], ARGV[4]

if has(version) and marker_after('building:') then
  return 0
end
redis.call('UNLINK', window)
redis.call('ZADD', window, '+inf', version, '+inf', 'note:' .. note, '+inf', 'whole', '+inf', 'building:' .. token)
return redis.call('PEXPIRE', window, life_ms)
