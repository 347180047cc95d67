-- Counts one use. Returns 0 if it is allowed, or else the milliseconds until the window ends.
local counter = KEYS[1]
local limit, window_ms = tonumber(ARGV[1]), ARGV[2]

local uses = redis.call('INCR', counter)
if uses == 1 then
  redis.call('PEXPIRE', counter, window_ms)
end
if uses <= limit then
  return 0
end
return math.max(redis.call('PTTL', counter), 1)
