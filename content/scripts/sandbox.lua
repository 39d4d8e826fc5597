-- What scripts see of the player's sandbox, and signs.
local inner = ...
local add = inner.section("The sandbox")

add("sim.paused", "[paused]", "Reads or sets it. `talus run` goes on regardless.", inner.paused)
add("sim.frameRender", "[frames]", "Steps so many frames while it is paused.", inner.frames)
sim.framerender = sim.frameRender
add("sim.takeSnapshot", "",
  "Marks a point to undo to. This and the next three act when the script returns, and give false with no window.",
  function() return inner.wish("mark") end)
add("sim.historyRestore", "", "Undoes.", function() return inner.wish("undo") end)
add("sim.historyForward", "", "Redoes.", function() return inner.wish("redo") end)
add("sim.reloadSave", "", "Restarts the world.", function() return inner.wish("restart") end)
add("sim.adjustCoords", "x, y", "Gives them back: the pointer's place is a cell already.", function(...) return ... end)
add("ui.mousePosition", "", "The cell that is pointed at.", inner.pointer)
add("ui.brushRadius", "[radius]", "Reads or sets it. It gives it twice, for x and y.",
  function(radius) return inner.radius(radius), inner.radius() end)
add("talus.chosen", "[element]", "Reads or sets what the brush draws.", inner.chosen)
interface = ui

inner.register("Events", "event.getModifiers", "",
  "The held keys as bits: 1 for Shift, 64 for Control and 256 for Alt.",
  function()
    local shift, control, alt = inner.modifiers()
    return (shift and 1 or 0) | (control and 64 or 0) | (alt and 256 or 0)
  end)
event.getmodifiers = event.getModifiers

add = inner.section("The world")

---@param seed integer?
add("sim.randomSeed", "[seed]", "Seeds `math.random`, or gives the world's seed, with which that began.", function(seed)
  if seed then
    math.randomseed(seed)
  else
    return (select(4, inner.size()))
  end
end)
sim.randomseed = sim.randomSeed

add("sim.resetSpark", "", "Turns every spark back into its conductor.", function()
  for id in sim.parts(elem.DEFAULT_PT_SPRK) do
    sim.partChangeType(id, sim.partProperty(id, "ctype"))
  end
end)

for _, setting in ipairs({
  {"heatSim", true}, {"waterEqualization", 1}, {"ensureDeterminism", true}, {"newtonianGravity", false},
  {"ambientAirTemp", 293.15}, {"edgePressure", 0}, {"replaceModeFlags", 0},
}) do
  local name, fixed = "sim." .. setting[1], setting[2]
  ---@param value any
  add(name, "", ("Always %s; another value is ignored with a warning."):format(fixed), function(value)
    if value ~= nil and value ~= fixed then
      inner.warn(("%s is always %s in Talus"):format(name, fixed))
    end
    return fixed
  end)
end
sim.waterEqualisation = sim.waterEqualization

add = inner.section("Signs")

---@param text string
add("sim.signs.new", "text, x, y",
  "Pins a sign, and returns its number. `sim.signs[number]` has `text`, `x`, `y` and `z`, to read or set.",
  function(text, ...)
    inner.pin(text, ...)
    local place = {...}
    for number = 1, sim.signs.MAX_SIGNS do
      local _, x, y, z = inner.sign(number)
      if x == place[1] // 1 and y == place[2] // 1 and (not z or z == place[3] // 1) then
        return number
      end
    end
  end)

---@param number integer
add("sim.signs.delete", "number", "Takes it down. Later signs move up.", function(number)
  local text, x, y, z = inner.sign(number)
  if text then
    inner.pin("", x, y, z)
  end
end)

sim.signs.MAX_SIGNS = 256
sim.signs.JUSTMODE_LEFT, sim.signs.JUSTMODE_MIDDLE, sim.signs.JUSTMODE_RIGHT, sim.signs.JUSTMODE_NONE = 0, 1, 2, 3
local SIGN_FIELDS = {text = 1, displayText = 1, x = 2, y = 3, z = 4}

---@param number integer
---@return table
local function sign(number)
  return setmetatable({id = number, justification = 1}, {
    __index = function(_, key) return ({inner.sign(number)})[SIGN_FIELDS[key]] end,
    __newindex = function(_, key, value)
      local fields = {inner.sign(number)}
      assert(fields[1] and SIGN_FIELDS[key], "there is no such sign, or it has no such field")
      local x, y, z = table.unpack(fields, 2, 4)
      fields[SIGN_FIELDS[key]] = value
      inner.pin(table.unpack(fields, 1, 4))
      if fields[2] // 1 ~= x or fields[3] // 1 ~= y or z and fields[4] // 1 ~= z then
        inner.pin("", x, y, z)
      end
    end,
  })
end
setmetatable(sim.signs, {
  __index = function(_, number) return math.type(number) == "integer" and sign(number) or nil end,
})
