-- Replaces the owner's note, if the window and the note are still the ones that were read.
local read, note = ARGV[2], ARGV[3]

if has(version) and redis.call('ZREM', window, 'note:' .. read) == 1 then
  return redis.call('ZADD', window, '+inf', 'note:' .. note)
end
return 0
