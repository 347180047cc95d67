-- A reader has missed. Returns 'granted' (load and fill), 'dirty' (load only) or 'wait' (another reader fills it).
local index, lease, marks = keys_of(1)
local life_ms = ARGV[2]

if redis.call('ZCOUNT', marks, now_ms(), '+inf') > 0 then
  return 'dirty'
end
if redis.call('EXISTS', index) == 0 and redis.call('SET', lease, token, 'NX', 'PX', life_ms) then
  return 'granted'
end
return 'wait'
