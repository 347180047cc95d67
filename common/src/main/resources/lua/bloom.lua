-- Shared by the bloom-* scripts; see IdFilter.
--
-- One bitmap: bit 0 says that it is complete, bits 32 to 63 are a random stamp by which a build knows that the key was
-- not lost meanwhile, and the filter follows.
local filter = KEYS[1]
local life_ms = tonumber(ARGV[1])
local COMPLETE, STAMP, FIRST_BIT = 0, 32, 64

local function is_complete()
  return redis.call('GETBIT', filter, COMPLETE) == 1
end

local function stamp()
  return redis.call('BITFIELD', filter, 'GET', 'u32', STAMP)[1]
end

-- Seldom a write, so that a check is normally a pure read.
local function keep_alive()
  if redis.call('PTTL', filter) < life_ms / 2 then
    redis.call('PEXPIRE', filter, life_ms)
  end
end
