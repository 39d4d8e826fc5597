-- Compiles elements to a pack. An element that is a copy of a material, or is one, gets only the keys
-- whose properties the script has set.
local inner = ...

---@class Definition
---@field slug string
---@field is_new boolean
---@field like string? the slug of the material that it is a copy of
---@field basis Properties
---@field set Properties
---@field callbacks table<string, function>

inner.definitions = {} ---@type table<integer, Definition>

local HOTTEST = 3800 -- °C

---@param value number
---@param least number
---@param most number
---@return number
local function held(value, least, most)
  return math.max(least, math.min(most, value))
end

-- The Powder Toy's texts need not be UTF-8.
---@param text string
---@param most integer bytes
---@return string
local function clean(text, most)
  text = text:sub(1, most):gsub("%c", " ")
  return utf8.len(text) and text or (text:gsub("[\128-\255]", "?"))
end

---@param value any
---@param depth integer
---@return string
local function json(value, depth)
  if type(value) == "string" then
    return '"' .. clean(value, 2048):gsub('[\\"]', "\\%0") .. '"'
  elseif type(value) == "number" then
    return ("%.7g"):format(value)
  elseif type(value) ~= "table" then
    return type(value) == "boolean" and tostring(value) or error("a pack cannot hold a " .. type(value))
  end
  assert(depth < 16, "the tables of `Pack` are nested too deeply")
  local parts = {}
  for index, item in ipairs(value) do
    parts[index] = json(item, depth + 1)
  end
  if #parts > 0 then
    return "[" .. table.concat(parts, ", ") .. "]"
  end
  for index, key in ipairs(inner.sorted_keys(value)) do
    parts[index] = json(key, depth) .. ": " .. json(value[key], depth + 1)
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

-- Of an element that the pack can name.
---@param id integer
---@return string?
local function slug_of(id)
  local slug, is_there = inner.slug(math.tointeger(id) or -1)
  return (is_there or slug and inner.definitions[id] and inner.definitions[id].is_new) and slug or nil
end

---@param element Properties
---@param set Properties
---@return string
local function movement(element, set)
  local kinds = element.Properties
  local falls = (set.Falldown or not set.Properties) and element.Falldown
    or kinds & elem.TYPE_LIQUID > 0 and 2 or kinds & elem.TYPE_PART > 0 and 1 or 0
  if kinds & elem.TYPE_ENERGY > 0 then
    return "ray"
  elseif kinds & elem.TYPE_GAS > 0 or element.Gravity < 0 or falls == 0 and element.Diffusion > 0 then
    return "gas"
  end
  return (falls == 0 or set.Gravity == 0) and "static" or falls == 1 and "powder" or "liquid"
end

---@param element Properties
---@param kind string
---@return number
local function density(element, kind)
  local value = inner.interpolate(element.Weight, inner.WEIGHTS, inner.DENSITIES)
  if kind == "gas" or kind == "ray" then
    return element.Gravity > 0 and 2 or math.min(value, 0.9)
  end
  return math.max(value, 50)
end

---@param element Properties
---@param name string
---@param slug string its own
---@return table|"never"
local function phase_change(element, name, slug)
  local at, become = element[name] - inner.ZERO_CELSIUS, slug_of(element[name .. "Transition"])
  if not become or become == slug or at < -inner.ZERO_CELSIUS or at > HOTTEST then
    return "never"
  end
  local melts = name == "HighTemperature" and element.HighTemperatureTransition == elem.DEFAULT_PT_LAVA
  return {at = at, become = become, sets_as = melts and slug or nil}
end

---@param row table
---@param element Properties
local function add_fire(row, element)
  local flame = slug_of(elem.DEFAULT_PT_FIRE)
  local fuel = flame and element.Flammable or 0
  row.burns, row.explodes = "never", "never"
  if flame and element.Explosive > 0 then
    row.explodes = {at = 200, pressure = 60, become = flame, shock = element.Explosive > 1 and 3 or 40}
  elseif fuel > 0 then
    row.burns = {at = held(450 - 100 * math.log(fuel, 10), 100, 450), flame = flame, seconds = held(30 / fuel, 0.1, 10)}
  end
end

---@param reactions table
---@param element Properties
---@param name "HighPressure"|"LowPressure"
---@param sign string
local function add_pressure_rule(reactions, element, name, sign)
  local become = slug_of(element[name .. "Transition"])
  if become and math.abs(element[name]) <= sim.MAX_PRESSURE then
    reactions[name:lower()] = {["if"] = ("pressure %s %.4f"):format(sign, element[name]), become = become}
  end
end

---@param element Properties
---@return boolean
function inner.has_lifetime(element)
  return element.Properties & elem.PROP_LIFE_DEC > 0 and (element.DefaultProperties.life or 0) > 0
    and element.Properties & (elem.PROP_LIFE_KILL | elem.PROP_LIFE_KILL_DEC) > 0
end

-- A copy leaves its original's rules behind, as it does in The Powder Toy.
---@param row table
---@param element Properties
---@param original table? the material that it is, or is a copy of
---@param has fun(...: string): boolean
local function add_rules(row, element, original, has)
  local tags, reactions, wanted = {}, {}, {}
  for name in pairs(row.like and original.reactions or {}) do
    reactions[name] = "never"
  end
  for tag, bit in pairs(has("Properties") and inner.TAGS or {}) do
    wanted[tag] = element.Properties & bit > 0
  end
  if has("Hardness") then
    wanted.corrodible = element.Hardness > 0
  end
  for _, tag in ipairs(inner.sorted_keys(wanted)) do
    tags[#tags + 1] = wanted[tag] and tag or original and original.tags[tag] and "not " .. tag or nil
  end
  local spark = slug_of(elem.DEFAULT_PT_SPRK)
  if spark and (row.like or has("Properties")) and element.Properties & elem.PROP_CONDUCTS > 0 then
    reactions.conduct = {with = spark, become = spark}
  end
  add_pressure_rule(reactions, element, "HighPressure", ">")
  add_pressure_rule(reactions, element, "LowPressure", "<")
  row.tags, row.reactions = tags[1] and tags, next(reactions) and reactions
end

---@param definition Definition
---@return table? row nothing for a change to a material that the world lacks
local function compile(definition)
  local set = definition.set
  local element = setmetatable({}, {__index = function(_, key) return set[key] or definition.basis[key] end})
  local original = inner.material(definition.like or (definition.is_new and "" or definition.slug))
  if not original and not definition.is_new then
    return nil
  end
  ---@param key string?
  ---@param ... string
  ---@return boolean whether any of these properties needs its keys written
  local function has(key, ...)
    return key ~= nil and (not original or set[key] ~= nil or has(...))
  end
  local kind = movement(element, set)
  local row = {
    like = original and definition.like,
    name = set.Name and set.Name:find("%S") and clean(set.Name, 100) or nil,
    description = set.Description and set.Description:find("%S") and set.Description or nil,
    color = has("Colour") and ("#%06x"):format(element.Colour & 0xFFFFFF) or nil,
    group = (definition.is_new or set.MenuSection) and (inner.GROUPS[element.MenuSection] or "Scripts") or nil,
    movement = has("Properties", "Falldown", "Gravity", "Diffusion") and kind or nil,
    density = (has("Weight") or kind ~= original.movement) and density(element, kind) or nil,
    wander = kind == "gas" and has("Diffusion") and held(element.Diffusion / 1.5, 0, 1) or nil,
    bounce = set.Collision and held(-set.Collision, 0, 1),
    temperature = has("Temperature") and held(element.Temperature - inner.ZERO_CELSIUS, -273, HOTTEST) or nil,
    conductance = has("HeatConduct") and held(element.HeatConduct / 255, 0, 1) * inner.FULL_CONDUCTANCE or nil,
    heat_capacity = set.HeatCapacity and held(set.HeatCapacity, 0.02, 2),
    when_hot = has("HighTemperature", "HighTemperatureTransition")
      and phase_change(element, "HighTemperature", definition.slug) or nil,
    when_cold = has("LowTemperature", "LowTemperatureTransition")
      and phase_change(element, "LowTemperature", definition.slug) or nil,
    lifetime = inner.has_lifetime(element) and held(element.DefaultProperties.life / 60, 0.02, 900) or nil,
  }
  if has("MenuVisible", "MenuSection", "Enabled") then
    row.hidden = element.MenuVisible == 0 or element.MenuSection < 0 or element.Enabled == 0
  end
  if (row.when_hot or row.when_cold) and element.LowTemperature > element.HighTemperature then
    row[set.LowTemperature and not set.HighTemperature and "when_hot" or "when_cold"] = "never"
  end
  if has("Flammable", "Explosive") then
    add_fire(row, element)
  end
  add_rules(row, element, original, has)
  for key, value in pairs(element.Pack) do
    row[key] = value
  end
  return row
end

-- A row is a line, so those of other scripts, which a save brought with it, are easily kept.
---@param present string the text that the world has
---@param base string? the built-in pack that its materials come from
---@return string?
function inner.write_pack(present, base)
  local rows, is_changed = {}, false
  for line in present:gmatch("[^\n]+") do
    local slug, row = line:match('^  "([^"]+)": (.*)')
    rows[slug or 0] = row
  end
  for _, definition in pairs(inner.definitions) do
    local row = (definition.is_new or next(definition.set)) and compile(definition)
    if row then
      rows[definition.slug], is_changed = json(row, 0), true
    end
  end
  local lines = {base and "extends: " .. base or "", "materials:"}
  for _, slug in ipairs(inner.sorted_keys(rows)) do
    lines[#lines + 1] = ('  "%s": %s'):format(slug, rows[slug])
  end
  return is_changed and table.concat(lines, "\n") .. "\n" or nil
end
