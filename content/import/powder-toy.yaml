# How The Powder Toy's elements and walls become materials of the `standard` pack.
# Elements go by identifier, without DEFAULT_PT_.

# Each material, and the elements that it truly matches.
elements:
  rock: [ROCK]
  glass: [GLAS]
  crystal: [QRTZ]
  wood: [WOOD]
  ice: [ICEI, RIME]
  coal: [COAL]
  wax: [WAX]
  diamond: [DMND]
  sponge: [SPNG]
  insulator: [INSL]
  metal: [METL, BMTL, SPRK]
  iron: [IRON]
  gold: [GOLD]
  tungsten: [TUNG]
  mercury: [MERC]
  sand: [SAND]
  stone: [STNE]
  salt: [SALT]
  scrap: [BRMT]
  shards: [BGLA]
  crystal_dust: [PQRT]
  snow: [SNOW]
  sawdust: [SAWD]
  broken_coal: [BCOL]
  dust: [DUST]
  ember: [EMBR]
  water: [WATR, DSTW]
  brine: [SLTW]
  oil: [OIL, DESL]
  lava: [LAVA]
  molten_wax: [MWAX]
  glow: [GLOW]
  fire: [FIRE]
  cold_fire: [HFLM]
  smoke: [SMKE]
  steam: [WTRV]
  cloud: [FOG]
  propane: [GAS]
  neon: [NBLE]
  plasma: [PLSM]
  clay: [CLST]
  mud: [PSTE]
  brick: [BRCK]
  rubble: [CNCT]
  acid: [ACID]
  lye: [BASE]
  soap: [SOAP]
  hydrogen: [H2]
  oxygen: [O2]
  liquid_oxygen: [LO2]
  co2: [CO2]
  dry_ice: [DRIC]
  liquid_nitrogen: [LNTG]
  sodium: [RBDM]
  thermite: [THRM]
  gunpowder: [GUNP]
  fuse: [FUSE, IGNT]
  tnt: [BANG]
  c4: [PLEX]
  nitro: [NITR]
  bomb: [BOMB]
  firework: [FIRW, FWRK]
  antimatter: [AMTR]
  plant: [PLNT]
  seed: [SEED]
  vine: [VINE]
  yeast: [YEST]
  virus: [VIRS]
  battery: [BTRY]
  p_silicon: [PSCN]
  n_silicon: [NSCN]
  switch: [SWCH]
  heat_sensor: [TSNS]
  pressure_sensor: [PSNS]
  clone: [CLNE, BCLN]
  void: [VOID]
  light: [PHOT]
  neutron: [NEUT]
  uranium: [URAN]
  plutonium: [PLUT]

# Each material, and the elements of which it is only the nearest. The import reports these.
# A machine that Talus has no part for becomes something inert, so that what it held stays put.
near:
  wall: [SHLD1, SHLD2, SHLD3, SHLD4, SPAWN, SPAWN2, PUMP, GPMP, PRTO, WHOL, NWHL,
    RPEL, ACEL, DCEL, CONV, STOR, "116"]
  rock: [GOO, PSTS, RSSS, BIZRS, ISZS]
  glass: [FILT, INVIS]
  lamp: [LCRY]
  ice: [NICE]
  insulator: [HSWC, DTEC, LDTC, LSNS, VSNS, WIFI, EMP, FRAY, ARAY, CRAY, DRAY,
    PIPE, PPIP, PSTN, FRME]
  metal: [HEAC, NTCT, PTCT, INWR, INST, ETRD, WIRE, DLAY, TESC]
  gold: [PTNM]
  tungsten: [TTAN, VIBR]
  sand: [SLCN]
  scrap: [BREC, BVBR]
  snow: [FRZZ]
  ash: [DYST, ANAR, GRAV]
  water: [CBNW, DEUT, FRZW]
  glow: [BIZR, ISOZ, EXOT]
  tar: [GEL, RSST]
  smoke: [MORT, WARP]
  neon: [BOYL, BIZRG, RFRG]
  liquid_nitrogen: [RFGL]
  plasma: [THDR, LIGH]
  brick: [CRMC]
  chlorine: [CAUS]
  sodium: [LRBD, LITH]
  gunpowder: [FSEP]
  c4: [C5]
  bomb: [DEST, DMG, GBMB]
  antimatter: [SING]
  moss: [LIFE, LOVE, LOLZ]
  termite: [STKM, STKM2, FIGH]
  virus: [VRSS, VRSG]
  clone: [PCLN, PBCN]
  void: [BHOL, NBHL, PVOD, PRTI]
  light: [ELEC, BRAY, TRON, GRVT]
  neutron: [PROT]
  uranium: [POLO]

# These are a passing state of another element, which their `ctype` field names. They become what
# that element does, or failing that what they do above.
states: [SPRK]

# The `ctype` of these names their origin: what a melt sets as, or what a clone copies. A particle
# becomes `idle` if that element has no match, or if its `life` is too low for it to be switched on.
# A blank clone in its place would flood the world with whatever touched it first.
# PCLN and PBCN stay on once they are switched on, so they are nearer to `clone` than `powered_clone`.
origins:
  LAVA: {}
  CLNE: {idle: wall}
  BCLN: {idle: wall}
  PCLN: {idle: wall, life: 10}
  PBCN: {idle: wall, life: 10}

# `ids` are the wall's number, then the numbers that old saves use for it. A fan has no match,
# because matter crosses it freely and its direction is not read.
walls:
  conductive wall: {ids: [1, 122], near: wall}
  powered wall: {ids: [2, 123], near: wall}
  detector: {ids: [3, 124]}
  streamline: {ids: [4, 125]}
  fan: {ids: [5, 127, 255]}
  liquid filter: {ids: [6, 128], material: liquid_filter}
  absorber: {ids: [7, 129], material: void}
  plain wall: {ids: [8, 131], material: wall}
  air-only wall: {ids: [9, 132], near: wall}
  powder filter: {ids: [10, 133], material: powder_filter}
  conductor: {ids: [11, 134]}
  e-hole: {ids: [12, 135]}
  gas filter: {ids: [13, 140], material: gas_filter}
  gravity shield: {ids: [14, 142]}
  energy-only wall: {ids: [15, 145], near: wall}
  air blocker: {ids: [16]}
  stasis: {ids: [18]}

# The rest is for old files. A version is [major, minor].

# From this version on, a file's palette names every element in it.
palette_complete_since: [98, 0]

# Before that, a number missing from the palette is one of these ids. Each row counts up from
# `first`, and holds for files of version `since` and later.
ids:
  - {first: 1, names: [DUST, WATR, OIL, FIRE, STNE, LAVA, GUNP, NITR, CLNE]}
  - {first: 10, names: [GAS, PLEX, GOO, ICEI, METL, SPRK, SNOW, WOOD, NEUT, PLUT]}
  - {first: 20, names: [PLNT, ACID, VOID, WTRV, CNCT, DSTW, SALT, SLTW, DMND, BMTL]}
  - {first: 30, names: [BRMT, PHOT, URAN, WAX, MWAX, PSCN, NSCN, LNTG, INSL, BHOL]}
  - {first: 40, names: [WHOL, RBDM, LRBD, NTCT, SAND, GLAS, PTCT, BGLA, THDR, PLSM]}
  - {first: 50, names: [ETRD, NICE, NBLE, BTRY, LCRY, STKM, SWCH, SMKE, DESL, COAL]}
  - {first: 60, names: [LO2, O2, INWR, YEST, DYST, THRM, GLOW, BRCK, HFLM, FIRW]}
  - {first: 70, names: [FUSE, FSEP, AMTR, BCOL, PCLN, HSWC, IRON, MORT, LIFE, DLAY]}
  - {first: 80, names: [CO2, DRIC, CBNW, STOR, PVOD, CONV, CAUS, LIGH, TESC, DEST]}
  - {first: 90, names: [SPNG, RIME, FOG, BCLN, LOVE, DEUT, WARP, PUMP, FWRK, PIPE]}
  - {first: 100, names: [FRZZ, FRZW, GRAV, BIZR, BIZRG, BIZRS, INST, ISOZ, ISZS, PRTI]}
  - {first: 110, names: [PRTO, PSTE, PSTS, ANAR, VINE, INVIS, "116", SPAWN2, SPAWN, SHLD1]}
  - {first: 120, names: [SHLD2, SHLD3, SHLD4, LOLZ, WIFI, FILT, ARAY, BRAY, STKM2, BOMB]}
  - {first: 130, names: [C5, SING, QRTZ, PQRT, EMP, BREC, ELEC, ACEL, DCEL, BANG]}
  - {first: 140, names: [IGNT, BOYL, GEL, TRON]}
  - {first: 144, since: [79, 0], names: [TTAN]}
  - {first: 145, since: [80, 0], names: [EXOT]}
  - {first: 147, names: [EMBR, H2, SOAP]}
  - {first: 150, names: [NBHL, NWHL, MERC, PBCN, GPMP, CLST, WIRE, GBMB, FIGH, FRAY, RPEL]}
  - {first: 161, since: [81, 7], names: [PPIP]}
  - {first: 162, since: [83, 0], names: [DTEC]}
  - {first: 163, since: [83, 4], names: [DMG]}
  - {first: 164, since: [84, 0], names: [TSNS, VIBR, BVBR]}
  - {first: 167, since: [86, 0], names: [CRAY, PSTN, FRME]}
  - {first: 170, since: [87, 1], names: [GOLD, TUNG, PSNS]}
  - {first: 173, since: [89, 0], names: [PROT, VIRS, VRSS, VRSG]}
  - {first: 177, since: [90, 0], names: [GRVT, DRAY]}
  - {first: 179, since: [91, 0], names: [CRMC]}
  - {first: 180, since: [92, 0], names: [HEAC, SAWD, POLO, RFRG, RFGL, LSNS]}
  - {first: 186, since: [94, 0], names: [LDTC]}
  - {first: 187, since: [96, 0], names: [SLCN, PTNM, VSNS, ROCK, LITH]}
  - {first: 192, since: [98, 0], names: [RSST, RSSS, BASE, SEED]}

# Identifiers that palettes used up to and including a version.
renamed:
  TUGN: {to: TUNG, until: [87, 1]}
  REPL: {to: RPEL, until: [90, 1]}
  E180: {to: HEAC, until: [92, 0]}
  E181: {to: SAWD, until: [92, 0]}
  E182: {to: POLO, until: [92, 0]}
  RAYT: {to: LDTC, until: [93, 3]}

# Particles that The Powder Toy reads as another element in files before a version, when their
# `life` and `tmp` fields are at least these.
reread:
  BOMB: {as: EMBR, before: [81, 0], tmp: 1}
  DUST: {as: EMBR, before: [81, 0], life: 1}
  FIRW: {as: EMBR, before: [81, 0], tmp: 2}
