-- Returns 'incomplete', 'absent' or 'maybe'. ARGV[2] onward are the id's bits.
if not is_complete() then
  return 'incomplete'
end
keep_alive()
for i = 2, #ARGV do
  if redis.call('GETBIT', filter, FIRST_BIT + ARGV[i]) == 0 then
    return 'absent'
  end
end
return 'maybe'
