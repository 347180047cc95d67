-- Keeps the set of pulled authors alive, perhaps adding one. Returns {epoch, number of authors}.
-- Every page of a feed runs this, so it seldom writes.
local authors = KEYS[1] -- hash: a field for each author, and 'epoch'
local epoch_if_new, life_ms, new_author = ARGV[1], tonumber(ARGV[2]), ARGV[3]

if redis.call('PTTL', authors) < life_ms then
  redis.call('HSETNX', authors, 'epoch', epoch_if_new)
  redis.call('PEXPIRE', authors, 2 * life_ms)
end
if new_author ~= '' then
  redis.call('HSET', authors, new_author, 1)
end
return {redis.call('HGET', authors, 'epoch'), redis.call('HLEN', authors) - 1}
