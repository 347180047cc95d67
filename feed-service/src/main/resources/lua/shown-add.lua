-- Puts post ids in front of those that a reader was shown, each once, and drops the oldest.
local key = KEYS[1]
local keep, life = tonumber(ARGV[1]), ARGV[2]

for i = 3, #ARGV do
  redis.call('LREM', key, 1, ARGV[i])
end
redis.call('LPUSH', key, unpack(ARGV, 3))
redis.call('LTRIM', key, 0, keep - 1)
return redis.call('PEXPIRE', key, life)
