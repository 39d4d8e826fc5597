-- title: Igloo
-- description: A dome of ice blocks with a tunnel for a door. It melts.

local radius = round(between(11, 13) * scale)
local wall = math.max(2, round((is_3d and 1.7 or 2.2) * scale))
local course = math.max(3, round(2.8 * scale)) -- of blocks
local arch, porch = (is_3d and 0.42 or 0.48) * radius, radius + round(between(3.5, 5) * scale)

-- The tunnel faces the front, or in 2D the right.
local door_x, door_z = is_3d and 0 or 1, is_3d and 1 or 0

---@param row number
---@param block number
---@param is_joint boolean
---@return string, string
local function ice(row, block, is_joint)
  return "ice", is_joint and "#9cc0e0" or blend("#d6e9fa", "#ffffff", 0.6 + noise(9 * row // 1, 9 * block // 1, 0, 4))
end

---@type Chooser
local dome = function(x, y, z)
  local out = math.sqrt(x * x + z * z)
  local up = math.atan(y, out) * radius / course
  local row = math.floor(up)
  local count = math.max(1, round(math.cos((row + 0.5) * course / radius) * radius * 3 / course))
  local along = (math.atan(z, x) / (2 * math.pi) + 1) * count + row / 2
  local is_joint = up % 1 * course > course - 0.9 or is_3d and along % 1 * 2 * math.pi * out / count < 0.9
  return ice(row, math.floor(along), is_joint)
end

---@type Chooser
local tunnel = function(x, y, z)
  local along = porch - x * door_x - z * door_z
  return ice(along // course, y // course, along % course == course - 1)
end

local end_x, end_z = porch * door_x, porch * door_z
cone(0, 1, 0, end_x, 1, end_z, arch + 1, arch + 1, tunnel, { bottom = 0 })
ball(0, 0, 0, radius, dome, { hollow = wall, bottom = 0 })
cone(0, 1, 0, end_x, 1, end_z, arch + 1 - wall, arch + 1 - wall, "empty", { bottom = 1 })

-- A floor, and a bench to sleep on with a fur over it.
local inner = radius - wall
box(-radius, 0, -radius, porch, 0, porch, function(x, y, z)
  return get(x, y, z) and "ice", "#e8f2fc"
end)
local bench = round(1.8 * scale)
local near_x, near_z = is_3d and inner or -0.2 * inner, is_3d and -0.3 * inner or 0
box(-inner, 1, -inner, near_x, bench, near_z, function(x, y, z)
  return get(x, y, z) == "empty" and "ice" or nil, "#e8f2fc"
end)
box(-inner, bench + 1, -inner, near_x, bench + math.max(1, round(0.6 * scale)), near_z, function(x, y, z)
  return get(x, y, z) == "empty" and "sponge" or nil, "#7a5436"
end, { temperature = 0 })
