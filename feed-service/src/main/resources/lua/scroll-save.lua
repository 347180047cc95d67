-- Stores a scroll in front of its owner's others, and drops the oldest.
local key = KEYS[1]
local scroll, keep, life = ARGV[1], tonumber(ARGV[2]), ARGV[3]

redis.call('LPUSH', key, scroll)
redis.call('LTRIM', key, 0, keep - 1)
return redis.call('PEXPIRE', key, life)
