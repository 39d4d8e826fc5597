# How NXSand's numbers become materials of the `nxsand` pack. A row has the material, and then
# NXSand's name for it if that is another.

# A slot's cells, by id.
cells:
  1: [sand]
  2: [water]
  3: [fire]
  4: [smoke]
  5: [wall]
  6: [acid]
  7: [plant]
  8: [lava]
  9: [stone]
  10: [oil]
  11: [ice]
  12: [steam]
  13: [glass]
  14: [wood]
  15: [metal]
  16: [gunpowder]
  17: [salt]
  18: [ember]
  19: [flower]
  20: [coal]
  21: [tnt]
  22: [brick]

# A stamp's types. They bear The Powder Toy's names, but not its numbers.
types:
  1: [sand, DUST]
  2: [water, WATR]
  3: [oil, OIL]
  4: [sand, SAND]
  5: [smoke, SMKE]
  6: [fire, FIRE]
  8: [tnt, TNT]
  17: [ice, ICEI]
  22: [stone, BRMT]
  23: [stone, STNE]
  27: [coal, COAL]
  28: [metal, BMTL]
  34: [plant, PLNT]
  37: [lava, LAVA]
  52: [glass, GLAS]
  62: [gunpowder, GUNP]
  63: [steam, STEM]
  64: [water, DSTW]
  65: [water, SLTW]
  95: [salt, SALT]
  146: [acid, ACID]
  191: [wood, WOOD]

# A physics.json is known by a key that begins with one of these and `_`, as fire_speed does.
physics: [fire, ember, smoke, water, acid, plant, lava, oil, ice, sand, gunpowder, metal, wood, salt,
  coal, tnt, brick]
