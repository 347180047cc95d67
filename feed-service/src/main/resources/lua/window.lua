-- Shared by the window-* scripts; see Windows.
--
-- A window is one sorted set. An entry is a zero-padded post id, scored by the post's time. A marker is scored +inf:
--   version:<n>       the version of the sources that it was built from
--   note:<text>       metadata: text that its owner stores with it
--   whole             there is no post older than its entries; without this it ends at its oldest entry
--   building          it takes additions but cannot be read yet
--   builder:<token>   who may end that
local METADATA = 'note:'
local window = KEYS[1]
local version = 'version:' .. ARGV[1]

local function has(marker)
  return redis.call('ZSCORE', window, marker) ~= false
end

local function size()
  return redis.call('ZCOUNT', window, '-inf', '(+inf')
end

local function trim(cap)
  local excess = size() - cap
  if excess > 0 then
    redis.call('ZREMRANGEBYRANK', window, 0, excess - 1)
    redis.call('ZREM', window, 'whole')
  end
end
