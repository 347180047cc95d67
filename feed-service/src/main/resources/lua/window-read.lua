-- Reads the entries after a position, newest first, and keeps the window alive.
-- Returns {} if it is not ready, or else {what follows these, metadata, id, time, id, time, ...}. What follows is
-- 'nothing', 'more' or, if the read ran past the end of a window that has room for older posts, 'unloaded'.
local time, id, limit, life_ms, cap = ARGV[2], ARGV[3], tonumber(ARGV[4]), ARGV[5], tonumber(ARGV[6])

if not has(version) or has('building') then
  return {}
end
redis.call('PEXPIRE', window, life_ms)

-- Entries are in ascending order, so those after the position are the older ones and the lower ids of its own time.
local after = redis.call('ZCOUNT', window, '-inf', '(' .. time)
for _, tied in ipairs(redis.call('ZRANGEBYSCORE', window, time, time)) do
  if tonumber(tied) < tonumber(id) then
    after = after + 1
  end
end

local reply = {'more'}
if after <= limit and has('whole') then
  reply[1] = 'nothing'
elseif after < limit and size() < cap then
  reply[1] = 'unloaded'
end
for _, marker in ipairs(redis.call('ZRANGEBYSCORE', window, '+inf', '+inf')) do
  if marker:match(HASHED) then
    reply[2] = redis.call('GETEX', KEYS[2], 'PX', life_ms)
  else
    reply[2] = reply[2] or marker:match('^' .. METADATA .. '(.*)')
  end
end
if not reply[2] then
  return {}
end
if after > 0 then
  for _, value in ipairs(redis.call('ZREVRANGE', window, -after, math.min(limit - after, 0) - 1, 'WITHSCORES')) do
    reply[#reply + 1] = value
  end
end
return reply
