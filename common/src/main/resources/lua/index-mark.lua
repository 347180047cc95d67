-- A writer is about to commit.
local life_ms = ARGV[2]
local now = now_ms()

for n = 1, index_count do
  local index, lease, marks = keys_of(n)
  redis.call('UNLINK', index, lease)
  redis.call('ZREMRANGEBYSCORE', marks, '-inf', now)
  redis.call('ZADD', marks, now + life_ms, token)
  redis.call('PEXPIRE', marks, life_ms)
end
return index_count
