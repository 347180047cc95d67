-- A writer is about to commit.
local life_ms = ARGV[2]

redis.call('UNLINK', index, lease)
redis.call('ZREMRANGEBYSCORE', marks, '-inf', now_ms())
redis.call('ZADD', marks, now_ms() + life_ms, token)
return redis.call('PEXPIRE', marks, life_ms)
