-- title: House
-- description: A house with a fire laid under its chimney, or a greenhouse in flower.
-- variants: cottage, cabin, brick, greenhouse

-- The gable faces the front and the chimney is on the left, so that 2D shows the roof and the flue.

---@param length number at the usual size in 3D
---@return integer
local function cells(length)
  return math.max(1, round(length * scale))
end

local wall = cells(is_3d and 1.2 or 2)
local floor = cells(1.6) -- the first y above the floor
local storey = cells(is_3d and 11 or 13)
local storeys = variant == "brick" and 2 or 1
local wide = cells(between(11, 14)) + (is_3d and 0 or cells(4)) -- from the middle to the outside of a wall
local deep = is_3d and cells(between(9, 12)) or wall
local eaves = floor + storeys * storey
local pitch = ({ cottage = 1, cabin = 0.7, brick = 0.7, greenhouse = 0.6 })[variant] * (is_3d and 1 or 0.85)
local room = wide - wall -- the last x indoors
local accent = pick({ "#2f6a4f", "#2d5586", "#9a2f2a", "#2f7480" })

-- The underside of the roof.
---@param x number
---@return integer
local function rafter(x)
  return eaves + math.floor((wide - math.abs(x)) * pitch)
end

---@param x integer
---@param y integer
---@param z integer
---@return string, string
local function fieldstone(x, y, z)
  return "rock", blend("#5f5b58", "#a59f96", 0.5 + 0.9 * noise(3 * x, 4 * y, 3 * z, 4))
end

---@param x integer
---@param y integer
---@param z integer
---@return string, string
local function brickwork(x, y, z)
  local course = y // cells(1)
  local stretcher = (x + z + course % 2 * cells(1.5)) // cells(3)
  return "brick", blend("#8c3a2a", "#c06a48", 0.5 + noise(9 * stretcher, 9 * course, 0, 4))
end

-- The walls up to the roof, with the rooms inside them.
---@param material Chooser
local function shell(material)
  box(-wide - 1, 0, -deep - 1, wide + 1, floor - 1, deep + 1, variant == "greenhouse" and brickwork or fieldstone)
  for x = -wide, wide do
    box(x, floor, -deep, x, rafter(x), deep, material)
    if math.abs(x) <= room then
      box(x, floor, wall - deep, x, rafter(x) - 1, deep - wall, "empty")
    end
  end
end

---@param thickness integer
---@param material Chooser
local function roof(thickness, material)
  local beyond = cells(2)
  for x = -wide - beyond, wide + beyond do
    box(x, rafter(x), -deep - beyond + 1, x, rafter(x) + thickness, deep + beyond - 1, material)
  end
end

---@param dark string
---@param light string
---@param material string
---@return Chooser
local function tiles(dark, light, material)
  return function(x, y, z)
    local row = math.abs(x) // cells(2)
    local shade = 0.3 + row % 2 * 0.35 + 0.4 * noise(9 * row, is_3d and 0 or y, 9 * ((z + row) // cells(2)), 4)
    return material, blend(dark, light, shade)
  end
end

-- A box in a wall. `along` runs across the wall, and `out` is 0 at its outer face.
---@param side "front"|"back"|"right"
---@param along integer[]
---@param up integer[]
---@param out integer[]
---@param material string
---@param paint string?
local function in_wall(side, along, up, out, material, paint)
  if side == "right" then
    box(wide + out[1], up[1], along[1], wide + out[2], up[2], along[2], material, { paint = paint })
  elseif is_3d then
    local sign = side == "front" and 1 or -1
    box(along[1], up[1], sign * (deep + out[1]), along[2], up[2], sign * (deep + out[2]), material, { paint = paint })
  end
end

---@param side "front"|"back"|"right"
---@param middle integer
---@param sill integer
---@param trim string
local function window(side, middle, sill, trim)
  local half, top, through = cells(1.6), sill + cells(4) - 1, { 1 - wall, 0 }
  in_wall(side, { middle - half, middle + half }, { sill, top }, through, "glass")
  in_wall(side, { middle - half, middle + half }, { top + 1, top + 1 }, through, "wood", trim)
  in_wall(side, { middle - half, middle + half }, { sill - 1, sill - 1 }, { 1 - wall, 1 }, "wood", trim)
  if is_3d and half > 2 then
    in_wall(side, { middle, middle }, { sill, top }, through, "wood", trim)
  end
  for hand = -1, variant == "brick" and -2 or 1, 2 do
    local shutter = { middle + hand * (half + 1), middle + hand * (half + cells(1)) }
    in_wall(side, shutter, { sill, top }, { 0, 0 }, "wood", accent)
  end
end

---@param trim string
local function openings(trim)
  local side, half, top = is_3d and "front" or "right", cells(1.6), floor + cells(7.5)
  local aside, sill = round((wide + half) / 2), floor + cells(3.6)
  for level = 0, storeys - 1 do
    for hand = -1, 1, 2 do
      window("front", hand * aside, sill + level * storey, trim)
      window("back", hand * aside, sill + level * storey, trim)
      if is_3d or level > 0 then
        window("right", is_3d and hand * round(deep / 2.2) or 0, sill + level * storey, trim)
      end
    end
  end
  window("front", 0, variant == "brick" and sill + storey or eaves + cells(variant == "cabin" and 1 or 2.5), trim)

  in_wall(side, { -half - 1, half + 1 }, { floor, top + 1 }, { 1 - wall, 0 }, "wood", trim)
  in_wall(side, { -half, half }, { floor, top }, { 1 - wall, 0 }, "wood", accent)
  in_wall(side, { is_3d and half - 1 or 0, is_3d and half - 1 or 0 }, { sill, sill }, { 1, 1 }, "gold")
  in_wall(side, { -half - 1, half + 1 }, { top + 2, top + 1 + cells(0.5) }, { 1, cells(2) }, "wood", trim)
  in_wall(side, { -half - 1, half + 1 }, { 0, (floor - 1) // 2 }, { 2, 1 + cells(2) }, "concrete")
end

-- The fire lies right under the flue, and the opening is low, so its smoke goes up and not out.
---@param masonry Chooser
local function chimney(masonry)
  local flue, skin = cells(is_3d and 3 or 2.5), cells(is_3d and 1.2 or 1.6)
  local half, left = flue // 2, -wide - flue + 1
  local breast = -room + skin
  local top = math.max(rafter(-wide) + cells(10), rafter(0) - cells(1))
  box(left - skin - 1, 0, -half - 2 * skin, breast, floor + cells(6), half + 2 * skin, masonry)
  box(left - skin, 0, -half - skin, -wide + skin, top, half + skin, masonry)
  box(left - skin - 1, top - skin + 1, -half - skin - 1, -wide + skin + 1, top, half + skin + 1, "concrete")
  box(breast, 0, -half - 2 * skin, breast + cells(4), floor - 1, half + 2 * skin, masonry)
  box(left, floor, -half, -wide, top, half, "empty")
  box(left, floor, -half, breast, floor + cells(3.4), half, "empty")
  if not is_3d then -- a screen, for there flames have fewer ways to go, and would reach the room
    box(breast, floor, 0, breast, floor + cells(3.4), 0, "glass")
  end
  box(left, floor, -half, -wide - 1, floor + cells(1) - 1, half, "coal")
  box(left, floor + cells(1), 0, -wide - 1, floor + cells(2) - 1, 0, "wood")
end

---@param x integer of its middle
---@param y integer
local function dining_table(x, y)
  local half, top, leg, oak = cells(2.5), y + cells(3), cells(0.5) - 1, { paint = "#b98a52" }
  box(x - half, top, -cells(1.5), x + half, top + leg, cells(1.5), "wood", oak)
  box(x - leg, y, 0, x + leg, top, 0, "wood", oak)
  box(x - half // 2, y, 0, x + half // 2, y, 0, "wood", oak)
  box(x, top + leg + 1, 0, x, top + leg + cells(1), 0, "wax")
  for hand = -1, 1, 2 do
    local near, far, seat = x + hand * (half + 1), x + hand * (half + cells(2)), y + cells(1.6) - 1
    box(near, seat, 0, far, seat, 0, "wood")
    box(near, y, 0, near, seat, 0, "wood")
    box(far, y, 0, far, y + cells(4), 0, "wood")
  end
end

---@param x integer of its head
---@param y integer
local function bed(x, y)
  local foot, half, frame = x - cells(8), cells(2), y + cells(1)
  box(foot, frame - 1, -half, x, frame - 1, half, "wood")
  box(foot, frame, -half, x, frame + cells(1) - 1, half, "sponge", { paint = accent })
  box(x - cells(2), frame, -half, x, frame + cells(1.4) - 1, half, "sponge", { paint = "#f1ece0" })
  box(x, y, -half, x, y + cells(3.2), half, "wood")
  box(foot, y, -half, foot, y + cells(2), half, "wood")
end

---@param x integer of its left side
---@param y integer
local function bookcase(x, y)
  local shelf, width = cells(2) + 1, cells(4)
  local spines = { "#a33d2e", "#2d5586", "#d9b45a", "#2f6a4f" }
  box(x, y, -1, x + width, y + 2 * shelf, 1, function(across, up)
    if (up - y) % shelf == 0 or across == x or across == x + width then
      return "wood"
    end
    local is_short = (up - y) % shelf == shelf - 1 and across % 3 == 0
    return is_short and "empty" or "wood", spines[(across + (up - y) // shelf) % #spines + 1]
  end)
end

-- 2D has no far wall, so a window that would be in it hangs from the ceiling by its curtains.
---@param x integer
---@param ceiling integer
local function far_window(x, ceiling)
  local half, top = cells(2.4), ceiling - cells(2)
  local sill, frame = top - cells(4.5), { paint = "#e8dcc0" }
  box(x - half, sill, 0, x + half, top, 0, "wood", { hollow = 1, inside = "glass", paint = frame.paint })
  box(x, sill, 0, x, top, 0, "wood", frame)
  box(x - half - 1, sill, 0, x + half + 1, sill, 0, "wood", frame)
  box(x - half, (sill + top + 1) // 2, 0, x + half, (sill + top + 1) // 2, 0, "wood", frame)
  for hand = -1, 1, 2 do
    local outer = x + hand * (half + cells(0.7))
    box(x + hand * half, sill + 2, 0, outer, ceiling, 0, "sponge", { paint = accent, over = "empty" })
  end
end

local function interior()
  local boards, inner = { paint = "#a87a48" }, deep - wall
  box(-room, floor - 1, -inner, room, floor - 1, inner, "wood", boards)
  local middle = round(0.35 * room)
  dining_table(middle, floor)
  local upstairs = floor + storey
  box(-room, upstairs - cells(0.7), -inner, room, upstairs - 1, inner, "wood", boards)
  if storeys > 1 then
    box(-room, eaves - cells(0.7), -inner, room, eaves - 1, inner, "wood", boards)
    bookcase(-room + cells(3), upstairs)
  end
  bed(storeys > 1 and room - cells(3) or cells(4), upstairs)
  local hatch = round(0.72 * room)
  box(hatch + 1, upstairs - cells(0.7), -1, room - 1, upstairs - 1, 1, "empty")
  box(middle, upstairs - cells(2), 0, middle, upstairs - 1, 0, "iron", { over = "empty" })
  ball(middle, upstairs - cells(3), 0, 0.9 * scale, "wax", { paint = "#ffd970", bottom = upstairs - cells(3) })
  if not is_3d then
    far_window(-round(0.3 * room), upstairs - cells(0.7) - 1)
    if storeys > 1 then
      far_window(round(0.1 * room), eaves - cells(0.7) - 1)
    end
  end
end

local houses = {}

function houses.cottage()
  local plaster, beam = pick({ "#f1e9d6", "#f0dcae", "#ecd3c4" }), "#4a3220"
  shell(function(x, y, z)
    local is_post = math.abs(x) > room and math.abs(z) > deep - wall and is_3d
    if is_post or y == floor or (y < eaves and y >= eaves - cells(0.7)) or (x == 0 and y > eaves) then
      return "wood", beam
    end
    return "brick", plaster
  end)
  local is_thatched = chance(0.6)
  roof(cells(is_thatched and 2.4 or 1.4), is_thatched and function(x, y, z)
    local is_ridge = math.abs(x) <= cells(1.5) + (z // cells(1.5)) % 2
    local straws = noise(x, is_3d and 0 or 3 * y, 6 * z, 4)
    return "wood", blend("#94702f", "#dcbb68", (is_ridge and 0.1 or 0.6) + 0.5 * straws)
  end or tiles("#8a3524", "#cc6a40", "wood"))
  interior()
  openings(beam)
  chimney(fieldstone)
end

function houses.cabin()
  local log, timber = cells(1.8), pick({ "#a06c38", "#8a5a30", "#b07c44" })
  ---@type Chooser
  local logs = function(_, y)
    local shade = (y - floor) % log == 0 and log > 1 and 0.45 or (y - floor) // log % 2 * 0.15
    return "wood", blend(timber, "#38220f", shade)
  end
  shell(logs)
  for y = is_3d and floor or floor + cells(9.5), eaves - 2 * log, log do -- the ends cross at the corners
    local is_across = (y - floor) // log % 2 == 0
    for _, corner in ipairs({ { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } }) do
      local x, z = corner[1] * wide, is_3d and corner[2] * deep or 0
      local out_x, out_z = is_across and cells(1.4) or 0, is_across and 0 or cells(1.4)
      local in_x, in_z = x - corner[1] * (wall - 1), z - corner[2] * (wall - 1)
      local sawn = { paint = blend(timber, "#e0bc84", 0.5), over = "empty" }
      box(in_x, y, in_z, x + corner[1] * out_x, y + log - 1, z + corner[2] * out_z, "wood", sawn)
    end
  end
  roof(cells(1.4), chance(0.5) and tiles("#2c4a34", "#517a50", "wood") or tiles("#45342a", "#7a604a", "wood"))
  interior()
  openings("#d9c49a")
  chimney(fieldstone)
end

function houses.brick()
  shell(function(x, y, z)
    if (y - floor + cells(0.7)) % storey < cells(0.7) and y <= eaves then
      return "concrete", "#d8d0bc"
    end
    return brickwork(x, y, z)
  end)
  roof(cells(1.4), tiles("#363d4a", "#667084", "brick"))
  interior()
  openings("#f2efe6")
  chimney(brickwork)
end

-- A bed of soil in a timber box, with leaves and flowers.
---@param left integer
---@param right integer
local function flower_bed(left, right)
  local half, top = is_3d and deep - wall - 1 or 1, floor + cells(2)
  box(left, floor, -half, right, top, half, "wood", { open = true, inside = "soil" })
  for x = left + cells(1.5), right - 2, cells(3) do
    for z = is_3d and 2 - half or 0, is_3d and half - 2 or 0, cells(3) + 1 do
      local tip = top + cells(between(2, 5.5))
      box(x, top + 1, z, x, tip, z, "plant")
      ball(x, (top + tip) / 2 + 0.5, z, 0.8 * scale, "plant", { over = "empty", stretch = { 1, 0.6, 1 } })
      local petals = pick({ "#f0609c", "#ffd84a", "#e8402e", "#b48cf0" })
      ball(x, tip + 1, z, 0.6 * scale, "flower", { over = "empty", paint = petals })
    end
  end
end

function houses.greenhouse()
  local frame = pick({ "#f0f0ea", "#f0f0ea", "#2f5a44" })
  local knee, door, bays = floor + cells(2.4), cells(2), math.max(2, round(deep / cells(5)) * 2)
  wall = is_3d and 1 or cells(0.8)
  room = wide - wall

  ---@param at integer
  ---@param half integer
  ---@param count integer
  ---@return boolean
  local function is_bar(at, half, count)
    return math.abs(at) == round(round(math.abs(at) / half * count / 2) * 2 * half / count)
  end

  shell(function(x, y, z)
    local is_end = math.abs(z) == deep
    local is_upright = is_end and is_bar(x, wide, 4) or not is_end and is_bar(z, deep, bays)
    if is_end and z > 0 and math.abs(x) <= door and y < eaves then
      local is_edge = math.abs(x) == door or y == eaves - cells(2) or y < knee
      return is_edge and "metal" or "glass", is_edge and frame or nil
    elseif y < knee then
      return brickwork(x, y, z)
    elseif y == eaves or y == knee or is_3d and is_upright then
      return "metal", frame
    end
    return "glass"
  end)
  for x = -wide, wide do
    box(x, rafter(x), -deep, x, rafter(x) + wall, deep, function(_, _, z)
      if x == 0 or math.abs(x) == wide or (is_3d and is_bar(z, deep, bays) or not is_3d and is_bar(x, wide, 6)) then
        return "metal", frame
      end
      return "glass"
    end)
  end
  for z = -deep, deep do
    if z % 2 == 0 then -- a crest along the ridge
      box(0, rafter(0), z, 0, rafter(0) + wall + cells(is_3d and 1 or 2), z, "metal", { paint = frame })
    end
  end
  flower_bed(-room, -door - 1)
  flower_bed(door + 1, room)

  local basket = eaves - cells(1)
  box(0, basket, 0, 0, rafter(0) - 1, 0, "metal", { paint = frame })
  ball(0, basket, 0, 2 * scale, { plant = 5, flower = 1 }, { rough = 0.5 * scale, stretch = { 1, 0.6, 1 } })
  ball(0, basket, 0, 1.5 * scale, "brick", { top = basket - 1 })
end

houses[variant]()
if variant == "cottage" then
  footing("rock", { paint = "#827d77" })
else
  footing(variant == "cabin" and "wood" or "brick")
end
