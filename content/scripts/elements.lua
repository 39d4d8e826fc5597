-- `elem`: making and changing elements. It only keeps what it is told; rows.lua compiles that when
-- the element is first needed, or the script ends.
local inner = ...
local add = inner.section("Elements")

local definitions = inner.definitions
local identifiers = {} ---@type table<string, integer>
local CALLBACKS = { -- and whether Talus calls them
  Update = true, Create = true,
  Graphics = false, CreateAllowed = false, ChangeType = false, CtypeDraw = false,
}
local BLANK = inner.blank()

---@param element integer|string
---@return Definition, integer id
local function definition_of(element)
  local id = inner.check(element)
  if not definitions[id] then
    local slug = inner.slug(id)
    local basis = inner.read_material(slug)
    basis.Identifier = inner.old_names[id] and "DEFAULT_PT_" .. inner.old_names[id] or "TALUS_PT_" .. slug:upper()
    identifiers[basis.Identifier] = id
    definitions[id] = {slug = slug, is_new = false, basis = basis, set = {}, callbacks = {}}
  end
  return definitions[id], id
end

---@param original table
---@return table
local function copy(original)
  local result = {}
  for key, value in pairs(original) do
    result[key] = value
  end
  return result
end

---@param definition Definition
---@param name string
---@return any
local function get(definition, name)
  local value = definition.set[name] or definition.basis[name] or definition.callbacks[name]
  return type(value) == "table" and copy(value) or value
end

-- Tells the slow path what it must do for the element.
---@param definition Definition
---@param id integer
local function watch(definition, id)
  local element = {Properties = get(definition, "Properties"), DefaultProperties = get(definition, "DefaultProperties")}
  local first = element.DefaultProperties
  local bits = inner.has_lifetime(element) and 0 or element.Properties
  inner.watch(id, definition.callbacks.Update, definition.callbacks.Create, bits & elem.PROP_LIFE_DEC > 0,
    bits & (elem.PROP_LIFE_KILL | elem.PROP_LIFE_KILL_DEC) > 0,
    first.life, first.ctype, first.flags, first.tmp, first.tmp2, first.tmp3, first.tmp4)
end

---@param name string
---@param value any
---@return any
local function checked(name, value)
  local wanted = type(BLANK[name])
  if wanted == "number" then
    value = value == true and 1 or not value and 0 or tonumber(value)
    value = value == value and value or nil
    if value and (name == "Colour" or name == "Properties") then
      value = math.tointeger(math.floor(value))
    end
  elseif wanted == "string" and type(value) == "number" then
    value = tostring(value)
  end
  if type(value) ~= wanted then
    error(("an element's %s must be a %s"):format(name, wanted))
  end
  return wanted == "table" and copy(value) or value
end

---@param name string
---@return string
local function known(name)
  name = name == "Color" and "Colour" or name
  if BLANK[name] == nil and CALLBACKS[name] == nil then
    error(("an element has no property `%s`"):format(name))
  end
  return name
end

---@param definition Definition
---@param name string
---@param value any
local function set(definition, name, value)
  if CALLBACKS[name] then
    assert(not value or type(value) == "function", name .. " must be a function")
    definition.callbacks[name] = value or nil
  elseif CALLBACKS[name] == false then
    inner.warn(("Talus never calls an element's %s function"):format(name))
  elseif name ~= "Identifier" then
    definition.set[name] = checked(name, value)
    if name == "DefaultProperties" and value.temp then
      definition.set.Temperature = checked("Temperature", value.temp)
    elseif name == "Name" then
      local key = definition.set.Name:lower()
      inner.names[key] = inner.names[key] or inner.claim(definition.slug)
    end
    inner.unsettle()
  end
end

---@param group string
---@param name string
add("elem.allocate", "group, name",
  "Makes an element, and returns its id, which is also `elem.GROUP_PT_NAME`. Its slug is `group_name`.",
  function(group, name)
    local are_words = type(group) == "string" and type(name) == "string" and group:find("%w") and name:find("%w")
    assert(are_words and #group + #name <= 60,
      "an element needs a group and a name, of up to 60 letters together")
    assert(group:upper() ~= "DEFAULT", "the group DEFAULT is for built-in elements")
    local slug = (group .. "_" .. name):lower():gsub("[^%w]", "_")
    local id = inner.claim(slug)
    if id >= 0 then
      local basis = inner.blank()
      basis.Identifier, basis.Name = group:upper() .. "_PT_" .. name:upper(), name:upper()
      definitions[id] = {slug = slug, is_new = true, basis = basis, set = {Name = basis.Name}, callbacks = {}}
      elem[basis.Identifier], identifiers[basis.Identifier] = id, id
      inner.names[name:lower()] = inner.names[name:lower()] or id
      watch(definitions[id], id)
      inner.unsettle()
    end
    return id
  end)

---@param definition Definition
---@param original Definition
local function become_copy(definition, original)
  local identifier, name = definition.basis.Identifier, definition.basis.Name
  definition.like = not original.is_new and original.slug or original.like
  definition.basis, definition.set = copy(original.basis), original.is_new and copy(original.set) or {}
  definition.basis.Identifier, definition.set.Name = identifier, name
  inner.unsettle()
end

---@param element integer|string
---@param properties Properties?
add("elem.element", "element [, properties]",
  "Reads all its properties as a table, or sets those in one. Another element's table makes it a copy.",
  function(element, properties)
    local definition, id = definition_of(element)
    if properties == nil then
      properties = {Color = get(definition, "Colour")}
      for name in pairs(BLANK) do
        properties[name] = get(definition, name)
      end
      return properties
    end
    assert(type(properties) == "table", "an element's properties must be a table")
    local original = definitions[identifiers[properties.Identifier or ""]]
    if original and original ~= definition and definition.is_new then
      become_copy(definition, original)
    end
    local before = elem.element(original and definition.is_new and identifiers[properties.Identifier] or id)
    for _, name in ipairs(inner.sorted_keys(properties)) do
      local value = properties[name]
      local is_news = not original or value ~= before[name]
      if type(value) == "table" then
        is_news = next(value) ~= nil
      end
      if is_news and (before[name] ~= nil or CALLBACKS[name] ~= nil) then
        set(definition, known(name), value)
      end
    end
    watch(definition, id)
  end)

---@param element integer|string
---@param name string
add("elem.property", "element, name [, value]", "Reads or sets one [property](lua.md#elements).",
  function(element, name, ...)
    local definition, id = definition_of(element)
    if select("#", ...) == 0 then
      return get(definition, known(name))
    end
    set(definition, known(name), (...))
    watch(definition, id)
  end)

---@param id integer
add("elem.exists", "id", "Whether there is such an element.", function(id)
  local slug, is_there = inner.slug(id)
  return is_there or slug ~= nil and definitions[id] ~= nil and definitions[id].is_new
end)

add("elem.getByName", "name", "The id for a name of The Powder Toy's, a script's or a slug, in any case; or -1.",
  inner.find)

---@param element integer|string
add("elem.free", "element", "Erases a script's element from the world, and hides it.", function(element)
  local definition, id = definition_of(element)
  assert(definition.is_new, "only an element from elem.allocate can be freed")
  for particle in sim.parts(id) do
    sim.partKill(particle)
  end
  definition.set, definition.callbacks, elem[definition.basis.Identifier] = {Enabled = 0}, {}, nil
  watch(definition, id)
  inner.unsettle()
end)

---@param element integer|string?
add("elem.loadDefault", "[element]", "Undoes what scripts have set for a built-in element, or for all.",
  function(element)
    for id, definition in pairs(definitions) do
      if not definition.is_new and (element == nil or id == inner.check(element)) then
        definition.set, definition.callbacks = next(definition.set) and {Pack = {}} or {}, {}
        watch(definition, id)
        inner.unsettle()
      end
    end
  end)

setmetatable(elem, {__index = function(_, key)
  local slug = type(key) == "string" and key:match("^TALUS_PT_(.+)")
  return slug and inner.material(slug) and inner.claim(slug:lower()) or nil
end})
