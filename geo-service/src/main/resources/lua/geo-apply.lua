-- Applies the changes between two revisions, if the index is at the first. ARGV[5] onward are id, x and y in threes,
-- with an empty x for a shop that does not belong here.
local from, to, is_last = tonumber(ARGV[2]), ARGV[3], ARGV[4] == '1'

if (revision('applied') or 0) ~= from then
  return 0
end
for i = 5, #ARGV, 3 do
  if ARGV[i + 1] == '' then
    redis.call('ZREM', index, ARGV[i])
  else
    local x, y = within_range(ARGV[i + 1], ARGV[i + 2])
    redis.call('GEOADD', index, x, y, ARGV[i])
  end
end
set_revision('applied', to)
if is_last then
  set_revision('exact', to)
end
return redis.call('PEXPIRE', index, life_ms)
