-- Every function that scripts have is registered here, from C or from the files beside this one.
-- The registry is also the reference page, and the console's completion.
--
-- Each of these files is given `inner`, a table that scripts never see.
local inner = ...

---@class Entry
---@field name string
---@field arguments string
---@field help string

local headings = {} ---@type string[]
local sections = {} ---@type table<string, Entry[]>
local help_of = {} ---@type table<string, string>
local warned = {} ---@type table<string, boolean>

---@param name string such as "sim.signs.new"
---@param value any
function inner.put(name, value)
  local home = _G
  for part in name:gmatch("([^.]+)%.") do
    rawset(home, part, rawget(home, part) or {})
    home = rawget(home, part)
  end
  rawset(home, name:match("[^.]+$"), value)
end

---@param heading string
---@param name string
---@param arguments string
---@param help string
---@param body function
function inner.register(heading, name, arguments, help, body)
  if not sections[heading] then
    headings[#headings + 1], sections[heading] = heading, {}
  end
  table.insert(sections[heading], {name = name, arguments = arguments, help = help})
  help_of[name] = ("(%s)  %s"):format(arguments, help)
  inner.put(name, body)
end

---@param heading string
---@return fun(name: string, arguments: string, help: string, body: function)
function inner.section(heading)
  return function(...) inner.register(heading, ...) end
end

-- Says each thing once.
---@param text string
function inner.warn(text)
  if not warned[text] then
    warned[text] = true
    inner.complain(text)
  end
end

---@param set table
---@return string[]
function inner.sorted_keys(set)
  local keys = {}
  for key in next, set do
    keys[#keys + 1] = type(key) == "string" and key or nil
  end
  table.sort(keys)
  return keys
end

---@return string
function inner.reference()
  local lines = {
    "# Lua reference",
    "",
    "`talus lua` writes this page. [Lua](lua.md) has the units and limits. In a 3D world a `z` follows each",
    "`y`, an `rz` each `ry`, and a `depth` each `height`.",
  }
  for _, heading in ipairs(headings) do
    table.insert(lines, ("\n## %s\n\n| Call | Does |\n|---|---|"):format(heading))
    for _, entry in ipairs(sections[heading]) do
      table.insert(lines, ("| `%s(%s)` | %s |"):format(entry.name, entry.arguments, entry.help))
    end
  end
  table.insert(lines, "\n## Not here\n\nCalling one of these is an error that names it.")
  table.insert(lines, "\n| Names | Because |\n|---|---|")
  for _, lack in ipairs(inner.lacks) do
    table.insert(lines, ("| `%s` | %s |"):format(table.concat(lack, "`, `"), lack.reason))
  end
  return table.concat(lines, "\n") .. "\n"
end

local SHORT_NAMES = {simulation = "sim", elements = "elem", evt = "event"}

-- It uses no metamethod, so it runs none of a script's code.
---@param text string
---@return string[] words, string[] helps, integer replaced
function inner.complete(text)
  local path, start = text:sub(-100):match("[%w_.]*$"):match("^(.-)([^.]*)$")
  local home, words, helps = _G, {}, {}
  for part in path:gmatch("[^.]+") do
    home = type(home) == "table" and rawget(home, part)
  end
  path = path:gsub("^%a+", SHORT_NAMES)
  for _, key in ipairs(type(home) == "table" and inner.sorted_keys(home) or {}) do
    local fits = key:sub(1, #start):lower() == start:lower() and key:find("^[%a_][%w_]*$")
    if fits and not inner.is_lacking[path .. key] then
      words[#words + 1], helps[#helps + 1] = key, help_of[path .. key] or ""
    end
  end
  return words, helps, #start
end

---@param value any
---@param is_inside boolean? of a table
---@return string
local function describe(value, is_inside)
  if type(value) == "string" and is_inside then
    return ("%q"):format(value:sub(1, 60))
  elseif type(value) ~= "table" or is_inside or getmetatable(value) and getmetatable(value).__tostring then
    return tostring(value)
  end
  local parts = {}
  for index = 1, math.min(rawlen(value), 20) do
    parts[index] = describe(rawget(value, index), true)
  end
  for _, key in ipairs(inner.sorted_keys(value)) do
    parts[#parts + 1] = key .. " = " .. describe(rawget(value, key), true)
  end
  return "{" .. table.concat(parts, ", ", 1, math.min(#parts, 40)) .. (#parts > 40 and ", ...}" or "}")
end

-- Runs a console's line, and prints its values.
---@param line function
function inner.show(line)
  local values = table.pack(line())
  for index = 1, values.n do
    values[index] = describe(values[index])
  end
  if values.n > 0 then
    print(table.concat(values, ", "))
  end
end
