-- title: Aquarium
-- description: A glass tank of water on a stand, with sand, weed and fish.

local wide, deep = round(between(13, 16) * scale), is_3d and round(between(6, 8) * scale) or 2
local base = math.max(2, round(2.5 * scale))
local top = base + round(between(15, 18) * scale)
local glass = is_3d and 1 or math.max(1, round(0.7 * scale))
local surface = top - math.max(2, round(1.5 * scale))
local inner, front = wide - glass, is_3d and deep - glass or 0
local dark = { paint = "#26282c" }

local stain = pick({ "#5a3a22", "#30323a", "#a87a48" })
box(-wide - 1, 0, -deep - 1, wide + 1, base - 1, deep + 1, "wood", { paint = stain })
box(-wide, base, -deep, wide, top, deep, "glass", { hollow = glass, open = true })
box(-wide, top - glass + 1, -deep, wide, top, deep, "metal", { over = "glass", paint = dark.paint })
box(-wide, base, -deep, wide, base + glass - 1, deep, "metal", dark)

-- Dunes, gentle enough to lie still.
local phase = between(0, 2 * math.pi)

---@param x number
---@param z number
---@return integer
local function bed(x, z)
  return base + glass + round(scale * (1.6 + 0.9 * math.sin(0.25 * x / scale + phase) - 0.08 * z / scale))
end

for x = -inner, inner do
  for z = -front, front do
    box(x, base + glass, z, x, bed(x, z), z, { sand = 12, stone = 1 })
  end
end
pour(0, surface, 0, "water")

for _ = 1, 2 do
  local x, z = between(-0.7, 0.7) * inner, between(-0.4, 0.2) * front
  ball(x, bed(x, z), z, between(1.6, 2.8) * scale, "concrete", {
    over = "water",
    rough = 0.6 * scale,
    paint = pick({ "#7c7672", "#9a7f66", "#d9705c" }),
  })
end

-- The weed is moss, because a plant would grow until it filled the tank.
local weeds = is_3d and 9 or 6
for i = 1, weeds do
  local x, z = ((i - between(0.1, 0.9)) / weeds * 2 - 1) * (inner - 1), -between(0.2, 0.9) * front
  local root, sway = bed(x, z), between(0, 6)
  local options = { over = "water", paint = blend("#1f7a3c", "#7fd04a", between(0, 1)) }
  local last = x
  for y = root + 1, root + round(between(0.35, 0.85) * (surface - root)) do
    local next_x = x + 0.7 * scale * (math.sin(sway + 0.7 * (y - root) / scale) - math.sin(sway))
    rod(last, y - 1, z, next_x, y, z, 0.15 * scale, "moss", options)
    last = next_x
  end
end

-- A body and a stripe.
local LIVERIES = {
  { "#ff7a1a", "#ffffff" },
  { "#ffd52e", "#ffd52e" },
  { "#f03c3c", "#ffb0a0" },
  { "#ff9ad0", "#ffffff" },
}

---@param x integer
---@param y integer
---@param z integer
local function fish(x, y, z)
  local heading, length = pick({ -1, 1 }), between(1.6, 2.1) * scale
  local colors = pick(LIVERIES)
  ball(x, y, z, length, function(along)
    return "wax", colors[along == x and 2 or 1]
  end, { stretch = { 1, 0.55, is_3d and 0.35 or 1 } })
  for step = 0, round(0.7 * scale) do
    local at = x - heading * (round(length) + step)
    box(at, y - step, z, at, y + step, z, "wax", { paint = colors[1], over = "water" })
  end
  if scale >= 1.5 then
    put(x + heading * round(0.55 * length), y + 1, z, "wax", { paint = "#101010" })
  end
end

local count, low = 3, base + glass + 6 * scale
local lanes = pick({ { 0.1, 0.9, 0.45 }, { 0.85, 0.2, 0.7 }, { 0.5, 0.1, 0.95 } })
for i = 1, count do
  local x = ((i - 0.5) / count * 2 - 1) * (inner - 2 * scale) + between(-1, 1) * scale
  fish(round(x), round(low + lanes[i] * (surface - 2.5 * scale - low)), round(between(0.3, 0.6) * front))
end
