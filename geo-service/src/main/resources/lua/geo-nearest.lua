-- Widens a search until it surely holds the nearest shops of an area, so a dense city costs no more than a village.
-- Returns {'found', id, ...}, {'behind'} if the index is older than the given revision, or {'too much'}.
local wanted_revision, count, max_candidates = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
local x, y = within_range(ARGV[5], ARGV[6])
local reach = tonumber(ARGV[7])
local half_width, middle, south, north = tonumber(ARGV[8]), tonumber(ARGV[9]), tonumber(ARGV[10]), tonumber(ARGV[11])

-- Redis keeps a position to within 0.4 m. These bound that error, twice over.
local SLACK_METRES, SLACK_DEGREES = 1, 0.00001
local FIRST_RADIUS, MAX_RADIUS = 100, 60000

local function in_box(position, slack)
  local east = (position[1] - middle + 540) % 360 - 180
  local latitude = tonumber(position[2])
  return math.abs(east) <= half_width + slack and latitude >= south - slack and latitude <= north + slack
end

-- The shops that may be in the box, up to just past the one that makes `count` that surely are, and that distance.
local function search(radius)
  local found, certain, enough_at = {'found'}, 0, math.huge
  local hits = redis.call('GEOSEARCH', index, 'FROMLONLAT', x, y, 'BYRADIUS', radius, 'm', 'ASC', 'WITHDIST', 'WITHCOORD')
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
  return found, enough_at, #hits
end

if (revision('exact') or -1) < wanted_revision then
  return {'behind'}
end
if redis.call('PTTL', index) < life_ms / 2 then
  redis.call('PEXPIRE', index, life_ms)
end

local limit = reach + SLACK_METRES
local radius = math.min(FIRST_RADIUS, limit)
while radius <= MAX_RADIUS do
  local found, enough_at, seen = search(radius)
  if enough_at <= radius or radius == limit then
    return #found <= max_candidates and found or {'too much'}
  end
  if seen > 10 * max_candidates then
    break -- a thin box in a dense city
  end
  radius = math.min(2 * radius, limit)
end
return {'too much'}
