-- The numbers that The Powder Toy's scripts expect, and its second names for things.
local inner = ...

elem, tpt = {}, {}
simulation, elements, evt = sim, elem, event

---@param home table
---@param prefix string
---@param names string they count up from 0, or with `as_bits` double from 1; `_` is a gap
---@param as_bits boolean?
local function enumerate(home, prefix, names, as_bits)
  local index = 0
  for name in names:gmatch("%S+") do
    if name ~= "_" then
      home[prefix .. name] = as_bits and 1 << index or index
    end
    index = index + 1
  end
end

enumerate(sim, "FIELD_", "TYPE LIFE CTYPE X Y VX VY TEMP FLAGS TMP TMP2 TMP3 TMP4 DCOLOUR Z VZ")
enumerate(sim, "DECO_", "DRAW CLEAR ADD SUBTRACT MULTIPLY DIVIDE SMUDGE")
enumerate(sim, "BRUSH_", "CIRCLE SQUARE TRIANGLE")
enumerate(sim, "TOOL_", "HEAT COOL AIR VAC PGRV NGRV MIX CYCL WIND")
enumerate(sim, "EDGE_", "VOID SOLID LOOP")
enumerate(sim, "AIR_", "ON PRESSUREOFF VELOCITYOFF OFF NOUPDATE")
enumerate(sim, "GRAV_", "VERTICAL OFF RADIAL CUSTOM")
enumerate(sim, "TEMPSCALE_", "KELVIN CELSIUS FAHRENHEIT")
enumerate(sim, "CANMOVE_", "BOUNCE SWAP ENTER BUILTIN")
enumerate(sim, "FLAG_", "STAGNANT SKIPMOVE _ MOVABLE", true)
enumerate(elem, "FLAG_", "STAGNANT SKIPMOVE _ MOVABLE", true)
enumerate(elem, "TYPE_", "PART LIQUID SOLID GAS ENERGY", true)
enumerate(elem, "PROP_", [[_ _ _ _ _ CONDUCTS PHOTPASS NEUTPENETRATE NEUTABSORB NEUTPASS DEADLY HOT_GLOW LIFE
  RADIOACTIVE LIFE_DEC LIFE_KILL LIFE_KILL_DEC SPARKSETTLE NOAMBHEAT _ NOCTYPEDRAW]], true)
enumerate(elem, "SC_", "WALL ELEC POWERED SENSOR FORCE EXPLOSIVE GAS LIQUID POWDERS SOLIDS NUCLEAR SPECIAL LIFE \z
  TOOL _ DECO")
enumerate(elem, "UPDATE_", "AFTER REPLACE BEFORE")
elem.NUM_MENUSECTIONS, elem.PROP_BLACK, elem.PROP_DRAWONCTYPE = 16, elem.PROP_PHOTPASS, 0
elem.ST_NONE, elem.ST_SOLID, elem.ST_LIQUID, elem.ST_GAS = 0, 0, 0, 0

-- In the order of ScriptEventKind. The number after the last is for events that never come.
local EVENTS = "beforesim aftersim beforestep tick keypress keyrelease textinput mousedown mouseup mousemove \z
  mousewheel blur close textediting"
enumerate(event, "", EVENTS)
enumerate(event, "", EVENTS:upper())
for name in ("beforesimdraw aftersimdraw"):gmatch("%S+") do
  event[name], event[name:upper()] = event.textediting, event.textediting
end

for name, value in pairs({
  CELL = 4, NT = -1, ST = 2048, ITL = -1, ITH = 10000, IPL = -1001, IPH = 1001,
  PT_NUM = 2048, PMAPBITS = 11, PMAPMASK = 2047, R_TEMP = 20, MIN_TEMP = 0, MAX_TEMP = 4073.15,
  MIN_PRESSURE = -1000, MAX_PRESSURE = 1000, MAX_VELOCITY = 60, CFDS = 1, ISTP = 2,
  FIELD_PAVG0 = sim.FIELD_TMP3, FIELD_PAVG1 = sim.FIELD_TMP4, FIELD_DCOLOR = sim.FIELD_DCOLOUR,
  FLAG_PHOTDECO = sim.FLAG_MOVABLE, NUM_BRUSHES = 3, NUM_DEFAULTBRUSHES = 3, NUM_EDGEMODES = 3,
  NUM_AIRMODES = 5, NUM_GRAVMODES = 3, NUM_WALLS = 19,
  neighbours = sim.neighbors, partNeighbours = sim.partNeighbors,
}) do
  sim[name] = value
end

-- These follow the world.
---@type table<string, fun(width: integer, height: integer, depth: integer): integer>
local MEASURES = {
  XRES = function(width) return width end,
  YRES = function(_, height) return height end,
  ZRES = function(_, _, depth) return depth end,
  XCNTR = function(width) return width // 2 end,
  YCNTR = function(_, height) return height // 2 end,
  ZCNTR = function(_, _, depth) return depth // 2 end,
  XCELLS = function(width) return (width + 3) // 4 end,
  YCELLS = function(_, height) return (height + 3) // 4 end,
  ZCELLS = function(_, _, depth) return (depth + 3) // 4 end,
  NCELL = function() return sim.XCELLS * sim.YCELLS * sim.ZCELLS end,
  MAX_PARTS = function(width, height, depth) return width * height * depth end,
  NUM_PARTS = function() return sim.partCount() end,
}
setmetatable(sim, {__index = function(_, key) return MEASURES[key] and MEASURES[key](inner.size()) end})

sim.walls = {}
enumerate(sim.walls, "DEFAULT_WL_",
  "ERASE CNDTW EWALL DTECT STRM FAN LIQD ABSRB WALL AIR POWDR CNDTR EHOLE GAS GRVTY ENRGY NOAIR ERASEA STASIS")
for _, name in ipairs(inner.sorted_keys(sim.walls)) do
  sim.walls[sim.walls[name]] = name
end

---@param id integer
---@return string slug
function inner.wall(id)
  if id == sim.walls.DEFAULT_WL_ERASE or id == sim.walls.DEFAULT_WL_ERASEA then
    return "empty"
  end
  for _, wall in pairs(inner.mapping.walls) do
    if tonumber(wall.ids[1]) == id and (wall.material or wall.near) then
      return wall.material or wall.near
    end
  end
  error("Talus has nothing like the wall " .. (sim.walls[id] or id))
end

-- Elements take their ids and materials from the importer's table. Of those that truly match one
-- material, the first gives all of them its id. One that is only near keeps its own, so that a
-- script which looks for it does not find something else.
local id_of, first_of = {}, {}
for _, row in ipairs(inner.mapping.ids) do
  for index, name in ipairs(row.names) do
    id_of[name] = math.tointeger(row.first + index - 1)
  end
end
inner.mapping.elements.spark, inner.mapping.elements.metal = {"SPRK"}, {"METL", "BMTL"}
for _, section in ipairs({"elements", "near"}) do
  for slug, names in pairs(inner.mapping[section]) do
    first_of[slug] = first_of[slug] or names[1]
    for _, name in ipairs(names) do
      inner.name(id_of[name], slug, name ~= first_of[slug])
      elem["DEFAULT_PT_" .. name] = section == "elements" and id_of[first_of[slug]] or id_of[name]
    end
  end
end
elem.DEFAULT_PT_NONE, inner.names.none, inner.names.empty = 0, 0, 0
inner.old_names = {[0] = "NONE"} ---@type table<integer, string>
for name, id in pairs(id_of) do
  inner.old_names[id], inner.names[name:lower()] = name, elem["DEFAULT_PT_" .. name]
end

-- The names in its menus, where they differ.
for shown, name in ([[GUN GUNP  C-4 PLEX  ICE ICEI  LN2 LNTG  VACU BHOL  VENT WHOL  LOXY LO2  OXYG O2  CFLM HFLM
  BUBW CBNW  BIZG BIZRG  BIZS BIZRS  INVS INVIS  EQVE 116  SPWN2 SPAWN2  SPWN SPAWN  SHLD SHLD1  SHD2 SHLD2
  SHD3 SHLD3  SHD4 SHLD4  STK2 STKM2  C-5 C5  BREL BREC  TNT BANG  IGNC IGNT  HYGN H2  WWLD WIRE
]]):gmatch("(%S+) (%S+)") do
  elem["DEFAULT_PT_" .. shown], inner.names[shown:lower()] = elem["DEFAULT_PT_" .. name], elem["DEFAULT_PT_" .. name]
end
