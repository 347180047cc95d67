-- Widens a search until it surely holds the nearest shops of an area, and never sorts many more than that.
-- The area is a circle, cut by a box if ARGV[6] onward give one.
-- Returns {revision, 'found', id, ...} or {revision, 'unknown'}, with the revision as of which the index is exact, or -1.
local count, reach = tonumber(ARGV[2]), tonumber(ARGV[5])
local x, y = within_range(ARGV[3], ARGV[4])
local half_width, middle, south, north = tonumber(ARGV[6]), tonumber(ARGV[7]), tonumber(ARGV[8]), tonumber(ARGV[9])

-- Redis keeps a position to within 0.4 m. These bound that error, twice over.
local SLACK_METRES, SLACK_DEGREES = 1, 0.00001
local FIRST_RADIUS, MAX_RADIUS, MAX_STEPS = 400, 60000, 20
local max_hits = 100 + 8 * count

local exact_at = revision('exact') or -1

-- Writing numbers out is much of a search's cost, so only a box asks for positions.
local function hits_within(radius)
  return redis.call('GEOSEARCH', index, 'FROMLONLAT', x, y, 'BYRADIUS', radius, 'm',
    'ASC', 'COUNT', max_hits, 'ANY', 'WITHDIST', unpack(half_width and {'WITHCOORD'} or {}))
end

local function in_box(position, slack)
  if not half_width then
    return true
  end
  local east = (position[1] - middle + 540) % 360 - 180
  local latitude = tonumber(position[2])
  return math.abs(east) <= half_width + slack and latitude >= south - slack and latitude <= north + slack
end

-- The shops that may be in the box, up to just past the one that makes `count` that surely are, and that distance.
-- Nothing if the circle holds more than max_hits, at which Redis stops looking.
local function search(radius)
  local found, certain, enough_at = {exact_at, 'found'}, 0, math.huge
  local hits = hits_within(radius)
  if #hits == max_hits then
    return nil
  end
  for _, hit in ipairs(hits) do
    local distance = tonumber(hit[2])
    if distance > enough_at then
      break
    end
    if in_box(hit[3], SLACK_DEGREES) then
      found[#found + 1] = hit[1]
      certain = certain + (in_box(hit[3], -SLACK_DEGREES) and 1 or 0)
      if certain == count then
        enough_at = math.min(enough_at, distance + SLACK_METRES)
      end
    end
  end
  return found, enough_at
end

if exact_at < 0 then
  return {exact_at, 'unknown'}
end
if redis.call('PTTL', index) < life_ms / 2 then
  redis.call('PEXPIRE', index, life_ms)
end

local limit = reach + SLACK_METRES
local radius, too_small, too_large = math.min(FIRST_RADIUS, limit), 0, nil
for _ = 1, MAX_STEPS do
  local found, enough_at = search(radius)
  if not found then
    too_large = radius
  elseif enough_at <= radius or radius == limit then
    return found
  else
    too_small = radius
  end
  -- Double until a step lands in a crowd, and then close in on its edge.
  radius = too_large and (too_small + too_large) / 2 or math.min(2 * radius, limit)
  if radius > MAX_RADIUS then
    break
  end
end
return {exact_at, 'unknown'}
