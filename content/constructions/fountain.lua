-- title: Fountain
-- description: Water wells up, spills from bowl to bowl, and drains from a basin.
-- variants: two bowls, one bowl

-- A clone at the top makes the water, and a void inside the basin's wall takes what rises to it.
-- Water is flung far from a lip, so the bowls are low and the basin is wide, even at a small size.

local grown = 0.5 + 0.55 * scale
local radius = round(between(20, 22) * grown + (is_3d and 0 or 8))
local wall = math.max(2, round(1.4 * grown))
local rim = round(4.6 * grown) + 1
local waterline = rim - 3
local color = pick({ "#d8d2c0", "#b8bcc0", "#d9b892" })
local stone, trim = { paint = color }, { paint = blend(color, "#ffffff", 0.35) }

disc(0, 0, 0, radius + 1, "concrete", { height = 0.8 * grown, paint = blend(color, "#000000", 0.25) })
disc(0, 0, 0, radius, "concrete", { height = rim, paint = color })
disc(0, rim - 1, 0, radius + 1, "concrete", trim)
disc(0, waterline + 1, 0, radius - wall + 1, "void", { height = 2, paint = trim.paint })
disc(0, 1, 0, radius - wall, "empty", { height = rim })
disc(0, 1, 0, radius - wall, "water", { height = waterline })

-- It is full to the brim, and meant to run over.
---@param lip integer
---@param size integer its radius
local function bowl(lip, size)
  local depth = math.max(2, round(0.3 * size))
  ball(0, lip, 0, size, "concrete", { stretch = { 1, (depth + 1) / size, 1 }, top = lip, paint = color })
  disc(0, lip, 0, size, "concrete", trim)
  ball(0, lip, 0, size - 1, "water", { stretch = { 1, (depth - 1) / size, 1 }, top = lip, intended = true })
end

local lip = waterline
for _, size in ipairs(variant == "two bowls" and { 7, 3.5 } or { 6 }) do
  lip = lip + round(between(5, 6) * grown)
  bowl(lip, round(size * grown))
end
local tip = lip + round(3 * grown)
cone(0, 0, 0, 0, rim, 0, 3.2 * grown, 1.2 * grown, "concrete", stone)
cone(0, 0, 0, 0, tip - 1, 0, 1.5 * grown, 0.4 * grown, "concrete", stone)
disc(0, tip, 0, is_3d and 0.9 * grown or 1, "clone", { origin = "water", paint = "#f5c431" })
footing("concrete", stone)
