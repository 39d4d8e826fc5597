# The materials that a world has unless it names another pack. docs/packs.md explains the keys.
materials:
  # Powders
  sand:
    description: Fine, dry grains that pour freely and settle into gentle slopes. It melts to glass.
    movement: powder
    color: "#e0bd78"
    grain: 0.3
    density: 1600
    friction: 0.2
    heat_capacity: 0.35
    conductance: 0.005
    when_hot: {at: 1700, become: lava, sets_as: glass, latent_heat: 60}
    tags: [corrodible]
  stone:
    description: Coarse, heavy gravel that locks into steep heaps. Lava sets as it.
    movement: powder
    color: "#77747a"
    grain: 0.45
    density: 2600
    friction: 0.6
    heat_capacity: 0.5
    conductance: 0.004
    when_hot: {at: 1100, become: lava, latent_heat: 120}
    tags: [corrodible]
  salt:
    description: White crystals that dissolve in water and thaw ice. Boil the brine to get them back.
    movement: powder
    color: "#eef0f4"
    grain: 0.15
    density: 1300
    friction: 0.3
    heat_capacity: 0.27
    conductance: 0.005
    when_hot: {at: 801, become: lava, sets_as: salt, latent_heat: 100}
    reactions:
      dissolve: {with: water, chance: 0.02, become: brine, other: empty}
      thaw: {with: ice, chance: 0.005, become: brine, other: empty, if: temperature > -15}
      thaw_snow: {with: snow, chance: 0.02, become: brine, other: empty, if: temperature > -15}
  gunpowder:
    description: A dark dust that explodes at a flame, a hard blow or a nearby blast.
    movement: powder
    color: "#54566a"
    grain: 0.4
    density: 1500
    friction: 0.35
    heat_capacity: 0.35
    conductance: 0.01
    explodes: {at: 200, pressure: 60, become: fire, temperature: 1700, shock: 40}
    tags: [corrodible]
    reactions:
      catch: {with: fire, chance: 0.5, become: fire}
  scrap:
    description: Torn pieces of metal, heavy enough to sink through lava. Melted, it sets solid.
    movement: powder
    color: "#a9785c"
    grain: 0.55
    density: 7800
    friction: 0.65
    bounce: 0.2
    heat_capacity: 0.85
    conductance: 0.05
    when_hot: {at: 1500, become: lava, sets_as: metal, latent_heat: 200}
    tags: [corrodible]
  shards:
    description: Splinters of glass that skitter when they land.
    movement: powder
    color: "#b4e4e2"
    grain: 0.5
    density: 2500
    friction: 0.55
    bounce: 0.25
    heat_capacity: 0.5
    conductance: 0.008
    when_hot: {at: 1400, become: lava, sets_as: glass, latent_heat: 60}
  snow:
    description: Light, clinging flakes that drift on the wind and float until they thaw.
    movement: powder
    color: "#f2f7ff"
    grain: 0.1
    density: 400
    friction: 0.85
    drag: 0.4
    bounce: 0
    temperature: -10
    heat_capacity: 0.2
    conductance: 0.004
    when_hot: {at: 0, become: water, latent_heat: 80}
  ash:
    description: What wood leaves behind. It is soft and light, and the wind takes it.
    movement: powder
    color: "#8d8a88"
    grain: 0.35
    density: 350
    friction: 0.5
    drag: 0.3
    bounce: 0
    heat_capacity: 0.2
    conductance: 0.002
    tags: [corrodible]
  sawdust:
    description: Broken wood, which floats and burns far faster than a plank.
    movement: powder
    color: "#d1a468"
    grain: 0.4
    density: 450
    friction: 0.7
    drag: 0.15
    bounce: 0
    heat_capacity: 0.3
    conductance: 0.004
    burns: {at: 250, flame: fire, seconds: 0.7, ash: {ash: 0.1}}
    tags: [corrodible]

  # Liquids
  water:
    description: Runs downhill, finds its level, puts out fires, boils and freezes.
    movement: liquid
    color: "#2f86e0e6"
    grain: 0.06
    density: 1000
    heat_capacity: 1
    conductance: 0.02
    when_hot: {at: 100, become: steam, latent_heat: 540}
    when_cold: {at: 0, become: ice}
  brine:
    description: Salt water. It lies under fresh, freezes late, and boils down to its salt.
    movement: liquid
    color: "#3aa4c4e6"
    grain: 0.06
    density: 1200
    heat_capacity: 0.95
    conductance: 0.02
    when_hot: {at: 109, become: salt, releases: steam, latent_heat: 476}
    when_cold: {at: -21, become: salt, releases: snow, latent_heat: 70}
  oil:
    description: A slow, amber fuel that floats on water and burns there.
    movement: liquid
    color: "#9a6a1f"
    density: 800
    viscosity: 0.3
    heat_capacity: 0.45
    conductance: 0.005
    burns: {at: 220, flame: fire, seconds: 0.5, temperature: 1000}
  acid:
    description: Eats rock, metal and wood until it is used up. Glass holds it.
    movement: liquid
    color: "#8be03ce6"
    grain: 0.1
    density: 1100
    viscosity: 0.1
    heat_capacity: 1
    conductance: 0.02
    when_hot: {at: 109, become: smoke, latent_heat: 580, releases: steam}
    reactions:
      eat: {with: corrodible, chance: 0.05, other: empty}
      wear_out: {with: corrodible, chance: 0.02, become: smoke, other: empty}
  lava:
    description: Anything molten. It creeps, lights what can burn, and sets as what it was.
    movement: liquid
    color: "#ff7414"
    emissive: 0.9
    grain: 0.3
    density: 2500
    viscosity: 0.45
    temperature: 1600
    heat_capacity: 0.6
    conductance: 0.015
    when_cold: {at: 950, become: stone}

  # Gases
  fire:
    description: A brief flame that climbs, heats all that it touches, and leaves some smoke.
    movement: gas
    color: "#ff8a24"
    emissive: 1
    grain: 0.3
    density: 0.3
    wander: 0.3
    temperature: 1000
    heat_capacity: 0.3
    conductance: 0.018
    cooling: 0.001
    lifetime: 0.3
    remains: {smoke: 0.3}
    reactions:
      douse: {with: water, chance: 0.5, become: empty}
      swell: {with: empty, chance: 0.2, other: fire, if: temperature > 1300}
  smoke:
    description: What a flame leaves behind. It rides the wind and thins to nothing.
    movement: gas
    color: "#6c6a72a0"
    grain: 0.3
    density: 0.95
    wander: 0.25
    heat_capacity: 0.02
    conductance: 0.0005
    cooling: 0.0002
    lifetime: 3
  steam:
    description: Hot vapour that rises fast, cools to cloud, and bursts a sealed vessel.
    movement: gas
    color: "#d4e2f090"
    grain: 0.2
    density: 0.6
    wander: 0.4
    temperature: 110
    heat_capacity: 0.5
    conductance: 0.01
    cooling: 0.025
    expansion: 1000
    when_cold: {at: 100, become: cloud}
  cloud:
    description: Droplets that hang in the air. Thick cloud rains or snows, and thin cloud dries up.
    movement: gas
    color: "#e4eaf2b0"
    grain: 0.12
    density: 1.2
    wander: 0.1
    heat_capacity: 1
    conductance: 0.01
    cooling: 0.004
    when_hot: {at: 100, become: steam, latent_heat: 540}
    when_cold: {at: 0, become: snow}
    reactions:
      dew_on_solids: {with: static, chance: 0.05, become: water}
      dew_on_powders: {with: powder, chance: 0.05, become: water}
      dew_on_liquids: {with: liquid, chance: 0.01, become: water}
      rain: {with: cloud, if: touching(cloud) >= 3, chance: 0.001, become: water}
      dry: {with: empty, if: touching(empty) >= 3, chance: 0.001, become: empty}
      dry_when_warm: {with: empty, if: touching(empty) >= 3 and temperature > 40, chance: 0.003, become: empty}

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
    description: Bedrock, for cliffs, caves and basins. A close blast chips it into stone.
    movement: static
    color: "#6e6259"
    grain: 0.25
    density: 2700
    heat_capacity: 0.5
    conductance: 0.0015
    when_hot: {at: 1750, become: lava, latent_heat: 120}
    hardness: 24
    debris: stone
    tags: [corrodible]
  metal:
    description: Solid steel, which carries heat fast, glows, and stands up to any blast.
    movement: static
    color: "#a3b0c0"
    grain: 0.06
    density: 7800
    heat_capacity: 0.85
    conductance: 0.05
    when_hot: {at: 1500, become: lava, sets_as: metal, latent_heat: 200}
    hardness: 60
    debris: scrap
    tags: [corrodible]
  glass:
    description: A clear pane for tanks and windows. Acid cannot touch it, but it shatters easily.
    movement: static
    color: "#a8dde080"
    grain: 0.03
    density: 2500
    heat_capacity: 0.5
    conductance: 0.008
    when_hot: {at: 1400, become: lava, sets_as: glass, latent_heat: 60}
    hardness: 6
    debris: shards
  wood:
    description: Timber to build with. It catches slowly and burns through, where there is air.
    movement: static
    color: "#8f5b32"
    grain: 0.22
    density: 600
    heat_capacity: 0.3
    conductance: 0.003
    burns: {at: 300, flame: fire, seconds: 1.5, temperature: 950, ash: {ash: 0.12}}
    hardness: 14
    debris: sawdust
    tags: [corrodible]
  plant:
    description: Leaves that grow into any water they touch, and burn in a flash.
    movement: static
    color: "#3f9a3c"
    grain: 0.45
    density: 700
    heat_capacity: 0.4
    conductance: 0.01
    burns: {at: 250, flame: fire, seconds: 0.6, temperature: 950, ash: {ash: 0.03}}
    hardness: 5
    debris: sawdust
    tags: [corrodible]
    reactions:
      grow: {with: water, chance: 0.02, other: plant, if: temperature > 4 and temperature < 50}
  ice:
    description: Frozen water, which keeps a drink at zero until the last of it has gone.
    movement: static
    color: "#b5dcfaf0"
    grain: 0.1
    density: 917
    temperature: -20
    heat_capacity: 0.5
    conductance: 0.025
    when_hot: {at: 0, become: water, latent_heat: 80}
    hardness: 5
    debris: snow
  clone:
    description: Copies the first loose matter to touch it, for ever. Buried, it erupts.
    movement: static
    color: "#d8c84a"
    grain: 0.08
    heat_capacity: 1
    conductance: 0
    reactions:
      copy: {do: clone, chance: 0.25, pressure: 200}
