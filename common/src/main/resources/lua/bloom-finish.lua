-- Marks the filter complete, if it is still the key on which the build began.
local stamp_at_begin = tonumber(ARGV[2])

if stamp() ~= stamp_at_begin then
  return 0
end
redis.call('SETBIT', filter, COMPLETE, 1)
return 1
