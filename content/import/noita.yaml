# Noita's mods name the game's own materials and tags, which they do not define. These stand in.

# A material of `standard`, and the game's names that simply mean it.
same:
  empty: [air]
  water: [water]
  brine: [water_salt]
  lava: [lava]
  fire: [fire, flame]
  smoke: [smoke]
  steam: [steam]
  cloud: [cloud]
  oil: [oil]
  acid: [acid]
  alcohol: [alcohol]
  sand: [sand]
  soil: [soil]
  mud: [mud]
  salt: [salt]
  snow: [snow]
  ice: [ice, ice_static]
  rock: [rock_static]
  wood: [wood, wood_static]
  glass: [glass, glass_static]
  shards: [glass_broken]
  metal: [steel, steel_static]
  gold: [gold]
  diamond: [diamond]
  broken_coal: [coal]
  coal: [coal_static]
  gunpowder: [gunpowder]
  cement: [cement]
  concrete: [concrete_static]
  sodium: [sodium]
  wax: [wax]
  molten_wax: [wax_molten]
  moss: [moss]
  vine: [vine]
  fungus: [fungi]
  plant: [plant_material]

# Any other name gets a material of its own, from the first row that has a part of that name. It is
# its own so that a mod's reaction with a potion does not happen in all water.
like:
  - {parts: [_gas, vapour, smoke, steam, cloud], like: smoke}
  - {parts: [gunpowder], like: gunpowder}
  - {parts: [liquid_fire], like: oil, color: "#ff8a24"}
  - {parts: [molten], like: lava}
  - {parts: [sandstone], like: sandstone}
  - {parts: [brick], like: brick}
  - {parts: [rock], like: rock}
  - {parts: [sand, powder, soil, dust], like: sand}
  - {parts: [lava], like: lava}
  - {parts: [fire, flame, spark, plasma], like: fire}
  - {parts: [meat, cheese], like: sponge, color: "#b8605a"}
  - {parts: [juice, urine], like: water, color: "#d0b030e0"}
  - {parts: [ice, frozen], like: ice}
  - {parts: [wood, bone, plastic], like: wood}
  - {parts: [glass, crystal], like: glass}
  - {parts: [steel, metal, aluminium, brass, copper, silver], like: metal}
  - {parts: [_static, box2d], like: rock}
  - {parts: [magic_liquid, material_], like: water, color: "#c060e0e0"}
  - {parts: [blood], like: water, color: "#901010f0"}
  - {parts: [radioactive, poison, toxic], like: water, color: "#90e020e8"}
  - {parts: [slime, pus, vomit, glue, honey], like: tar, color: "#b070b0"}
  - {parts: [liquid, water, swamp], like: water, color: "#5090a0e0"}
  - {parts: [grass, plant, moss, fung, root], like: plant}
  - {parts: [snow], like: snow}

# The game's tags, and what has them: materials of `standard`, or names as above.
tags:
  fire: [fire]
  fire_strong: [plasma]
  lava: [lava]
  acid: [acid]
  blood: [blood]
  meat: [meat]
  slime: [slime]
  radioactive: [radioactive_liquid]
  water: [water, brine]
  liquid: [water, brine, oil, alcohol, acid, lava]
  gas: [smoke, steam, cloud]
  static: [rock, brick, wood, ice, concrete]
  solid: [rock, brick, wood, ice, metal]
  earth: [soil, rock, sand]
  sand_ground: [sand, soil]
  frozen: [ice, snow]
  plant: [plant, moss, vine]
  fungus: [fungus]
  burnable: [wood, coal, oil, plant]
  meltable_metal: [metal, iron, gold]
  corrodible: [rock, sand, soil, wood, metal]

# Attributes that change what matter does in the game, and have no match. An import lists those that
# a mod sets.
unmatched:
  - on_fire
  - on_fire_convert_to_material
  - on_fire_flame_material
  - on_fire_smoke_material
  - generates_smoke
  - electrical_conductivity
  - durability
  - solid_break_to_type
  - liquid_sticks_to_ceiling
  - status_effects
