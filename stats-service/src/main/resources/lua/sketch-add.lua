-- Adds the visitors in ARGV[2] onward. Adding one again changes nothing.
local sketch = KEYS[1]
local life_ms = ARGV[1]
local BATCH = 1000 -- within what unpack() can take

for first = 2, #ARGV, BATCH do
  redis.call('PFADD', sketch, unpack(ARGV, first, math.min(first + BATCH - 1, #ARGV)))
end
return redis.call('PEXPIRE', sketch, life_ms)
