-- title: Campfire
-- description: Logs over a bed of coal, in a ring of stones.
-- variants: lit, unlit

local TURN = 2 * math.pi
local ring = between(7, 8) * scale
local height = between(8, 10) * scale
local start = between(0, TURN)

-- In 2D, things round the fire are at its two sides.
---@param angle number
---@param out number
---@return number x, number z
local function around(angle, out)
  return math.cos(angle) * out, is_3d and math.sin(angle) * out or 0
end

disc(0, 0, 0, ring, "rock", { paint = "#3a3532", height = 0.6 * scale })
local stones = is_3d and 11 or 2
for i = 1, stones do
  local x, z = around((is_3d and start or 0) + i * TURN / stones, ring)
  ball(x, 0.6 * scale, z, between(1.3, 1.9) * scale, "rock", {
    paint = blend("#6a6663", "#aaa49a", between(0, 1)),
    rough = 0.3 * scale,
    bottom = 0,
  })
end

ball(0, 0, 0, 0.45 * ring, "coal", { stretch = { 1, 0.6, 1 }, rough = 0.4 * scale, bottom = 0, over = "empty" })

-- Logs lean together. In 2D they stop short, or they would shut the air from the coal.
local logs = is_3d and 5 or 2
for i = 1, logs do
  local x, z = around(is_3d and start + i * TURN / logs + between(-0.15, 0.15) or i * math.pi, 0.68 * ring)
  local lean, top = is_3d and -0.15 or 0.28, height * between(0.8, 1) * (is_3d and 1 or 0.75)
  local bark = blend("#6a4322", "#a06c38", between(0, 1))
  rod(x, scale, z, lean * x, top, lean * z, 0.6 * scale, "wood", { paint = bark, bottom = 1 })
  ball(lean * x, top + 0.4 * scale, lean * z, 0.4 * scale, "wood", { paint = "#dcb478", over = "wood" })
end
rod(-0.3 * ring, 2.2 * scale, 0, 0.2 * ring, between(2.6, 3.2) * scale, 0, 0.4 * scale, "wood", { over = "empty" })

if variant == "lit" then
  box(-ring, 0, -ring, ring, height, ring, "coal", { over = "coal", temperature = 900 })
  ball(0, 2.5 * scale, 0, 2 * scale, "fire", { over = "empty", stretch = { 1, 1.6, 1 }, share = 0.7, bottom = 1 })
end
footing("rock")
