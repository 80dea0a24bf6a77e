-- With the argument "post", sends 100 kB of JSON. Prints the result as one line of JSON.
local thread

function setup(only)
  thread = only
end

function init(args)
  if args[1] == "post" then
    local item = '{"id":12345,"name":"' .. string.rep("x", 77) .. '"}'
    wrk.method = "POST"
    wrk.headers["Content-Type"] = "application/json"
    wrk.body = "[" .. string.rep(item .. ",", 999) .. item .. "]"
  end
  size = #wrk.format()
end

function done(summary)
  local e = summary.errors
  io.write(string.format('{"requests":%d,"seconds":%f,"failed":%d,"requestSize":%d}\n',
    summary.requests, summary.duration / 1e6, e.connect + e.read + e.write + e.status + e.timeout,
    thread:get("size")))
end
