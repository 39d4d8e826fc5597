-- The Powder Toy's scripts were written for Lua 5.1 with its `bit` library. This gives them what 5.4
-- has dropped or renamed.
local inner = ...
local floor, random, randomseed = math.floor, math.random, math.randomseed

unpack, loadstring = table.unpack, load
math.atan2, math.mod = math.atan, math.fmod
math.pow = function(base, power) return base ^ power end
math.log10 = function(value) return math.log(value, 10) end
string.gfind = string.gmatch
table.getn = function(list) return #list end

---@param list table
---@return number
function table.maxn(list)
  local most = 0
  for key in next, list do
    most = type(key) == "number" and math.max(most, key) or most
  end
  return most
end

---@param least number?
---@param most number?
---@return number
function math.random(least, most)
  if most then
    return random(floor(least), floor(most))
  end
  return least and random(floor(least)) or random()
end

-- With no seed, Lua would take one from the clock.
---@param seed number?
function math.randomseed(seed)
  randomseed(floor(seed or sim.randomSeed()))
end

---@param value number
---@return integer signed, of 32 bits
local function tobit(value)
  return ((floor(value) & 0xFFFFFFFF) ~ 0x80000000) - 0x80000000
end

---@param operation fun(left: integer, right: integer): integer
---@return fun(...: number): integer
local function folding(operation)
  ---@param left number
  ---@param right number?
  ---@param ... number
  ---@return integer
  local function fold(left, right, ...)
    return right and fold(operation(floor(left), floor(right)), ...) or tobit(left)
  end
  return fold
end

bit = {
  tobit = tobit,
  band = folding(function(left, right) return left & right end),
  bor = folding(function(left, right) return left | right end),
  bxor = folding(function(left, right) return left ~ right end),
  lshift = folding(function(value, count) return value << (count & 31) end),
  rshift = folding(function(value, count) return (value & 0xFFFFFFFF) >> (count & 31) end),
  arshift = folding(function(value, count) return tobit(value) // (1 << (count & 31)) end),
  rol = folding(function(value, count) return value << (count & 31) | (value & 0xFFFFFFFF) >> (-count & 31) end),
  ror = folding(function(value, count) return value << (-count & 31) | (value & 0xFFFFFFFF) >> (count & 31) end),
  bnot = function(value) return ~tobit(value) end,
  tohex = function(value, digits) return ("%08x"):format(tobit(value) & 0xFFFFFFFF):sub(-(digits or 8)) end,
}

-- A script's clocks run with the world, so that it does the same each time.
local add = inner.section("The world")
add("os.clock", "", "Simulated seconds, as is `socket.getTime`.", function() return talus.step() / 240 end)
add("os.time", "", "The same, whole, plus the world's seed.",
  function() return talus.step() // 240 + (sim.randomSeed() & 0x7FFFFFFF) end)
socket = {getTime = os.clock, gettime = os.clock}
