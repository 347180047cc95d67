-- Takes back one use of a rate limit, unless its window has ended.
local counter = KEYS[1]

if redis.call('EXISTS', counter) == 1 then
  return redis.call('DECR', counter)
end
return 0
