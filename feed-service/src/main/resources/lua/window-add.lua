-- Adds a post. Returns 0, and creates nothing, if there is no window of this version.
local time, id, cap = ARGV[2], ARGV[3], ARGV[4]

local marks = redis.call('ZMSCORE', window, version, 'whole')
if not marks[1] then
  return 0
end
if redis.call('ZADD', window, time, id) == 1 then
  if not marks[2] and redis.call('ZRANK', window, id) == 0 then
    -- It is below the window's end. Keeping it would claim that nothing lies between.
    redis.call('ZREM', window, id)
  else
    trim(cap)
  end
end
return 1
