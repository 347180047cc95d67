-- Returns the key's stamp, giving it this one if it has none, or 'complete' if there is nothing to build.
local stamp_if_new = ARGV[2]

if is_complete() then
  return 'complete'
end
if stamp() == 0 then
  redis.call('BITFIELD', filter, 'SET', 'u32', STAMP, stamp_if_new)
end
keep_alive()
return stamp()
