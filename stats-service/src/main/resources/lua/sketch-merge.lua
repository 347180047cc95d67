-- Merges a saved sketch, which may be empty, into the live one and returns the result.
local sketch, loaded, scratch = KEYS[1], KEYS[2], KEYS[3]
local life_ms, saved = ARGV[1], ARGV[2]

if saved ~= '' then
  redis.call('SET', scratch, saved, 'PX', life_ms)
end
redis.call('PFMERGE', sketch, scratch)
redis.call('DEL', scratch)
-- The flag first, so that it never outlives the sketch.
redis.call('SET', loaded, 1, 'PX', life_ms - 1000)
redis.call('PEXPIRE', sketch, life_ms)
return redis.call('GET', sketch)
