-- A writer has finished. Each key is dropped again because Redis may have lost the mark meanwhile.
for n = 1, index_count do
  local index, lease, marks = keys_of(n)
  redis.call('UNLINK', index, lease)
  redis.call('ZREM', marks, token)
end
return index_count
