-- Removes deleted posts, given from ARGV[2] onward, from a window of any version.

-- A build relies on its entries: once some were trimmed, the rest are what keeps older posts from filling in below a gap.
if marker_after('building:') then
  return 0
end
redis.call('ZREM', window, unpack(ARGV, 2))
if size() == 0 and not has('whole') then
  redis.call('UNLINK', window)
end
return 1
