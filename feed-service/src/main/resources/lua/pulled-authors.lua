-- Keeps the set of pulled authors alive, perhaps adding one. Returns {epoch, number of authors}.
local authors = KEYS[1] -- hash: a field for each author, and 'epoch'
local epoch_if_new, life_ms, new_author = ARGV[1], ARGV[2], ARGV[3]

redis.call('HSETNX', authors, 'epoch', epoch_if_new)
if new_author ~= '' then
  redis.call('HSET', authors, new_author, 1)
end
redis.call('PEXPIRE', authors, life_ms)
return {redis.call('HGET', authors, 'epoch'), redis.call('HLEN', authors) - 1}
