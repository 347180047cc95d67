-- Removes deleted posts, given from ARGV[2] onward, from a window of any version.
local removed = redis.call('ZREM', window, unpack(ARGV, 2))
if size() == 0 and not has('whole') then
  -- With no entry left, nothing says where it ends.
  redis.call('UNLINK', window)
end
return removed
