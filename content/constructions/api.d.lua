---@meta
-- The types of all that a construction may use, for an editor with the Lua language server.
-- docs/construction-programs.md says what each does.

---@alias Chooser fun(x: integer, y: integer, z: integer): string?, string?
---@alias Material string|false|table<string, number>|string[]|Chooser

---@class Options
---@field paint? string
---@field temperature? number
---@field origin? string
---@field over? string
---@field share? number
---@field bottom? number
---@field top? number
---@field intended? boolean
---@field hollow? number|boolean
---@field inside? string
---@field rough? number
---@field open? boolean
---@field stretch? number[]
---@field height? number
---@field end_radius? number

---@type integer, number, string, boolean
size, scale, variant, is_3d = 5, 1, "", true

---@type fun(x: number, y: number, z: number, material: Material, options?: Options)
put = nil
---@type fun(x: number, y: number, z: number, material: Material, options?: Options)
pour = nil
---@type fun(x: number, y: number, z: number, radius: number, material: Material, options?: Options)
ball = nil
---@type fun(x: number, y: number, z: number, radius: number, material: Material, options?: Options)
disc = nil
---@type fun(x1: number, y1: number, z1: number, x2: number, y2: number, z2: number, material: Material, options?: Options)
box = nil
---@type fun(x1: number, y1: number, z1: number, x2: number, y2: number, z2: number, radius: number, material: Material, options?: Options)
rod = nil
---@type fun(x1: number, y1: number, z1: number, x2: number, y2: number, z2: number, radius1: number, radius2: number, material: Material, options?: Options)
cone = nil

---@type fun(x: number, y: number, z: number): string?
get = nil
---@type fun(name: string): boolean
has = nil
---@type fun(low: number, high: number): number
between = nil
---@type fun(odds: number): boolean
chance = nil
---@type fun(list: any[]): any
pick = nil
---@type fun(x: number, y: number, z: number, breadth?: number): number
noise = nil
---@type fun(number: number): integer
round = nil
---@type fun(colour1: string, colour2: string, share: number): string
blend = nil
---@type fun()
prune = nil
---@type fun(is_on?: boolean)
flatten = nil
---@type fun(material: string|false, options?: Options)
footing = nil
