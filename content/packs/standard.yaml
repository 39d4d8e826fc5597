# The materials that a world has unless it names another pack. docs/packs.md explains the keys.
materials:
  # Powders
  sand:
    description: Fine, dry grains that pour freely and settle into gentle slopes.
    movement: powder
    color: "#e0bd78"
    grain: 0.3
    density: 1600
    friction: 0.25
    heat_capacity: 0.35
    conductance: 0.01
  stone:
    description: Coarse, heavy gravel that locks into steep heaps. Quenched lava leaves it.
    movement: powder
    color: "#92949b"
    grain: 0.45
    density: 2600
    friction: 0.6
    heat_capacity: 0.5
    conductance: 0.03
  salt:
    description: White crystals that run like sand and slowly vanish in water.
    movement: powder
    color: "#eef0f4"
    grain: 0.15
    density: 1300
    friction: 0.3
    heat_capacity: 0.27
    conductance: 0.01
    reactions:
      - {with: water, chance: 0.013, become: empty}
  gunpowder:
    description: A dark dust that goes up all at once at the touch of a flame.
    movement: powder
    color: "#54566a"
    grain: 0.4
    density: 1500
    friction: 0.35
    heat_capacity: 0.35
    conductance: 0.01
    reactions:
      - {with: fire, chance: 0.9, become: fire}
      - {with: lava, chance: 0.9, become: fire}
  scrap:
    description: Torn pieces of metal, heavy enough to sink through lava.
    movement: powder
    color: "#a9785c"
    grain: 0.55
    density: 7800
    friction: 0.65
    bounce: 0.2
    heat_capacity: 0.85
    conductance: 0.1
  shards:
    description: Splinters of glass that skitter when they land.
    movement: powder
    color: "#b4e4e2"
    grain: 0.5
    density: 2500
    friction: 0.55
    bounce: 0.25
    heat_capacity: 0.5
    conductance: 0.015

  # Liquids
  water:
    description: Runs downhill, finds its level, and puts out fires.
    movement: liquid
    color: "#2f86e0e6"
    grain: 0.06
    density: 1000
    heat_capacity: 1
    conductance: 0.03
  oil:
    description: A slow, amber fuel that floats on water and burns there.
    movement: liquid
    color: "#9a6a1f"
    density: 800
    viscosity: 0.3
    heat_capacity: 0.45
    conductance: 0.008
    reactions:
      - {with: fire, chance: 0.25, become: fire}
      - {with: lava, chance: 0.5, become: fire}
  lava:
    description: Molten rock. It creeps, lights what can burn, and turns water to steam.
    movement: liquid
    color: "#ff5a14"
    emissive: 0.9
    grain: 0.3
    density: 2500
    viscosity: 0.75
    temperature: 1600
    heat_capacity: 0.6
    conductance: 0.03
    reactions:
      - {with: water, chance: 0.7, become: stone, other: steam}
      - {with: ice, chance: 0.2, become: stone, other: water}

  # Gases
  fire:
    description: A brief flame that climbs, spreads through fuel, and leaves smoke.
    movement: gas
    color: "#ffa52e"
    emissive: 1
    grain: 0.5
    density: 0.3
    wander: 0.7
    temperature: 1000
    heat_capacity: 0.3
    conductance: 0.04
    lifetime: 0.4
    remains: smoke
    reactions:
      - {with: water, chance: 0.8, become: empty}
      - {with: ice, chance: 0.1, become: empty, other: water}
  smoke:
    description: What a flame leaves behind. It drifts up and thins to nothing.
    movement: gas
    color: "#6c6a72a0"
    grain: 0.3
    density: 0.85
    wander: 0.4
    heat_capacity: 0.02
    conductance: 0.0005
    lifetime: 3
  steam:
    description: Hot vapour that rises fast and falls again as rain.
    movement: gas
    color: "#d4e2f090"
    grain: 0.2
    density: 0.6
    temperature: 110
    heat_capacity: 0.5
    conductance: 0.02
    lifetime: 6
    remains: water

  # Solids
  wall:
    description: Nothing breaks it, and no heat passes through it.
    movement: static
    color: "#5d6472"
    grain: 0.04
    density: 2500
    heat_capacity: 1
    conductance: 0
  rock:
    description: Bedrock, for cliffs, caves and basins.
    movement: static
    color: "#6e6259"
    grain: 0.25
    density: 2700
    heat_capacity: 0.5
    conductance: 0.03
  metal:
    description: Solid steel, which carries heat faster than anything else.
    movement: static
    color: "#a3b0c0"
    grain: 0.06
    density: 7800
    heat_capacity: 0.85
    conductance: 0.1
  glass:
    description: A clear pane for tanks and windows.
    movement: static
    color: "#a8dde080"
    grain: 0.03
    density: 2500
    heat_capacity: 0.5
    conductance: 0.015
  wood:
    description: Timber to build with. It catches slowly and burns through.
    movement: static
    color: "#8f5b32"
    grain: 0.22
    density: 600
    heat_capacity: 0.3
    conductance: 0.008
    reactions:
      - {with: fire, chance: 0.12, become: fire}
      - {with: lava, chance: 0.1, become: fire}
  ice:
    description: Frozen water, which flame and lava set running again.
    movement: static
    color: "#b5dcfaf0"
    grain: 0.1
    density: 917
    temperature: -20
    heat_capacity: 0.5
    conductance: 0.04
