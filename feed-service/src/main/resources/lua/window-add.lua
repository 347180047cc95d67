-- Adds a post. Returns 0, and creates nothing, if there is no window of this version.
local time, id, cap = ARGV[2], ARGV[3], ARGV[4]

local exists, whole, building = unpack(redis.call('ZMSCORE', window, version, 'whole', 'building'))
if not exists then
  return 0
end
-- A build trims when it ends. Trimming before that could open a gap above the entries that it brings.
if redis.call('ZADD', window, time, id) == 1 and not building then
  if not whole and redis.call('ZRANK', window, id) == 0 then
    -- It is below the window's end. Keeping it would claim that nothing lies between.
    redis.call('ZREM', window, id)
  else
    trim(cap)
  end
end
return 1
