-- Adds a post to several windows, whose versions are ARGV[4] onward. Returns how many had that version, and creates none.
-- A fan-out spends most of its time here, so the usual case is three commands, each of which answers with an integer.
local time, id, cap = ARGV[1], ARGV[2], tonumber(ARGV[3])

local found = 0
for i = 1, #KEYS do
  window = KEYS[i]
  -- Markers rank above every entry, so this is at least the number of entries.
  local version_rank = redis.call('ZRANK', window, 'version:' .. ARGV[3 + i])
  found = found + (version_rank and 1 or 0)
  if version_rank and redis.call('ZADD', window, time, id) == 1 then
    if redis.call('ZRANK', window, id) == 0 and not has('whole') then
      -- It is below the window's end. Keeping it would claim that nothing lies between.
      redis.call('ZREM', window, id)
    elseif version_rank >= cap and not has('building') then
      -- A build trims when it ends. Trimming before that could open a gap above the entries that it brings.
      trim(cap)
    end
  end
end
return found
