-- Gives what follows the token in the scroll that begins with it, or nothing. Reading renews the key.
local key = KEYS[1]
local token, life = ARGV[1], ARGV[2]

for _, scroll in ipairs(redis.call('LRANGE', key, 0, -1)) do
  if scroll:sub(1, #token) == token then
    redis.call('PEXPIRE', key, life)
    return { scroll:sub(#token + 1) }
  end
end
return {}
