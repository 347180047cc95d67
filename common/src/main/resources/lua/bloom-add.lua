-- Sets the bits in ARGV[2] onward.
for i = 2, #ARGV do
  redis.call('SETBIT', filter, FIRST_BIT + ARGV[i], 1)
end
keep_alive()
return 1
