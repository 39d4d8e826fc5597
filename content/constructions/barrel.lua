-- title: Barrel
-- description: A steel drum of oil, or a wooden keg of gunpowder with a fuse.
-- variants: oil drum, powder keg

local function oil_drum()
  local radius, height = round(5 * scale), round(between(14, 16) * scale)
  local color = pick({ "#b8322a", "#2a5fa8", "#2f7a46", "#d9a521", "#d4641e" })
  local band = pick({ "#ece6d6", "#26282c", color })
  local low, high = round(height / 3), height - 1 - round(height / 3)
  local ribs = { 0, low, high, height - 1 }

  for _, y in ipairs(ribs) do
    disc(0, y, 0, radius + 1, "metal", { paint = blend(color, "#000000", 0.3) })
  end
  disc(0, 0, 0, radius, function(x, y, z)
    local worn = noise(x, y, z, 4) - y / height > 0.3
    return "metal", worn and "#7a4526" or y > low and y < high and band or color
  end, { height = height, hollow = math.max(1, round(0.8 * scale)) })
  disc(0, height, 0, radius + 1, function(x, _, z)
    return x * x + z * z > radius * radius and "metal" or nil
  end, { paint = blend(color, "#ffffff", 0.15) })
  disc(radius / 2, height, 0, 0.6 * scale, "metal")
  pour(0, round(height * between(0.7, 0.8)), 0, "oil")
end

local function powder_keg()
  local radius, height = between(5.5, 6.5) * scale, round(between(13, 15) * scale)
  local wall = math.max(1, round(1.1 * scale))
  local timber = pick({ "#96622f", "#7d4f2a", "#a8763e" })
  local hoops = {}
  for _, share in ipairs({ 0.08, 0.3 }) do
    for y = round(share * height), round(share * height) + math.max(0, round(0.6 * scale) - 1) do
      hoops[y], hoops[height - 1 - y] = true, true
    end
  end

  ---@param y integer
  ---@return number
  local function girth(y)
    return radius * (1 - 0.22 * (2 * y / (height - 1) - 1) ^ 2)
  end

  for y = 0, height - 1 do
    disc(0, y, 0, girth(y) + (hoops[y] and not is_3d and 1 or 0), function(x, _, z)
      if hoops[y] then
        return "iron", "#3c4248"
      end
      local stave = y == height - 1 and x // 2 or math.floor(math.atan(z, x) * radius / 2)
      return "wood", blend(timber, "#3a2210", stave % 2 * 0.25)
    end)
  end
  for y = wall, height - 1 - wall do
    disc(0, y, 0, girth(y) - wall - 0.5, "gunpowder")
  end

  local lean, top = pick({ -1, 1 }) * between(2, 4) * scale, height + 2 * scale
  rod(0, height - 1 - wall, 0, 0, top, 0, 0, "fuse", { paint = "#d9c9a0" })
  rod(0, top, 0, lean, top + 2 * scale, 0, 0, "fuse", { paint = "#d9c9a0" })
end

if variant == "oil drum" then
  oil_drum()
else
  powder_keg()
end
