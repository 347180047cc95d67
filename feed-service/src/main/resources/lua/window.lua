-- Shared by the window-* scripts; see Windows.
--
-- A window is one sorted set. An entry is a zero-padded post id, scored by the post's time. A marker is scored +inf:
--   version:<n>       the version of the sources that it was built from
--   note:<text>       metadata: text that its owner stores with it
--   whole             there is no post older than its entries; without this it ends at its oldest entry
--   building          it takes additions but cannot be read yet
--   builder:<token>   who may end that
--
-- Redis packs a sorted set, to a quarter of its size, only while it has at most 128 members of at most 64 bytes. So longer
-- metadata lies in KEYS[2], and the marker has its hash. The first release reads that as an unknown epoch, and rebuilds.
local METADATA = 'note:'
local LONGEST_MEMBER = 64
local HASHED = '^' .. METADATA .. string.rep('%x', 40) .. ' 0$'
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

local function marker_for(metadata)
  if #METADATA + #metadata <= LONGEST_MEMBER then
    return METADATA .. metadata
  end
  return METADATA .. redis.sha1hex(metadata) .. ' 0'
end

local function set_metadata(metadata, life_ms)
  local marker = marker_for(metadata)
  if marker:match(HASHED) then
    redis.call('SET', KEYS[2], metadata, 'PX', life_ms)
  end
  return redis.call('ZADD', window, '+inf', marker)
end
