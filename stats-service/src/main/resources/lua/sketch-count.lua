-- Returns {'counts', each day's visitors..., those of their union}, or {'missing', places of days not loaded...}.
-- KEYS[2] onward are each day's sketch and its "loaded" flag, in pairs.
local scratch = KEYS[1]

local sketches, missing = {}, {'missing'}
for i = 2, #KEYS, 2 do
  if redis.call('EXISTS', KEYS[i], KEYS[i + 1]) < 2 then
    missing[#missing + 1] = #sketches
  end
  sketches[#sketches + 1] = KEYS[i]
end
if #missing > 1 then
  return missing
end

local counts = {'counts'}
for _, sketch in ipairs(sketches) do
  counts[#counts + 1] = redis.call('PFCOUNT', sketch)
end
redis.call('PFMERGE', scratch, unpack(sketches))
counts[#counts + 1] = redis.call('PFCOUNT', scratch)
redis.call('DEL', scratch)
return counts
