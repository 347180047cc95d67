-- Has wrk send the requests in a file, and checks every answer. For one thread.
-- Arguments: the file; text that a right answer holds once for each item; 'once' or 'loop'; seconds.
--
-- wrk by itself stops with requests in flight. That undercounts a slow system, and leaves nobody knowing how many likes
-- were made. So this stops sending when the time is up, and ends the run at the last answer.
local ffi = require('ffi')
ffi.cdef([[
  struct moment { long seconds; int micros; int padding; };
  int gettimeofday(struct moment *, void *);
  int getpid(void);
  int kill(int, int);
]])
local SIGINT, NEVER_MS = 2, 86400000

local moment = ffi.new('struct moment')
local function now()
  ffi.C.gettimeofday(moment, nil)
  return tonumber(moment.seconds) + moment.micros / 1e6
end

local lines, position, item, limit, duration, started = {}, 0

-- These are global so that done() can read them from the thread.
sent, answered, right, items, elapsed, first_error, right_by_second = 0, 0, 0, 0, 0, '', {}

function init(args)
  for line in io.lines(args[1]) do
    lines[#lines + 1] = line
  end
  item, limit, duration = args[2], args[3] == 'once' and #lines or math.huge, tonumber(args[4])
end

local function is_over()
  return sent >= limit or now() - started >= duration
end

-- It interrupts the sleep of wrk's main thread, as Ctrl-C would.
local function stop_if_done()
  if answered == sent and is_over() then
    ffi.C.kill(ffi.C.getpid(), SIGINT)
  end
end

function delay()
  started = started or now()
  if is_over() then
    stop_if_done()
    return NEVER_MS
  end
  sent = sent + 1
  return 0
end

function request()
  position = position % #lines + 1
  local method, path, token, body = lines[position]:match('^(.-)\t(.-)\t(.-)\t(.*)$')
  local headers = {Authorization = token}
  if method == 'GET' then
    return wrk.format(method, path, headers)
  end
  headers['Content-Type'] = body ~= '' and 'application/json' or nil
  return wrk.format(method, path, headers, body)
end

local function occurrences(body, text)
  local count, from = 0, body:find(text, 1, true)
  while from do
    count, from = count + 1, body:find(text, from + 1, true)
  end
  return count
end

function response(status, _, body)
  body = body or ''
  answered, elapsed = answered + 1, now() - started
  local found = occurrences(body, item)
  local empty = body:find('"data":[]', 1, true) or body:find('"list":[]', 1, true)
  if status == 200 and body:find('"success":true', 1, true) and found > 0 and not empty then
    right, items = right + 1, items + found
    local second = math.floor(elapsed) + 1
    right_by_second[second] = (right_by_second[second] or 0) + 1
  elseif first_error == '' then
    first_error = status .. ' ' .. body:sub(1, 300)
  end
  stop_if_done()
end

local worker
function setup(thread)
  worker = thread
end

function done(summary, latency)
  local failed = summary.errors
  local broken = failed.connect + failed.read + failed.write + failed.timeout
  local errors = worker:get('sent') - worker:get('right') + broken
  local first = worker:get('first_error'):gsub('[%c\\]', ' '):gsub('"', '\\"')
  if first == '' and errors > 0 then
    first = 'a connection failed, or an answer did not come in time'
  end
  local seconds = worker:get('elapsed') > 0 and worker:get('elapsed') or summary.duration / 1e6
  local counted, by_second = worker:get('right_by_second'), {}
  for second = 1, math.floor(seconds) do
    by_second[second] = counted[second] or 0
  end
  print(string.format(
    'tally {"right":%d,"items":%d,"errors":%d,"seconds":%f,"p50":%f,"p99":%f,"firstError":"%s","bySecond":[%s]}',
    worker:get('right'), worker:get('items'), errors, seconds,
    latency:percentile(50) / 1000, latency:percentile(99) / 1000, first, table.concat(by_second, ',')))
end
