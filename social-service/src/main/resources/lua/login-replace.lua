-- Replaces a login's value and keeps its expiry. One that has expired stays gone.
redis.call('SET', KEYS[1], ARGV[1], 'XX', 'KEEPTTL')
return 0
