-- Shared by the geo-* scripts; see GeoIndex.
--
-- A GEO set of shop ids. Two more members hold revisions, as scores below zero, where no search looks:
--   applied  every change up to this one is in
--   exact    it has been caught up with MySQL as of this one
local index = KEYS[1]
local life_ms = tonumber(ARGV[1])

local function revision(marker)
  local score = redis.call('ZSCORE', index, marker)
  return score and -1 - score
end

local function set_revision(marker, value)
  redis.call('ZADD', index, -1 - value, marker)
end

-- Redis encodes a position on the very edge of its range wrongly.
local function within_range(x, y)
  return math.min(x, 179.9999999), math.min(y, 85.0511287)
end
