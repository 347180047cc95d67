-- Returns a month's {days, make-ups}, or {} if Redis lacks it. BITFIELD alone would read a missing key as no sign-ins.
local month = KEYS[1]

if redis.call('EXISTS', month) == 0 then
  return {}
end
return redis.call('BITFIELD_RO', month, 'GET', 'i32', 0, 'GET', 'u8', 32)
