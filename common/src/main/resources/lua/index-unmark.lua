-- A writer has finished. The key is dropped again because Redis may have lost the mark meanwhile.
redis.call('UNLINK', index, lease)
return redis.call('ZREM', marks, token)
