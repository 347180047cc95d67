-- Returns {'wrong', 0}, {'none', 0}, or 'right' or 'locked' with the milliseconds that the code or the lock has left.
-- One script, so that racing tries are counted one by one.
local key = KEYS[1]
local wrong_guesses = KEYS[2] -- the count for the phone, across its codes
local offered, max_wrong, window_ms = ARGV[1], tonumber(ARGV[2]), ARGV[3]

if tonumber(redis.call('GET', wrong_guesses) or 0) >= max_wrong then
  return {'locked', math.max(redis.call('PTTL', wrong_guesses), 1)}
end
local code = redis.call('HGET', key, 'code')
if not code then
  return {'none', 0}
end
if code == offered then
  local life_ms = math.max(redis.call('PTTL', key), 1)
  redis.call('DEL', key, wrong_guesses)
  return {'right', life_ms}
end
if redis.call('INCR', wrong_guesses) == 1 then
  redis.call('PEXPIRE', wrong_guesses, window_ms)
end
if redis.call('HINCRBY', key, 'tries', -1) <= 0 then
  redis.call('DEL', key)
end
return {'wrong', 0}
