-- Adds a post to several windows, whose versions are ARGV[4] onward. Returns how many had that version, and creates none.
local time, id, cap = ARGV[1], ARGV[2], tonumber(ARGV[3])

local found = 0
for i = 1, #KEYS do
  window = KEYS[i]
  local exists, whole, building = unpack(redis.call('ZMSCORE', window, 'version:' .. ARGV[3 + i], 'whole', 'building'))
  found = found + (exists and 1 or 0)
  -- A build trims when it ends. Trimming before that could open a gap above the entries that it brings.
  if exists and redis.call('ZADD', window, time, id) == 1 and not building then
    if not whole and redis.call('ZRANK', window, id) == 0 then
      -- It is below the window's end. Keeping it would claim that nothing lies between.
      redis.call('ZREM', window, id)
    elseif redis.call('ZCARD', window) > cap then
      trim(cap)
    end
  end
end
return found
