-- What The Powder Toy has and Talus lacks. Calling one says so, by name. A name that ends in a dot
-- stands for the rest of that table.
local inner = ...

---@param reason string
---@param names string
---@return string[]|{reason: string}
local function lack(reason, names)
  local list = {reason = reason}
  for name in names:gmatch("%S+") do
    list[#list + 1] = name
  end
  return list
end

inner.lacks = {
  lack("matter has no gravity of its own, and the world's has three modes",
    "sim.gravityField sim.gravityGrid sim.gravityMask sim.gravityMass sim.gravMap sim.customGravity tpt.set_gravity"),
  lack("walls, fans and wires are ordinary cells",
    [[sim.wallMap sim.elecMap sim.fanVelocityX sim.fanVelocityY
    tpt.get_wallmap tpt.set_wallmap tpt.get_elecmap tpt.set_elecmap]]),
  lack("an automaton is a material with rules",
    "sim.addCustomGol sim.removeCustomGol sim.listCustomGol sim.listDefaultGol sim.golSpeedRatio sim.gspeed"),
  lack("density decides what displaces what", "sim.canMove sim.can_move"),
  lack("the air has no such setting", "sim.convectionMode sim.vorticityCoeff sim.edgeVelocity"),
  lack("all cells move at once", "sim.updateUpTo sim.lastUpdatedID"),
  lack("scripts cannot draw over the picture, or change it",
    [[gfx. graphics. ren. renderer. sim.decoSpace sim.prettyPowders tpt.drawtext tpt.drawpixel tpt.drawline tpt.drawrect
    tpt.fillrect tpt.textwidth tpt.display_mode tpt.decorations_enable tpt.hud tpt.setfire]]),
  lack("the interface is the player's",
    [[ui. tools. sim.decoColor sim.decoColour sim.temperatureScale tpt.active_menu tpt.menu_enabled tpt.num_menus
    tpt.set_console tpt.setdebug tpt.setfpscap tpt.setdrawcap tpt.setwindowsize tpt.get_name tpt.input tpt.confirm
    tpt.message_box tpt.throw_error]]),
  lack("a script has no files, processes or network",
    [[fs. fileSystem. http. socket. platform. plat. bz2. sim.loadSave sim.getSaveID tpt.getscript tpt.get_clipboard
    tpt.set_clipboard tpt.screenshot tpt.record]]),
  lack("Lua 5.4 has `_ENV` instead", "setfenv getfenv"),
}
inner.is_lacking = {} ---@type table<string, boolean>

local is_tolerant = false
inner.register("Only in Talus", "talus.tolerate", "",
  "From then on, a call that [Talus lacks](#not-here) warns once and gives zeros, instead of failing.",
  function() is_tolerant = true end)

---@param name string
---@param reason string
---@return function
local function refusal(name, reason)
  local text = ("Talus has no `%s`: %s"):format(name, reason)
  return function()
    assert(is_tolerant, text .. "; call talus.tolerate() first to go on without it")
    inner.warn(text)
    return 0, 0, 0, 0
  end
end

for _, list in ipairs(inner.lacks) do
  for _, name in ipairs(list) do
    local home = name:match("^(.*)%.$")
    inner.is_lacking[home or name] = not (home and _G[home])
    if home then
      -- Constants are 0, so that a script which only keeps some still loads.
      _G[home] = setmetatable(_G[home] or {}, {__index = function(_, key)
        return tostring(key):find("^%u[%u%d_]+$") and 0 or refusal(name .. tostring(key), list.reason)
      end})
    else
      inner.put(name, refusal(name, list.reason))
    end
  end
end
