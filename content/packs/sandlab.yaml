# The 18 materials of Sandlab: pair reactions and lifetimes, with no heat. docs/other-packs.md says
# how its figures map to these. A density is Sandlab's 0 to 9 in thirds of water's.
materials:
  wall:
    description: Holds everything, and nothing harms it.
    group: Solids
    movement: static
    color: "#525a6b"
    grain: 0.04
    density: 3000
  stone:
    description: What lava becomes when it is quenched. It stays where it sets.
    group: Solids
    movement: static
    color: "#79808c"
    surface: smooth
    texture: craggy
    grain: 0.25
    density: 2667
  metal:
    description: Stands up to fire and lava, but not to acid.
    group: Solids
    movement: static
    color: "#b9c2ce"
    texture: brushed
    gloss: 0.65
    metallic: 1
    grain: 0.06
    density: 3000
  wood:
    description: A slow, steady fuel. Each cell that catches renews the flame that lit it.
    group: Solids
    movement: static
    color: "#6b4423"
    surface: smooth
    texture: fibrous
    grain: 0.22
    density: 2333
    reactions:
      burn: {with: fire, chance: 0.12, become: fire, other: fire}
  plant:
    description: Creeps through any water that it touches, and burns quickly.
    group: Solids
    movement: static
    color: "#43b04a"
    surface: smooth
    texture: leafy
    grain: 0.4
    density: 2000
    reactions:
      burn: {with: fire, chance: 0.35, become: fire, other: fire}
      grow: {do: spread, with: water, chance: 0.02}
  ice:
    description: Freezes the water round it. Only fire and lava melt it.
    group: Solids
    movement: static
    color: "#a8e4ec"
    surface: smooth
    gloss: 0.85
    grain: 0.1
    density: 1333
    reactions:
      freeze: {do: spread, with: water, chance: 0.04}
      melt: {with: fire, chance: 0.6, become: water, other: steam}

  sand:
    description: Pours, heaps and reacts with nothing. It sinks in water and floats on lava.
    group: Powders
    movement: powder
    color: "#e8c87a"
    density: 1667
  salt:
    description: Vanishes in water, and leaves the water as it was.
    group: Powders
    movement: powder
    color: "#f2f4f7"
    grain: 0.15
    density: 1667
    reactions:
      dissolve: {with: water, chance: 0.08, become: empty}
  ash:
    description: A light, soft dust that cannot burn, so it makes a firebreak.
    group: Powders
    movement: powder
    color: "#5e5a57"
    density: 1333
    friction: 0.5
    drag: 0.3
  gunpowder:
    description: Flashes into flame from grain to grain. It makes no blast.
    group: Powders
    movement: powder
    color: "#44474c"
    grain: 0.4
    density: 1667
    reactions:
      burn: {with: fire or lava, chance: 0.85, become: fire, other: fire}
  seed:
    description: Lies still until it is wet, then drinks and takes root.
    group: Powders
    movement: powder
    color: "#b4d96a"
    density: 1333
    reactions:
      sprout: {with: water, chance: 0.06, become: plant, other: empty}

  water:
    description: Finds its level, puts out fire and sets lava, and goes up as steam for it.
    group: Liquids
    movement: liquid
    color: "#2e6fd9"
    density: 1000
    reactions:
      douse: {with: fire, chance: 0.9, become: steam, other: steam}
      quench: {with: lava, chance: 0.7, become: steam, other: stone}
  oil:
    description: Floats on every other liquid, and a flame races across it.
    group: Liquids
    movement: liquid
    color: "#4a3520"
    density: 667
    viscosity: 0.15
    reactions:
      burn: {with: fire, chance: 0.5, become: fire, other: fire}
  acid:
    description: Eats metal, stone and wood without being used up. Water boils it away.
    group: Liquids
    movement: liquid
    color: "#8cff2e"
    emissive: 1.1 / 3
    density: 1000
    reactions:
      eat_metal: {do: absorb, with: metal, chance: 0.25}
      eat_stone: {do: absorb, with: stone, chance: 0.15}
      eat_wood: {do: absorb, with: wood, chance: 0.3}
      boil: {with: water, chance: 0.5, become: steam, other: steam}
  lava:
    description: Heavy and slow. It lights every fuel, and never cools unless water or ice sets it.
    group: Liquids
    movement: liquid
    color: "#ff5a0a"
    texture: crusted
    gloss: 0.3
    emissive: 2.6 / 3
    grain: 0.3
    density: 2000
    viscosity: 0.3
    reactions:
      light_wood: {with: wood, chance: 0.4, other: fire}
      light_plant: {with: plant, chance: 0.6, other: fire}
      light_oil: {with: oil, chance: 0.7, other: fire}
      melt_ice: {with: ice, chance: 0.9, become: stone, other: water}

  fire:
    description: Climbs for under a second, and lives on only by finding fuel.
    group: Gases
    movement: gas
    color: "#ff7a18"
    emissive: 1
    grain: 0.3
    density: 0.6
    lifetime: 45 / 60
    # A free flame would be gone before its fuel had rolled more than once or twice.
    variants:
      - {if: touching(wood or plant or oil), movement: static}
  steam:
    description: Rises from doused fire and quenched lava, and never comes back as rain.
    group: Gases
    movement: gas
    color: "#d6e2eab0"
    density: 0.6
    lifetime: 160 / 60
  smoke:
    description: A harmless dark cloud that rises and is gone in two seconds.
    group: Gases
    movement: gas
    color: "#4c5058"
    grain: 0.3
    density: 0.6
    lifetime: 120 / 60
