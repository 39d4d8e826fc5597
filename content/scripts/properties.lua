-- A material, read as The Powder Toy's properties. rows.lua goes the other way.
local inner = ...

---@alias Properties table<string, any>

inner.ZERO_CELSIUS = 273.15
inner.FULL_CONDUCTANCE = 0.05 -- for a HeatConduct of 255

-- Weight, and the density in kg/m³ that keeps the same order of sinking.
inner.WEIGHTS = {0, 1, 10, 20, 30, 50, 85, 90, 100, 200}
inner.DENSITIES = {0.1, 0.6, 300, 850, 1000, 1200, 1500, 1600, 2600, 20000}

inner.GROUPS = {
  [elem.SC_ELEC] = "Electricity", [elem.SC_POWERED] = "Machines", [elem.SC_SENSOR] = "Electricity",
  [elem.SC_FORCE] = "Machines", [elem.SC_EXPLOSIVE] = "Explosives", [elem.SC_GAS] = "Gases",
  [elem.SC_LIQUID] = "Liquids", [elem.SC_POWDERS] = "Powders", [elem.SC_SOLIDS] = "Solids",
  [elem.SC_NUCLEAR] = "Radiation", [elem.SC_LIFE] = "Life",
}

-- The tags that stand for bits of `Properties`.
inner.TAGS = {conductor = elem.PROP_CONDUCTS, transparent = elem.PROP_PHOTPASS}

local MOVEMENTS = {
  static = {Properties = elem.TYPE_SOLID, Falldown = 0, Gravity = 0},
  powder = {Properties = elem.TYPE_PART, Falldown = 1, Gravity = 0.3},
  liquid = {Properties = elem.TYPE_LIQUID, Falldown = 2, Gravity = 0.1},
  gas = {Properties = elem.TYPE_GAS, Falldown = 0, Gravity = 0},
  ray = {Properties = elem.TYPE_ENERGY, Falldown = 0, Gravity = 0},
}

---@param value number
---@param from number[]
---@param to number[]
---@return number
function inner.interpolate(value, from, to)
  local upper = 2
  while upper < #from and from[upper] < value do
    upper = upper + 1
  end
  local share = math.max(0, math.min(1, (value - from[upper - 1]) / (from[upper] - from[upper - 1])))
  return to[upper - 1] + share * (to[upper] - to[upper - 1])
end

-- Of a new element. These are also all the properties that there are, with their types.
---@return Properties
function inner.blank()
  return {
    Identifier = "", Name = "", Description = "", Colour = 0xFF00FF, MenuVisible = 1, MenuSort = 0,
    MenuSection = elem.SC_SPECIAL, Enabled = 1, State = 0, Properties = elem.TYPE_SOLID, Falldown = 0, Gravity = 0,
    Diffusion = 0, Collision = 0, Weight = 50, Temperature = 293.15, HeatConduct = 128, HeatCapacity = 1,
    Flammable = 0, Explosive = 0, Meltable = 0, Hardness = 30, Advection = 0, AirDrag = 0, AirLoss = 1, Loss = 1,
    HotAir = 0, NewtonianGravity = 1, PhotonReflectWavelengths = 0x3FFFFFFF, CarriesTypeIn = 0,
    LowPressure = sim.IPL, LowPressureTransition = sim.NT, HighPressure = sim.IPH, HighPressureTransition = sim.NT,
    LowTemperature = sim.ITL, LowTemperatureTransition = sim.NT,
    HighTemperature = sim.ITH, HighTemperatureTransition = sim.NT, DefaultProperties = {}, Pack = {},
  }
end

---@param properties Properties
---@param name string
---@param change {at: number, become: string}?
local function read_change(properties, name, change)
  if change then
    properties[name] = change.at + inner.ZERO_CELSIUS
    properties[name .. "Transition"] = change.become == "empty" and 0 or inner.claim(change.become)
  end
end

---@param value number
---@return integer
local function rounded(value)
  return math.floor(value + 0.5)
end

---@param slug string
---@return Properties
function inner.read_material(slug)
  local properties, row = inner.blank(), inner.material(slug)
  if not row then
    return properties
  end
  for key, value in pairs(MOVEMENTS[row.movement]) do
    properties[key] = value
  end
  for section = elem.SC_LIFE, elem.SC_ELEC, -1 do
    properties.MenuSection = inner.GROUPS[section] == row.group and section or properties.MenuSection
  end
  for tag, bit in pairs(inner.TAGS) do
    properties.Properties = properties.Properties | (row.tags[tag] and bit or 0)
  end
  properties.Name, properties.Description = row.name, row.description
  properties.Colour, properties.MenuVisible = rounded(row.color), rounded(1 - row.hidden)
  properties.Diffusion = row.movement == "gas" and row.wander * 1.5 or 0
  properties.Collision = -row.bounce
  properties.Weight = row.movement == "static" and 100
    or rounded(inner.interpolate(row.density, inner.DENSITIES, inner.WEIGHTS))
  properties.Temperature = row.temperature + inner.ZERO_CELSIUS
  properties.HeatConduct = math.min(255, rounded(row.conductance / inner.FULL_CONDUCTANCE * 255))
  properties.HeatCapacity = row.heat_capacity
  properties.Explosive = rounded(row.explodes)
  properties.Flammable = row.explodes > 0 and 600 or row.burns >= 0 and math.ceil(30 / math.max(row.burns, 0.05)) or 0
  properties.Hardness = row.tags.corrodible and 20 or 0
  read_change(properties, "HighTemperature", row.when_hot)
  read_change(properties, "LowTemperature", row.when_cold)
  return properties
end
