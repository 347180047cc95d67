-- Writes what a reader loaded, if its lease still stands. ARGV[4] onward follow the key in the command.
local index, lease = keys_of(1)
local life_ms, command = ARGV[2], ARGV[3]
local BATCH = 1000 -- even, so that a score stays with its member, and within what unpack() can take

if redis.call('GET', lease) ~= token then
  return 0
end
redis.call('UNLINK', index, lease)
for first = 4, #ARGV, BATCH do
  redis.call(command, index, unpack(ARGV, first, math.min(first + BATCH - 1, #ARGV)))
end
return redis.call('PEXPIRE', index, life_ms)
