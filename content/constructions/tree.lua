-- title: Tree
-- description: A tree, and no two alike. It burns, and falls when it is cut.
-- variants: oak, pine, birch, palm, willow, dead

flatten()

local TURN = 2 * math.pi
local GOLDEN_TURN = 2.4 -- radians; boughs this far apart never line up

---@alias Place {x: number, y: number, z: number}

-- Where a limb ends. In 2D it leans wholly to the nearer side, so that a crown is as wide as in 3D.
---@param from Place
---@param heading number radians round the trunk
---@param out number
---@param up number
---@return Place
local function reach(from, heading, out, up)
  local x, z = math.cos(heading), math.sin(heading)
  if not is_3d then
    x, z = (x < 0 and -1 or 1) * math.abs(x) ^ 0.5, 0
  end
  return { x = from.x + x * out, y = from.y + up, z = from.z + z * out }
end

---@param from Place
---@param to Place
---@param radius number
---@param end_radius number
---@param material string|Chooser
local function limb(from, to, radius, end_radius, material)
  rod(from.x, from.y, from.z, to.x, to.y, to.z, radius, material, { end_radius = end_radius, bottom = 0 })
end

---@param light string
---@param dark string
---@return Chooser
local function bark(light, dark)
  return function(x, y, z)
    return "wood", blend(light, dark, 0.4 + 0.6 * noise(3 * x, y / 2, 3 * z, 4))
  end
end

-- A trunk that wanders, with roots. Returns its joints, from the ground up.
---@param height number
---@param radius number
---@param end_radius number
---@param wander number
---@param material string|Chooser
---@return Place[]
local function trunk(height, radius, end_radius, wander, material)
  local joints, count = { { x = 0, y = 0, z = 0 } }, 8
  local heading = between(0, TURN)
  for i = 1, count do
    heading = heading + between(-1.2, 1.2)
    joints[i + 1] = reach(joints[i], heading, wander * between(0.3, 1), height / count)
    local taper = (end_radius - radius) / count
    limb(joints[i], joints[i + 1], radius + taper * (i - 1), radius + taper * i, material)
  end
  cone(0, 0, 0, 0, 1.5 * radius, 0, 1.7 * radius, radius * 0.9, material)
  return joints
end

-- Leaves that are lit from above. In 2D they lie behind the wood, or it would not show.
---@param at Place
---@param radius number
---@param squash number
---@param colors string[] dark, then light
local function foliage(at, radius, squash, colors)
  ball(at.x, at.y, at.z, radius, function(x, y, z)
    local lit = 0.45 + 0.5 * (y - at.y) / (radius * squash) + 0.3 * noise(2 * x, 2 * y, 2 * z, 4)
    if get(x, y, z) ~= "wood" or lit > 0.5 and not is_3d then
      return "plant", blend(colors[1], colors[2], lit)
    end
  end, { rough = 0.28 * radius, stretch = { 1, squash, 1 } })
end

-- Forks again and again, and adds the ends of its twigs to `tips`.
---@param from Place
---@param bough {heading: number, rise: number, length: number, radius: number, forks: integer}
---@param material string|Chooser
---@param tips Place[]
local function branch(from, bough, material, tips)
  local to = reach(from, bough.heading, bough.length * math.cos(bough.rise), bough.length * math.sin(bough.rise))
  limb(from, to, bough.radius, 0.6 * bough.radius, material)
  if bough.forks == 0 then
    tips[#tips + 1] = to
    return
  end
  for side = -1, 1, 2 do
    branch(to, {
      heading = bough.heading + (is_3d and side * pick({ -1, 1 }) * between(0.3, 0.9) or 0),
      rise = bough.rise + side * between(0.25, 0.6),
      length = bough.length * between(0.55, 0.8),
      radius = 0.55 * bough.radius,
      forks = bough.forks - 1,
    }, material, tips)
  end
end

-- The heading of one of several boughs, which in 2D take turns left and right.
---@param start number
---@param index integer
---@return number
local function spread(start, index)
  return is_3d and start + index * GOLDEN_TURN or (index + round(start)) * math.pi
end

-- Leaves on each twig, the highest first so that lower clumps overlap them.
---@param tips Place[]
---@param radius number
---@param squash number
---@param colors string[]
local function crown(tips, radius, squash, colors)
  table.sort(tips, function(a, b)
    return a.y > b.y
  end)
  for _, tip in ipairs(tips) do
    foliage(tip, radius * between(0.85, 1.15), squash, colors)
  end
end

local trees = {}

function trees.oak()
  local wood, tips, start = bark("#7a5433", "#46301e"), {}, between(0, TURN)
  local joints = trunk(between(17, 21) * scale, 2.2 * scale, 1.3 * scale, 0.6 * scale, wood)
  local count = is_3d and 9 or 6
  for i = 1, count do
    local share = (i - 1) / (count - 1)
    branch(joints[6 + round(3 * share)], {
      heading = spread(start, i),
      rise = 0.4 + 1.05 * share + between(-0.1, 0.1),
      length = between(6.5, 8.5) * scale,
      radius = 1.1 * scale,
      forks = 1,
    }, wood, tips)
  end
  tips[#tips + 1] = is_3d and reach(joints[#joints], 0, 0, 4 * scale) or nil
  local autumn = chance(0.15)
  crown(tips, 5 * scale, 0.8, autumn and { "#8a3c14", "#e8a232" } or { "#1f5424", pick({ "#6db33f", "#7fb83a" }) })
end

function trees.pine()
  local height, width = between(38, 48) * scale, between(9, 11.5) * scale
  local light = pick({ "#3f8a52", "#478a6a", "#4f8f45" })
  trunk(0.85 * height, 1.4 * scale, 0, 0, bark("#74492c", "#3f2818"))
  local tiers, lowest = math.random(5, 7), between(0.14, 0.2) * height
  local step = (height - lowest) / (tiers + 0.8)
  for tier = 0, tiers - 1 do
    local y, radius = lowest + tier * step, width * (1 - tier / (tiers + 0.7)) * between(0.93, 1.07)
    cone(0, y, 0, 0, y + 1.8 * step, 0, radius, tier < tiers - 1 and 0.2 * radius or 0, function(x, up, z)
      local out = math.sqrt(x * x + z * z) / radius
      if up >= y + (0.7 - out) * 0.4 * step then
        local lit = 0.35 + 0.75 * out - 0.2 * (up - y) / step + 0.25 * noise(3 * x, 3 * up, 3 * z, 4)
        return "plant", blend("#12351f", light, lit)
      end
    end, { rough = 0.6 * scale })
  end
end

function trees.birch()
  local tips, start = {}, between(0, TURN)
  ---@type Chooser
  local wood = function(x, y, z)
    return "wood", noise(x, 5 * y, z, 4) > 0.42 and "#34302c" or "#ece8dc"
  end
  local joints = trunk(between(34, 42) * scale, 1.1 * scale, 0.3 * scale, 0.7 * scale, wood)
  local count = is_3d and 10 or 8
  for i = 1, count do
    local share = (i - 1) / count
    branch(joints[4 + math.floor(5 * share)], {
      heading = spread(start, i),
      rise = between(0.75, 1.05),
      length = (9.5 - 4 * share) * between(0.85, 1.15) * scale,
      radius = 0.35 * scale,
      forks = 0,
    }, wood, tips)
  end
  tips[#tips + 1] = joints[#joints]
  crown(tips, 3.5 * scale, 1.2, chance(0.25) and { "#a87c18", "#f2d850" } or { "#4a862c", "#b4d95c" })
end

-- A leaf that arches out and droops, with leaflets hanging from its rib.
---@param from Place
---@param heading number
---@param length number
---@param lift number
local function frond(from, heading, length, lift)
  local last, steps = from, round(length)
  for step = 1, steps do
    local along = step / steps
    local out = length * along * (1 - 0.22 * math.abs(lift))
    local at = reach(from, heading, out, length * (lift * along - 0.62 * along * along))
    local width = 1.9 * scale * math.sin(math.pi * along ^ 0.8)
    local rib = { paint = blend("#3d8a30", "#8cc84a", 0.3 * along + 0.5 * lift), over = "empty" }
    local leaflet = { paint = blend("#23662c", rib.paint, 0.4), over = "empty" }
    rod(last.x, last.y, last.z, at.x, at.y, at.z, 0.25 * scale, "plant", rib)
    for side = -1, 1, 2 do
      local tip = is_3d and reach(at, heading + side * 1.3, width, -0.5 * width)
        or reach(at, heading, 0.3 * width, -width)
      if is_3d or step % 3 > 0 then
        rod(at.x, at.y, at.z, tip.x, tip.y, tip.z, 0, "plant", leaflet)
      end
    end
    last = at
  end
end

function trees.palm()
  local height, lean, heading = between(27, 35) * scale, between(4, 10) * scale, spread(between(0, TURN), 0)
  local root = { x = 0, y = 0, z = 0 }
  local top = root
  ---@type Chooser
  local wood = function(_, y)
    return "wood", y // math.max(1, round(scale)) % 3 == 0 and "#6e5030" or "#a07c4e"
  end
  for i = 1, 10 do
    local to = reach(root, heading, lean * (i / 10) ^ 2, height * i / 10)
    limb(top, to, (0.8 + 1.2 / i) * scale, (0.8 + 1.2 / (i + 1)) * scale, wood)
    top = to
  end
  for i = 1, 3 do
    local nut = reach(top, heading + i * TURN / 3, 1.7 * scale, -between(1.2, 2.4) * scale)
    ball(nut.x, nut.y, nut.z, 0.9 * scale, "wood", { paint = "#4a3018" })
  end
  local count = is_3d and 10 or 6
  for i = 1, count do
    local lift = is_3d and 0.25 + 0.9 * i / count or -0.35 + 0.5 * ((i + 1) // 2)
    frond(top, spread(heading, i), between(13, 16) * scale, lift + between(-0.08, 0.08))
  end
end

function trees.willow()
  local wood, tips, start = bark("#6b563a", "#3c2f20"), {}, between(0, TURN)
  local colors = { "#47752c", "#b0cc62" }
  local joints = trunk(between(15, 19) * scale, 2.1 * scale, 1.4 * scale, 0.9 * scale, wood)
  for i = 1, 6 do
    branch(joints[8 + i % 2], {
      heading = spread(start, i),
      rise = 0.55 + 0.15 * i,
      length = between(7, 8.5) * scale,
      radius = 1 * scale,
      forks = 1,
    }, wood, tips)
  end
  crown(tips, 4.6 * scale, 0.6, colors)

  -- Strands hang from the underside of the crown, and leave the trunk clear.
  local middle, far = joints[#joints], round(24 * scale)
  for x = -far, far do
    for z = is_3d and -far or 0, is_3d and far or 0 do
      local out = math.sqrt((x - middle.x) ^ 2 + (z - middle.z) ^ 2) / scale
      if (x + z) % 2 == 0 and out > 5 and chance(is_3d and out / 34 or 0.85) then
        local y = round(12 * scale)
        while y < 2 * far and get(x, y, z) ~= "plant" do
          y = y + 1
        end
        if y < 2 * far then
          local tip = math.max(2 * scale, y - between(0.7, 1.4) * out * scale)
          box(x, tip, z, x, y, z, "plant", { paint = blend(colors[1], colors[2], between(0.1, 0.9)), over = "empty" })
        end
      end
    end
  end
end

function trees.dead()
  local wood, start = bark("#8c7f70", "#4a4038"), between(0, TURN)
  local joints = trunk(between(20, 26) * scale, 1.9 * scale, 0.6 * scale, 1 * scale, wood)
  for i = 1, 5 do
    branch(joints[4 + i], {
      heading = spread(start, i),
      rise = 0.3 + 0.2 * i + between(-0.15, 0.15),
      length = between(6.5, 9) * scale,
      radius = math.max(0, (0.95 - 0.1 * i) * scale - 0.3),
      forks = (i > 1 or chance(0.5)) and (scale < 1 and 1 or 2) or 0,
    }, wood, {})
  end
end

trees[variant]()
prune()
