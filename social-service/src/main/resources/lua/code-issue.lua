-- Stores a phone's code, with a fresh allowance of wrong tries.
local key = KEYS[1]
local code, tries, life_ms = ARGV[1], ARGV[2], ARGV[3]

redis.call('HSET', key, 'code', code, 'tries', tries)
return redis.call('PEXPIRE', key, life_ms)
