-- Ends a build, unless the window was lost or opened again meanwhile. ARGV[5] onward are times and ids, in pairs.
local token, cap, life_ms = ARGV[2], ARGV[3], ARGV[4]

if redis.call('ZREM', window, 'builder:' .. token) == 0 then
  return 0
end
redis.call('ZREM', window, 'building')
for i = 5, #ARGV, 2 do
  redis.call('ZADD', window, ARGV[i], ARGV[i + 1])
end
trim(cap)
redis.call('PEXPIRE', KEYS[2], life_ms)
return redis.call('PEXPIRE', window, life_ms)
