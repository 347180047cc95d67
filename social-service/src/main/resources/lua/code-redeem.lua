-- Returns 'right', 'wrong' or 'none'. One script, so that racing tries are counted one by one.
local key = KEYS[1]
local offered = ARGV[1]

local code = redis.call('HGET', key, 'code')
if not code then
  return 'none'
end
if code == offered then
  redis.call('DEL', key)
  return 'right'
end
if redis.call('HINCRBY', key, 'tries', -1) <= 0 then
  redis.call('DEL', key)
end
return 'wrong'
