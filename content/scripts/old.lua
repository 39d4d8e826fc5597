-- `tpt`: The Powder Toy's older names, in terms of the newer.
local inner = ...
local add = inner.section("The older names")

---@return integer
local function dimensions()
  return select(3, inner.size()) > 1 and 3 or 2
end

add("tpt.log", "...", "Prints.", print)

---@param element integer|string
add("tpt.element", "name or id", "The id for a name, or the name for an id.", function(element)
  if type(element) == "string" then
    return inner.check(element)
  end
  return inner.old_names[element] or elem.property(element, "Name")
end)

add("tpt.create", "x, y, element", "`sim.partCreate`, in air.", function(...) return sim.partCreate(-1, ...) end)
add("tpt.delete", "id or x, y", "`sim.partKill`.", sim.partKill)

---@param field string
---@param first number
add("tpt.get_property", "field, id or x, y",
  "`sim.partProperty`, with the field `id` too. Where there is nothing, `type` is 0.",
  function(field, first, ...)
    local id = first
    if ... then
      id = sim.partID(first, ...)
    end
    if not id or not sim.partExists(id) then
      return field == "type" and 0 or nil
    end
    return field == "id" and id or sim.partProperty(id, field)
  end)

---@param box number[] a corner and a size; or neither
---@param ... integer a place
---@return boolean
local function holds(box, ...)
  local count = #box // 2
  for axis = 1, count do
    local offset = select(axis, ...) - box[axis]
    if offset < 0 or offset >= box[count + axis] then
      return false
    end
  end
  return true
end

---@param field string
---@param value any
add("tpt.set_property", "field, value [, id or x, y [, width, height]] [, name]",
  "Sets it for one particle, those in a box, or all; and with a name, only for that element.",
  function(field, value, ...)
    local where = {...}
    local only = type(where[#where]) == "string" and inner.check(table.remove(where)) or nil
    if #where == 0 or #where == 2 * dimensions() then
      for id, x, y, z in sim.parts(only) do
        if holds(where, x, y, z) then
          sim.partProperty(id, field, value)
        end
      end
      return
    end
    local id = #where == 1 and where[1] or sim.partID(table.unpack(where))
    if id and (not only or sim.partProperty(id, "type") == only) then
      sim.partProperty(id, field, value)
    end
  end)

---@param handler function
add("tpt.register_step", "handler", "Registers for `event.tick`.",
  function(handler) event.register(event.tick, handler) end)
---@param handler function
add("tpt.unregister_step", "handler", "Ends that.", function(handler) event.unregister(event.tick, handler) end)

-- One old handler hears both the press and the release.
---@param name string
---@param arguments string
---@param kinds integer[]
---@param adapt fun(handler: function, phase: integer, ...): any
local function add_pair(name, arguments, kinds, adapt)
  local adapters = {}
  local help = ("Calls `handler(%s)`, where `phase` is 1 for down and 2 for up."):format(arguments)
  add("tpt.register_" .. name, "handler", help, function(handler)
    adapters[handler] = {}
    for phase, kind in ipairs(kinds) do
      adapters[handler][phase] = event.register(kind, function(...) return adapt(handler, phase, ...) end)
    end
  end)
  add("tpt.unregister_" .. name, "handler", "Ends that.", function(handler)
    for phase, adapter in ipairs(adapters[handler] or {}) do
      event.unregister(kinds[phase], adapter)
    end
    adapters[handler] = nil
  end)
end

add_pair("keypress", "character, key, modifiers, phase", {event.keypress, event.keyrelease},
  function(handler, phase, key)
    return handler(key < 128 and string.char(key) or "", key, event.getModifiers(), phase)
  end)
add_pair("mouseclick", "x, y, button, phase", {event.mousedown, event.mouseup}, function(handler, phase, ...)
  local arguments = {...}
  table.insert(arguments, phase)
  table.insert(arguments, 0)
  return handler(table.unpack(arguments))
end)

---@param update function?
---@param element integer
add("tpt.element_func", "update, element", "Sets its `Update`.",
  function(update, element) elem.property(element, "Update", update) end)
---@param graphics function?
---@param element integer
add("tpt.graphics_func", "graphics, element", "Sets its `Graphics`, which is never called.",
  function(graphics, element) elem.property(element, "Graphics", graphics) end)

---@param name string
---@param modern function
---@param help string
local function add_switch(name, modern, help)
  add(name, "[0 or 1]", help, function(state)
    if state then
      modern(state ~= 0)
    end
    return modern() and 1 or 0
  end)
end
add_switch("tpt.set_pause", sim.paused, "`sim.paused`.")
add_switch("tpt.ambient_heat", sim.ambientHeatSim, "`sim.ambientHeatSim`.")
add_switch("tpt.heat", sim.heatSim, "`sim.heatSim`.")
add_switch("tpt.newtonian_gravity", sim.newtonianGravity, "`sim.newtonianGravity`.")
add("tpt.toggle_pause", "", "Pauses, or goes on.", function() return sim.paused(not sim.paused()) and 1 or 0 end)
add("tpt.get_numOfParts", "", "`sim.partCount`.", sim.partCount)
add("tpt.reset_spark", "", "`sim.resetSpark`.", sim.resetSpark)
add("tpt.reset_velocity", "[x, y, width, height]", "`sim.resetVelocity`.", sim.resetVelocity)
add("tpt.set_pressure", "[x, y, width, height, bar]", "`sim.pressure`, or with no value `sim.resetPressure`.",
  function(...)
    local has_value = select("#", ...) > 2 * dimensions()
    return (has_value and sim.pressure or sim.resetPressure)(...)
  end)

---@param get fun(key: any): any
---@param set? fun(key: any, value: any)
---@return table
local function view(get, set)
  return setmetatable({}, {
    __index = function(_, key) return get(key) end,
    __newindex = function(_, key, value) assert(set, "this cannot be set")(key, value) end,
  })
end

tpt.parts = view(function(id)
  return view(function(field) return tpt.get_property(field, id) end,
    function(field, value) sim.partProperty(id, field, value) end)
end)

-- `tpt.el.watr.weight` and `tpt.eltransition.watr.tempHighValue`
local OLD_PROPERTIES = {
  color = "Colour", menu = "MenuVisible", heat = "Temperature", hconduct = "HeatConduct",
  preslowvalue = "LowPressure", preslowtype = "LowPressureTransition",
  preshighvalue = "HighPressure", preshightype = "HighPressureTransition",
  templowvalue = "LowTemperature", templowtype = "LowTemperatureTransition",
  temphighvalue = "HighTemperature", temphightype = "HighTemperatureTransition",
}
for name in pairs(inner.blank()) do
  OLD_PROPERTIES[name:lower()] = name
end
tpt.el = view(function(name)
  local id = inner.find(name)
  return id >= 0 and view(
    function(key) return key == "id" and id or elem.property(id, OLD_PROPERTIES[key:lower()] or key) end,
    function(key, value) elem.property(id, OLD_PROPERTIES[key:lower()] or key, value) end) or nil
end)
tpt.eltransition = tpt.el

local READINGS = {
  mousex = function() return (inner.pointer()) end,
  mousey = function() return (select(2, inner.pointer())) end,
  mousez = function() return (select(3, inner.pointer())) end,
  brushx = inner.radius,
  brushy = inner.radius,
  selectedl = function() return elem.property(inner.chosen(), "Identifier") end,
  selectedr = function() return "DEFAULT_PT_NONE" end,
}
setmetatable(tpt, {
  __index = function(_, key) return READINGS[key] and READINGS[key]() end,
  __newindex = function(_, key, value)
    if key == "selectedl" then
      inner.chosen(elem[value] or value)
    elseif READINGS[key] == inner.radius then
      inner.radius(value)
    else
      rawset(tpt, key, value)
    end
  end,
})

-- The version whose names these are.
tpt.version = {
  major = 99, minor = 0, build = 0, snapshot = 0, modid = 0,
  upstreamMajor = 99, upstreamMinor = 0, upstreamBuild = 0,
}
