-- Shared by the index-* scripts; see IndexGuard.
local index = KEYS[1] -- the guarded key
local lease = KEYS[2] -- string: the token of the one reader that may fill it
local marks = KEYS[3] -- sorted set: the tokens of writers in flight, scored by when they lapse
local token = ARGV[1]

local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end
