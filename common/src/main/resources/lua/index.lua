-- Shared by the index-* scripts; see IndexGuard.
local token = ARGV[1]
local index_count = #KEYS / 3

-- The three keys of the call's n-th index:
--   the guarded key;
--   its lease, a string: the token of the one reader that may fill it;
--   its marks, a sorted set: the tokens of writers in flight, scored by when they lapse.
local function keys_of(n)
  return unpack(KEYS, 3 * n - 2, 3 * n)
end

local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end
