-- For scripts/lint. Each kind of Lua program has its own globals.
std = "lua54"
max_line_length = 120

-- Scripts are the usual kind, so their globals are known wherever a folder has none of its own.
local script = {
  "sim", "simulation", "elem", "elements", "event", "evt", "ui", "interface", "tpt", "talus",
  "unpack", "loadstring", "bit", "socket",
}
read_globals = script
files["content/scripts"] = { globals = { "math", "string", "table", (table.unpack or unpack)(script) } }

local construction = {
  "size", "scale", "variant", "is_3d",
  "put", "box", "ball", "disc", "rod", "cone", "pour", "prune",
  "get", "has", "between", "chance", "pick", "noise", "round", "blend", "flatten", "footing",
}
files["content/constructions"] = { read_globals = construction }
files["tests/formats/sources/construction.lua"] = { read_globals = construction }
files["content/constructions/api.d.lua"] = { globals = construction, max_comment_line_length = false }
