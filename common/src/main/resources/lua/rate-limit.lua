-- Counts uses. Returns {how many more are allowed, 0} or, if these were too many, {0, milliseconds until the window ends}.
local counter = KEYS[1]
local limit, window_ms, new_uses = tonumber(ARGV[1]), ARGV[2], tonumber(ARGV[3])

local uses = redis.call('INCRBY', counter, new_uses)
if uses == new_uses then
  redis.call('PEXPIRE', counter, window_ms)
end
if uses <= limit then
  return {limit - uses, 0}
end
return {0, math.max(redis.call('PTTL', counter), 1)}
