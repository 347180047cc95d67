-- Stores a phone's code, with a fresh allowance of wrong tries.
local key, wrong_guesses = KEYS[1], KEYS[2]
local code, tries, life_ms, unlock = ARGV[1], ARGV[2], ARGV[3], ARGV[4] == '1'

redis.call('HSET', key, 'code', code, 'tries', tries)
if unlock then
  redis.call('DEL', wrong_guesses)
end
return redis.call('PEXPIRE', key, life_ms)
