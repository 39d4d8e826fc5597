# The materials that a world has unless it names another pack. docs/materials.md is a tour of them,
# and docs/packs.md and docs/rules.md explain the keys.
#
# Sand, water, oil, rock and wall fill whole worlds, so they have no rules: a reaction is written on
# the rarer of its two materials. Give a new material one of these tags to join in:
#
#   corrodible   acid eats it                     conductor    a spark may stand in its place
#   fuel         oxygen makes it blaze            silicon      it works a switch
#   igniter      it lights fuses and gases        transparent  light crosses it
#   explosive    a spark or a fuse sets it off    shiny        light bounces off it
#   living       poisons and frost kill it        stony        moss grows on it
#   leafy        it turns CO2 into oxygen         woody        fungus and termites eat it
#   wet          it rusts iron and sets cement    inert        virus and antimatter spare it
tunables:
  growth: {default: 1, range: [0, 10], group: Nature, description: How fast living things grow and spread.}
  rainfall: {default: 1, range: [0, 20], group: Nature, description: How readily thick cloud rains.}
  corrosion: {default: 1, range: [0, 10], group: Nature, description: How fast acid eats and iron rusts.}
  blast: {default: 1, range: [0.1, 4], group: Explosives, description: "The strength of TNT, C-4 and nitroglycerin."}
  fan_speed: {default: 1, range: [0, 3], group: Machines, description: How hard fans blow and throw.}
  sensor_heat: {default: 100, range: [-200, 2000], step: 10, group: Machines, description: The °C above which a heat sensor sparks.}
  sensor_pressure: {default: 5, range: [1, 500], step: 1, group: Machines, description: The bar above which a pressure sensor sparks.}
  reactivity: {default: 1, range: [0, 2], group: Radiation, description: How often a neutron splits what it hits.}

materials:
  # ---- Powders ----
  sand:
    description: Fine, dry grains that pour freely and settle into gentle slopes. It melts to glass.
    group: Powders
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
    group: Powders
    movement: powder
    color: "#77747a"
    grain: 0.45
    density: 2600
    friction: 0.6
    heat_capacity: 0.5
    conductance: 0.004
    when_hot: {at: 1100, become: lava, latent_heat: 120}
    tags: [corrodible, stony]
  salt:
    description: White crystals that dissolve in water and thaw ice. Boil the brine to get them back.
    group: Powders
    movement: powder
    color: "#eef0f4"
    gloss: 0.65
    grain: 0.15
    density: 1300
    friction: 0.3
    heat_capacity: 0.27
    conductance: 0.005
    when_hot: {at: 801, become: lava, sets_as: salt, latent_heat: 100}
    reactions:
      dissolve: {with: water, chance: 0.02, become: brine, other: empty}
      thaw: {with: ice, if: temperature > -15, chance: 0.005, become: brine, other: empty}
      thaw_snow: {with: snow, if: temperature > -15, chance: 0.02, become: brine, other: empty}
  scrap:
    description: Torn pieces of metal, heavy enough to sink through lava. Melted, it sets solid.
    group: Powders
    movement: powder
    color: "#a9785c"
    gloss: 0.5
    metallic: 0.6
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
    group: Powders
    movement: powder
    color: "#b4e4e2"
    gloss: 0.65
    grain: 0.5
    density: 2500
    friction: 0.55
    bounce: 0.25
    heat_capacity: 0.5
    conductance: 0.008
    when_hot: {at: 1400, become: lava, sets_as: glass, latent_heat: 60}
  crystal_dust:
    description: Glimmering grit. Under water it grows back on to any crystal that it touches.
    group: Powders
    movement: powder
    color: "#a58cf0"
    gloss: 0.65
    emissive: 0.25
    grain: 0.55
    density: 3200
    friction: 0.5
    heat_capacity: 0.65
    conductance: 0.02
    when_hot: {at: 1418, become: lava, sets_as: crystal, latent_heat: 100}
    tags: [corrodible]
    reactions:
      regrow: {with: crystal, if: near(wet), chance: 0.02, become: crystal}
  snow:
    description: Light, clinging flakes that drift on the wind and float until they thaw.
    group: Powders
    movement: powder
    color: "#f2f7ff"
    gloss: 0.3
    cap: "#ffffff"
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
    group: Powders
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
    group: Powders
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
    tags: [corrodible, fuel, woody]
  broken_coal:
    description: Lumps for the furnace. They are hard to light, and then burn hotter than wood.
    group: Powders
    movement: powder
    color: "#3b3738"
    gloss: 0.5
    grain: 0.6
    density: 1350
    friction: 0.5
    heat_capacity: 0.4
    conductance: 0.006
    burns: {at: 400, flame: fire, seconds: 2.5, temperature: 1200, ash: {ash: 0.15}}
    tags: [corrodible, fuel]
  dust:
    description: Fine as flour. A heap only smoulders, but a cloud of it goes up all at once.
    group: Powders
    movement: powder
    color: "#efdfb9"
    grain: 0.15
    density: 550
    friction: 0.75
    drag: 0.8
    bounce: 0
    heat_capacity: 0.22
    conductance: 0.002
    burns: {at: 400, flame: smoke, seconds: 3, temperature: 600, ash: {ash: 0.2}}
    tags: [corrodible, fuel]
    reactions:
      flash:
        if: near(igniter) and below(empty or gas) and touching(empty or gas) >= 3
        become: fire
        heat: 500
        pressure: 8
  rust:
    description: What damp does to iron. Roast it with coal to win the iron back.
    group: Powders
    movement: powder
    color: "#a8481f"
    grain: 0.45
    density: 5200
    friction: 0.55
    heat_capacity: 0.6
    conductance: 0.005
    when_hot: {at: 1560, become: lava, latent_heat: 120}
    tags: [corrodible]
    reactions:
      smelt: {with: coal or broken_coal, if: temperature > 700, chance: 0.05, become: iron, other: co2}
  ember:
    description: A glowing crumb that drifts on the wind and starts fires where it lands.
    group: Powders
    movement: powder
    color: "#ffb03a"
    emissive: 1
    density: 350
    drag: 0.6
    temperature: 1200
    heat_capacity: 0.4
    conductance: 0.02
    lifetime: 1.5
    remains: {ash: 0.1}
    tags: [igniter]
    reactions:
      kindle: {with: fuel, chance: 0.2, become: fire, heat: 300}
      douse: {with: wet, chance: 0.5, become: smoke}

  # ---- Liquids ----
  water:
    description: Runs downhill, finds its level, puts out fires, boils and freezes.
    group: Liquids
    movement: liquid
    color: "#2f86e0e6"
    grain: 0.06
    density: 1000
    heat_capacity: 1
    conductance: 0.02
    when_hot: {at: 100, become: steam, latent_heat: 540}
    when_cold: {at: 0, become: ice}
    tags: [transparent, wet]
  brine:
    description: Salt water. It lies under fresh, freezes late, and boils down to its salt.
    group: Liquids
    movement: liquid
    color: "#3aa4c4e6"
    grain: 0.06
    density: 1200
    heat_capacity: 0.95
    conductance: 0.02
    when_hot: {at: 109, become: salt, releases: steam, latent_heat: 476}
    when_cold: {at: -21, become: salt, releases: snow, latent_heat: 70}
    tags: [conductor, transparent, wet]
    reactions:
      conduct: {with: spark, become: spark}
      split: {with: spark except from brine, chance: 0.1, become: {hydrogen: 0.5, chlorine: 0.5}}
  oil:
    description: A slow, amber fuel that floats on water and burns there.
    group: Liquids
    movement: liquid
    color: "#9a6a1ff8"
    haze: 0.3
    refraction: 1.47
    density: 800
    viscosity: 0.3
    heat_capacity: 0.45
    conductance: 0.005
    burns: {at: 220, flame: fire, seconds: 0.5, temperature: 1000}
    tags: [fuel]
  lava:
    description: Anything molten. It creeps, lights what can burn, and sets as what it was.
    group: Liquids
    movement: liquid
    color: "#ff7414"
    texture: crusted
    gloss: 0.3
    emissive: 0.9
    grain: 0.3
    density: 2500
    viscosity: 0.45
    temperature: 1600
    heat_capacity: 0.6
    conductance: 0.015
    when_cold: {at: 950, become: stone}
    tags: [igniter]
  alcohol:
    description: A thin spirit that lights at the first spark, boils before water, and kills germs.
    group: Liquids
    movement: liquid
    color: "#d9c9f2c0"
    density: 750
    heat_capacity: 0.45
    conductance: 0.008
    when_hot: {at: 78, become: empty, latent_heat: 160}
    tags: [fuel, transparent]
    reactions:
      catch: {with: igniter, chance: 0.4, become: fire}
      disinfect: {with: fungus or virus or yeast, chance: 0.5, other: empty}
  tar:
    description: Stands almost still when cold and runs when warm. It burns long and filthy.
    group: Liquids
    movement: liquid
    color: "#30203c"
    grain: 0.1
    density: 1150
    viscosity: 1
    bounce: 0
    heat_capacity: 0.45
    conductance: 0.005
    burns: {at: 350, flame: fire, seconds: 3, temperature: 900, ash: {smoke: 0.8, broken_coal: 0.05}}
    tags: [fuel]
    variants:
      - {if: temperature > 80, viscosity: 0.15, color: "#47304a"}
  glow:
    description: A heavy liquid that shines green, blue when cold and red when hot.
    group: Liquids
    movement: liquid
    color: "#58e0a0e0"
    emissive: 0.5
    density: 1300
    viscosity: 0.1
    heat_capacity: 0.6
    conductance: 0.02
    variants:
      - {if: temperature < 0, color: "#5890ffe0"}
      - {if: temperature > 80, color: "#ff6058e0", emissive: 0.8}
  molten_wax:
    description: Runs down the candle, feeds its flame, and sets again wherever it cools.
    group: Liquids
    movement: liquid
    color: "#f3d98ae6"
    haze: 0.5
    density: 880
    viscosity: 0.3
    temperature: 90
    heat_capacity: 0.45
    conductance: 0.006
    cooling: 0.001
    when_cold: {at: 60, become: wax}
    burns: {at: 250, flame: fire, seconds: 2, temperature: 1000}
    tags: [fuel]

  # ---- Gases ----
  fire:
    description: A brief flame that climbs, heats all that it touches, and leaves some smoke.
    group: Gases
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
    tags: [igniter]
    reactions:
      douse: {with: water, chance: 0.5, become: empty}
      swell: {with: empty, if: temperature > 1300, chance: 0.2, other: fire}
  cold_fire:
    description: A blue flame, colder than anything else, that freezes what it licks.
    group: Gases
    movement: gas
    color: "#6a8cff"
    emissive: 0.8
    grain: 0.3
    density: 0.3
    wander: 0.3
    temperature: -270
    heat_capacity: 0.3
    conductance: 0.018
    lifetime: 0.6
  smoke:
    description: What a flame leaves behind. It rides the wind and thins to nothing.
    group: Gases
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
    group: Gases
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
    group: Gases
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
      rain: {with: cloud, if: touching(cloud) >= 2, chance: 0.002 * rainfall, become: water}
      dry: {with: empty, if: touching(empty) >= 3, chance: 0.0004, become: empty}
      dry_when_warm: {with: empty, if: touching(empty) >= 3 and temperature > 40, chance: 0.001, become: empty}
  propane:
    description: A heavy fuel gas that creeps along the floor until it finds a flame.
    group: Gases
    movement: gas
    color: "#c9b26a70"
    density: 2.2
    wander: 0.25
    heat_capacity: 0.05
    cooling: 0.001
    reactions:
      catch: {if: near(igniter), chance: 0.7, become: fire, heat: 400, pressure: 2}
      self_ignite: {with: empty, if: temperature > 470, become: fire}
  neon:
    description: A light gas that reacts with nothing, but shines red around a live wire.
    group: Gases
    movement: gas
    color: "#b0607858"
    density: 0.85
    reactions:
      glow:
        with: spark
        chance: 0.5
        become: glowing_neon
        area: {radius: 12, with: neon or glowing_neon, become: glowing_neon}
  glowing_neon:
    like: neon
    description: Neon that a spark has lit.
    hidden: true
    color: "#ff4468"
    emissive: 1
    lifetime: 0.3
    remains: neon
  plasma:
    description: The hottest thing there is. It lasts a moment, and cuts through steel.
    group: Gases
    movement: gas
    color: "#c9a2ffe0"
    emissive: 1
    density: 0.1
    wander: 0.7
    temperature: 3800
    heat_capacity: 1.2
    conductance: 0.07
    lifetime: 0.4
    tags: [igniter]

  # ---- Solids ----
  wall:
    description: Nothing breaks it, and no heat passes through it.
    group: Solids
    movement: static
    color: "#5d6472"
    grain: 0.04
    density: 2500
    heat_capacity: 1
    conductance: 0
    tags: [inert]
  rock:
    description: Bedrock, for cliffs, caves and basins. A close blast chips it into stone.
    group: Solids
    movement: static
    color: "#6e6259"
    surface: smooth
    texture: craggy
    grain: 0.25
    density: 2700
    heat_capacity: 0.5
    conductance: 0.0015
    when_hot: {at: 1750, become: lava, latent_heat: 120}
    hardness: 24
    debris: stone
    tags: [corrodible, stony]
  glass:
    description: A clear pane for tanks and windows. Acid cannot touch it, but it shatters easily.
    group: Solids
    movement: static
    color: "#a8dde080"
    gloss: 1
    haze: 0.02
    grain: 0.03
    density: 2500
    heat_capacity: 0.5
    conductance: 0.008
    when_hot: {at: 1400, become: lava, sets_as: glass, latent_heat: 60}
    hardness: 6
    debris: shards
    tags: [transparent]
  wood:
    description: Timber to build with. It catches slowly and burns through, where there is air.
    group: Solids
    movement: static
    color: "#8f5b32"
    surface: smooth
    texture: fibrous
    grain: 0.22
    density: 600
    heat_capacity: 0.3
    conductance: 0.003
    burns: {at: 300, flame: fire, seconds: 1.5, temperature: 950, ash: {ash: 0.12}}
    hardness: 14
    debris: sawdust
    falls: true
    tags: [corrodible, fuel, woody]
  ice:
    description: Frozen water, which keeps a drink at zero until the last of it has gone.
    group: Solids
    movement: static
    color: "#b5dcfaf0"
    surface: smooth
    gloss: 0.85
    haze: 0.6
    refraction: 1.31
    cap: "#ffffffd0"
    grain: 0.1
    density: 917
    friction: 0.02
    temperature: -20
    heat_capacity: 0.5
    conductance: 0.025
    when_hot: {at: 0, become: water, latent_heat: 80}
    hardness: 5
    debris: snow
    tags: [transparent]
  coal:
    description: A black seam that burns hot for a long time, and breaks into lumps.
    group: Solids
    movement: static
    color: "#29282e"
    surface: smooth
    texture: craggy
    gloss: 0.55
    grain: 0.5
    density: 1350
    heat_capacity: 0.4
    conductance: 0.005
    burns: {at: 450, flame: fire, seconds: 8, temperature: 1150, ash: {ash: 0.15}}
    hardness: 6
    debris: broken_coal
    tags: [corrodible, fuel]
  limestone:
    description: Pale rock that fizzes in acid. A kiln turns it into quicklime.
    group: Solids
    movement: static
    color: "#cfc8b0"
    surface: smooth
    texture: layered
    grain: 0.15
    density: 2600
    heat_capacity: 0.55
    conductance: 0.012
    when_hot: {at: 900, become: quicklime, releases: co2, latent_heat: 100}
    hardness: 18
    debris: stone
    tags: [stony]
    reactions:
      fizz: {with: acid, chance: 0.1 * corrosion, become: co2, other: water}
  sandstone:
    description: Soft, porous rock. Water seeps down through it, and a blow turns it back to sand.
    group: Solids
    movement: static
    color: "#c98f55"
    surface: smooth
    texture: layered
    grain: 0.25
    density: 2300
    heat_capacity: 0.5
    conductance: 0.012
    when_hot: {at: 1700, become: lava, sets_as: glass, latent_heat: 60}
    hardness: 12
    debris: sand
    tags: [corrodible, stony]
    reactions:
      seep: {do: pass, with: wet, side: above, chance: 0.01}
  wax:
    description: Melts in hot water or beside a flame, and can be cast in any mould.
    group: Solids
    movement: static
    color: "#f5ecd0"
    surface: smooth
    gloss: 0.5
    grain: 0.05
    density: 900
    heat_capacity: 0.45
    conductance: 0.006
    when_hot: {at: 60, become: molten_wax, latent_heat: 40}
  diamond:
    description: Clear, unbreakable and quick to pass on heat. In oxygen it burns away to CO2.
    group: Solids
    movement: static
    color: "#d6fbffc8"
    texture: faceted
    gloss: 1
    refraction: 2.4
    grain: 0.3
    density: 3500
    heat_capacity: 0.8
    conductance: 0.05
    tags: [transparent]
    reactions:
      burn: {with: oxygen, if: temperature > 780, chance: 0.1, become: co2, other: fire}
  crystal:
    description: A brittle gem with a glow of its own. It turns each neutron that hits it into light.
    group: Solids
    movement: static
    color: "#7d62ff"
    texture: faceted
    gloss: 0.85
    emissive: 0.5
    grain: 0.4
    density: 3200
    heat_capacity: 0.65
    conductance: 0.025
    when_hot: {at: 1418, become: lava, sets_as: crystal, latent_heat: 100}
    hardness: 7
    debris: crystal_dust
    tags: [corrodible]
  sponge:
    description: Drinks the water that touches it. Heat or a blast wrings it out again.
    group: Solids
    movement: static
    color: "#f0c93c"
    surface: smooth
    texture: grainy
    grain: 0.6
    density: 100
    heat_capacity: 0.3
    conductance: 0.004
    burns: {at: 250, flame: fire, seconds: 0.4}
    tags: [corrodible, fuel]
    reactions:
      soak: {with: water, if: temperature < 90 and pressure < 5, chance: 0.3, become: wet_sponge, other: empty}
  wet_sponge:
    like: sponge
    description: A sponge that holds one cell of water, and hands it on to a drier one.
    hidden: true
    color: "#a89a3a"
    burns: never
    tags: [not fuel]
    reactions:
      soak: never
      drain: {with: sponge, side: below, chance: 0.2, become: sponge, other: wet_sponge}
      wick: {with: sponge, if: touching(water), chance: 0.2, become: sponge, other: wet_sponge}
      dry: {with: empty, if: temperature > 100, chance: 0.1, become: sponge, other: steam}
      wring: {with: empty, if: pressure >= 5, become: sponge, other: water}

  # ---- Metals ----
  metal:
    description: Solid steel, which carries heat fast, glows, and stands up to gunpowder.
    group: Metals
    movement: static
    color: "#a3b0c0"
    texture: brushed
    gloss: 0.65
    metallic: 1
    grain: 0.06
    density: 7800
    heat_capacity: 0.85
    conductance: 0.05
    when_hot: {at: 1500, become: lava, sets_as: metal, latent_heat: 200}
    hardness: 60
    debris: scrap
    tags: [corrodible, conductor]
    reactions:
      conduct: {with: spark, become: spark}
  iron:
    like: metal
    description: As good a wire as steel, until water, brine or oxygen rusts it through.
    color: "#66747a"
    gloss: 0.45
    grain: 0.15
    when_hot: {at: 1540, become: lava, sets_as: iron, latent_heat: 200}
    hardness: 40
    reactions:
      rust:
        with: wet or oxygen or chlorine
        chance: 0.0005 * corrosion
        modifiers: [{if: touching(brine or oxygen or chlorine), times: 8}]
        become: rust
  gold:
    like: metal
    description: A soft, shining conductor that no acid marks. Mercury dissolves it.
    color: "#f5c431"
    gloss: 0.8
    density: 19300
    when_hot: {at: 1064, become: lava, sets_as: gold, latent_heat: 100}
    debris: never
    tags: [not corrodible, shiny]
  tungsten:
    like: metal
    description: Holds lava and burning thermite without melting, and nothing breaks it.
    color: "#4a5860"
    density: 19300
    when_hot: {at: 3422, become: lava, sets_as: tungsten, latent_heat: 200}
    debris: never
    tags: [not corrodible]
  lead:
    like: metal
    description: Melts over a wood fire, so it makes a good solder. Neutrons stop dead in it.
    color: "#66708f"
    gloss: 0.45
    density: 11300
    heat_capacity: 0.35
    conductance: 0.02
    when_hot: {at: 327, become: lava, sets_as: lead, latent_heat: 30}
    hardness: 15
  mercury:
    description: A liquid mirror that conducts, floats stone and steel, and swallows gold.
    group: Metals
    movement: liquid
    color: "#c6c9d6"
    metallic: 1
    grain: 0.2
    density: 13500
    bounce: 0.3
    heat_capacity: 0.45
    conductance: 0.028
    when_hot: {at: 357, become: mercury_vapour, latent_heat: 955}
    when_cold: {at: -39, become: solid_mercury}
    tags: [conductor, shiny]
    reactions:
      conduct: {with: spark, become: spark}
      amalgamate: {with: gold, chance: 0.01, other: empty}
  solid_mercury:
    description: Frozen mercury, a soft metal until it thaws.
    hidden: true
    group: Metals
    movement: static
    color: "#d0d4e0"
    metallic: 1
    grain: 0.1
    density: 14200
    temperature: -60
    heat_capacity: 0.45
    conductance: 0.028
    when_hot: {at: -39, become: mercury, latent_heat: 37}
    tags: [shiny]
  mercury_vapour:
    description: A heavy, poisonous fume that settles as bright beads.
    hidden: true
    group: Metals
    movement: gas
    color: "#d0d4e080"
    density: 3.8
    wander: 0.25
    temperature: 360
    heat_capacity: 0.45
    cooling: 0.01
    hurts: 30
    when_cold: {at: 357, become: mercury}

  # ---- Building ----
  clay:
    description: A clinging earth. Water turns it to mud, and a kiln to brick.
    group: Building
    movement: powder
    color: "#c2866b"
    grain: 0.15
    density: 1750
    friction: 0.9
    cohesion: 0.4
    bounce: 0
    heat_capacity: 0.3
    conductance: 0.008
    when_hot: {at: 800, become: brick}
    tags: [corrodible]
    reactions:
      soften: {with: water, if: temperature < 90, chance: 0.02, become: mud, other: empty}
  mud:
    description: Wet clay, which slumps into any mould and dries there when it is warmed.
    group: Building
    movement: liquid
    color: "#6d4c38"
    texture: grainy
    gloss: 0.6
    grain: 0.15
    density: 1750
    viscosity: 0.75
    cohesion: 0.8
    bounce: 0
    heat_capacity: 0.8
    conductance: 0.015
    when_hot: {at: 100, become: clay, releases: steam, latent_heat: 290}
  brick:
    description: Fired clay, proof against acid and slow to heat. A blast makes rubble of it.
    group: Building
    movement: static
    color: "#b04a36"
    texture: masonry
    grain: 0.3
    density: 1900
    heat_capacity: 0.4
    conductance: 0.001
    when_hot: {at: 1800, become: lava, latent_heat: 120}
    hardness: 12
    debris: rubble
    tags: [stony]
  rubble:
    description: Broken masonry that stands in the steepest heaps. Wet concrete binds it again.
    group: Building
    movement: powder
    color: "#977468"
    grain: 0.65
    density: 1900
    friction: 1
    heat_capacity: 0.4
    conductance: 0.004
    when_hot: {at: 1300, become: lava, latent_heat: 120}
    tags: [stony]
    reactions:
      bind: {with: wet_concrete, chance: 0.05, become: concrete}
  cement:
    description: Grey powder, made of quicklime and clay. Just add water.
    group: Building
    movement: powder
    color: "#aeb0a6"
    grain: 0.1
    density: 1500
    friction: 0.4
    drag: 0.1
    heat_capacity: 0.3
    conductance: 0.004
    tags: [corrodible]
    reactions:
      mix: {with: wet, chance: 0.2, become: wet_concrete, other: wet_concrete}
  wet_concrete:
    description: Pour it into a form. After four seconds it sets from the bottom up, even under water.
    group: Building
    movement: liquid
    color: "#7d8878"
    texture: grainy
    gloss: 0.6
    grain: 0.2
    density: 2300
    viscosity: 0.55
    bounce: 0
    heat_capacity: 0.6
    conductance: 0.01
    reactions:
      set: {if: age > 4 and below(static or powder), chance: 0.2, become: concrete}
  concrete:
    description: Twice as strong as rock, and a shield against neutrons. Fire makes it crumble.
    group: Building
    movement: static
    color: "#9a9c98"
    texture: grainy
    grain: 0.14
    density: 2400
    heat_capacity: 0.5
    conductance: 0.004
    when_hot: {at: 900, become: rubble}
    hardness: 48
    debris: rubble
    tags: [corrodible, stony]
  insulator:
    description: A light, brittle foam that passes neither heat nor sparks.
    group: Building
    movement: static
    color: "#d9b8c4"
    grain: 0.2
    density: 100
    heat_capacity: 0.1
    conductance: 0
    hardness: 3
    debris: dust
    tags: [corrodible]

  # ---- Chemistry ----
  acid:
    description: Eats rock, metal and wood until it is used up. Glass holds it.
    group: Chemistry
    movement: liquid
    color: "#8be03ce6"
    hurts: 120
    haze: 0.55
    grain: 0.1
    density: 1100
    viscosity: 0.1
    heat_capacity: 1
    conductance: 0.02
    when_hot: {at: 109, become: smoke, latent_heat: 580, releases: steam}
    reactions:
      eat: {with: corrodible, chance: 0.05 * corrosion, other: empty}
      wear_out: {with: corrodible, chance: 0.02 * corrosion, become: smoke, other: empty}
  lye:
    description: The opposite of acid, and the two make warm brine. It turns oil into soap.
    group: Chemistry
    movement: liquid
    color: "#8f7be8e0"
    hurts: 50
    haze: 0.5
    grain: 0.08
    density: 1050
    heat_capacity: 1
    conductance: 0.02
    when_hot: {at: 120, become: steam, latent_heat: 540}
    reactions:
      neutralise: {with: acid, chance: 0.3, become: brine, other: brine, heat: 40}
      saponify: {with: oil, chance: 0.03, become: soap, other: soap}
      burn: {with: living, chance: 0.03, become: {water: 0.3}, other: empty}
  soap:
    description: Lathers where water meets air, and washes oil and tar away.
    group: Chemistry
    movement: liquid
    color: "#f29ad0e6"
    haze: 0.5
    density: 950
    viscosity: 0.3
    heat_capacity: 0.8
    conductance: 0.01
    when_hot: {at: 150, become: smoke, latent_heat: 200, releases: steam}
    reactions:
      lather:
        with: empty or foam
        if: near(water)
        chance: 0.05
        become: {water: 0.1}
        area: {radius: 4, with: empty, chance: 0.3, become: foam}
      wash: {with: oil or tar, if: near(water), chance: 0.1, become: {water: 0.3}, other: foam}
  foam:
    description: A blanket of bubbles that floats on anything, even burning oil, and puts it out.
    group: Chemistry
    movement: powder
    color: "#fbe9f6d8"
    haze: 1
    refraction: 1.05
    grain: 0.15
    density: 100
    friction: 0.1
    drag: 0.5
    bounce: 0
    heat_capacity: 1
    conductance: 0.02
    lifetime: 8
    reactions:
      smother: {with: fire or ember, other: empty, area: {radius: 2, with: fuel, heat: -20}}
  hydrogen:
    description: The lightest gas. It burns in air, and with oxygen it bangs and leaves steam.
    group: Chemistry
    movement: gas
    color: "#8fb4ff60"
    density: 0.08
    wander: 0.8
    conductance: 0.001
    reactions:
      burn: {if: near(igniter) and near(empty) and not touching(oxygen), become: {fire: 0.8, steam: 0.2}}
      self_ignite: {with: empty, if: temperature > 570, become: {fire: 0.8, steam: 0.2}}
      bang:
        with: oxygen
        if: near(igniter)
        become: fire
        other: steam
        heat: 600
        pressure: 25
        area: {radius: 2, with: hydrogen or oxygen, heat: 600}
      detonate:
        with: oxygen
        if: temperature > 570
        become: fire
        other: steam
        heat: 600
        pressure: 25
        area: {radius: 2, with: hydrogen or oxygen, heat: 600}
  oxygen:
    description: Does not burn, but any fuel that is lit in it is gone in a white-hot flash.
    group: Chemistry
    movement: gas
    color: "#7fe0e858"
    density: 1.35
    reactions:
      feed: {with: fuel, if: near(igniter), chance: 0.6, become: fire, other: fire, heat: 700}
      brighten: {with: fire, if: near(fuel), chance: 0.3, become: fire, heat: 300}
  co2:
    name: CO2
    description: A heavy gas that fills pits and smothers fire. Leaves turn it into oxygen.
    group: Chemistry
    movement: gas
    color: "#8a94a070"
    density: 1.9
    wander: 0.25
    heat_capacity: 0.1
    conductance: 0.002
    cooling: 0.001
    when_cold: {at: -79, become: dry_ice}
    reactions:
      smother: {with: fire or ember, other: empty}
      photosynthesis: {with: leafy, chance: 0.02 * growth, become: oxygen}
  dry_ice:
    description: Frozen CO2. It chills what it touches, and goes straight back to gas.
    group: Chemistry
    movement: static
    color: "#dcdcf0"
    surface: smooth
    texture: craggy
    grain: 0.12
    density: 1560
    temperature: -100
    heat_capacity: 0.45
    conductance: 0.008
    cooling: 0.0005
    when_hot: {at: -79, become: co2, latent_heat: 60}
  liquid_nitrogen:
    description: So cold that it freezes water and turns leaves to ice, as it boils away to nothing.
    group: Chemistry
    movement: liquid
    color: "#a6f0ffd0"
    density: 800
    temperature: -205
    heat_capacity: 0.4
    conductance: 0.02
    cooling: 0.0005
    when_hot: {at: -196, become: empty, latent_heat: 120}
    reactions:
      freeze: {with: living, chance: 0.2, other: ice}
  liquid_oxygen:
    description: Boils into oxygen at -183 °C, and feeds a flame as fiercely as that does.
    group: Chemistry
    movement: liquid
    color: "#80a8f0d8"
    density: 1140
    temperature: -200
    heat_capacity: 0.4
    conductance: 0.02
    cooling: 0.0005
    when_hot: {at: -183, become: oxygen, latent_heat: 60}
    reactions:
      feed: {with: fuel, if: near(igniter), chance: 0.6, become: fire, other: fire, heat: 700}
  chlorine:
    description: A heavy, green poison. It withers all that lives, and makes acid of water.
    group: Chemistry
    movement: gas
    color: "#c4e04a90"
    hurts: 30
    density: 3
    wander: 0.25
    reactions:
      poison: {with: living, chance: 0.2, become: {empty: 0.2}, other: {ash: 0.3, empty: 0.7}}
      dissolve: {with: water, chance: 0.01, become: empty, other: acid}
  sodium:
    description: A soft metal that floats, spits fire and hydrogen in water, and makes salt of chlorine.
    group: Chemistry
    movement: powder
    color: "#d8cfdc"
    grain: 0.35
    density: 950
    friction: 0.5
    heat_capacity: 0.3
    conductance: 0.018
    tags: [corrodible]
    reactions:
      spit: {with: wet, chance: 0.15, become: {fire: 0.5, hydrogen: 0.5}, other: lye, pressure: 12}
      salt: {with: chlorine, chance: 0.2, become: salt, other: fire}
  quicklime:
    description: Burnt limestone. It brings water to the boil with no flame, and makes cement with clay.
    group: Chemistry
    movement: powder
    color: "#e9f0d2"
    hurts: 20
    grain: 0.2
    density: 1600
    friction: 0.45
    heat_capacity: 0.35
    conductance: 0.01
    reactions:
      slake: {with: water, chance: 0.05, become: lye, other: steam, heat: 80}
      blend: {with: clay, chance: 0.05, become: cement, other: cement}
  thermite:
    description: Hard to light. Then it turns to white-hot iron, which melts its way through steel.
    group: Chemistry
    movement: powder
    color: "#8c4a4a"
    grain: 0.55
    density: 4000
    friction: 0.35
    heat_capacity: 0.3
    conductance: 0.01
    tags: [corrodible, explosive]
    reactions:
      ignite: {if: temperature > 700, chance: 0.5, become: burning_thermite}
  burning_thermite:
    description: Iron far above its melting point. It needs no air, and sets as plain iron.
    hidden: true
    group: Chemistry
    movement: liquid
    color: "#fff2c0"
    emissive: 1
    density: 7000
    viscosity: 0.15
    temperature: 3200
    heat_capacity: 2
    conductance: 0.06
    tags: [igniter]
    reactions:
      set: {if: temperature < 1540, become: iron}
      sputter: {do: emit, other: ember, side: above, if: temperature > 2600, chance: 0.03, push: 200}

  # ---- Explosives ----
  gunpowder:
    description: A dark dust that explodes at a flame, a hard blow or a nearby blast.
    group: Explosives
    movement: powder
    color: "#54566a"
    grain: 0.4
    density: 1500
    friction: 0.35
    heat_capacity: 0.35
    conductance: 0.004
    explodes: {at: 200, pressure: 60, become: fire, temperature: 1700, shock: 40}
    tags: [corrodible, explosive]
    reactions:
      catch: {with: fire, chance: 0.5, become: fire}
  fuse:
    description: A cord that burns at a steady twelve cells a second, even buried or under water.
    group: Explosives
    movement: static
    color: "#3f6b4a"
    texture: fibrous
    grain: 0.4
    density: 1200
    heat_capacity: 0.4
    conductance: 0.003
    tags: [corrodible]
    reactions:
      catch: {if: near(igniter), become: lit_fuse}
      overheat: {if: temperature > 300, become: lit_fuse}
  lit_fuse:
    description: The part of a fuse that has caught, but cannot yet light the next.
    hidden: true
    group: Explosives
    movement: static
    color: "#ff9a3c"
    emissive: 0.8
    conductance: 0
    lifetime: 4 / 60
    remains: fuse_flash
  fuse_flash:
    like: lit_fuse
    description: The bright end of a burning fuse.
    hidden: true
    color: "#fff3b8"
    emissive: 1
    lifetime: 3 / 60
    remains: smoke
    tags: [igniter]
    reactions:
      fire: {if: near(explosive), area: {radius: 1.5, with: explosive except c4, heat: 800}}
  tnt:
    name: TNT
    description: A solid charge for quarrying. A flame, a fuse, a spark or a close blast sets it off.
    group: Explosives
    movement: static
    color: "#d2322d"
    grain: 0.12
    density: 1650
    heat_capacity: 0.5
    conductance: 0.01
    explodes: {at: 240, pressure: 130 * blast, become: fire, temperature: 2200, shock: 90}
    tags: [corrodible, explosive]
  c4:
    name: C-4
    description: Strong enough to cut steel. Fire only burns it; it takes a spark or another blast.
    group: Explosives
    movement: static
    color: "#d9d2a0"
    grain: 0.08
    density: 1600
    heat_capacity: 0.45
    conductance: 0.004
    burns: {at: 300, flame: fire, seconds: 1, temperature: 800}
    explodes: {at: 1400, pressure: 250 * blast, become: fire, temperature: 3000, shock: 50}
    tags: [corrodible, explosive]
  nitro:
    name: Nitroglycerin
    description: An oily explosive that goes off if it is dropped. Sawdust soaks it up into safe TNT.
    group: Explosives
    movement: liquid
    color: "#d8e06ae6"
    density: 1600
    viscosity: 0.15
    heat_capacity: 0.5
    conductance: 0.006
    explodes: {at: 200, pressure: 170 * blast, become: fire, temperature: 2600, shock: 10}
    tags: [explosive]
    reactions:
      jolt: {if: speed > 200 and near(static or powder), heat: 400}
      tame: {with: sawdust, chance: 0.05, become: empty, other: tnt}
  bomb:
    description: Goes off as it lands, and leaves a round hole in all but wall and diamond.
    group: Explosives
    movement: powder
    color: "#fff288"
    emissive: 0.6
    density: 2000
    reactions:
      land:
        with: static or powder or liquid except same or inert
        become: fire
        pressure: 40 * blast
        area: {radius: 6, with: matter except inert, become: {fire: 0.2, empty: 0.8}}
  firework:
    description: Light it and stand back. Each grain climbs, and bursts into coloured stars.
    group: Explosives
    movement: powder
    color: "#c8407c"
    grain: 0.7
    density: 1300
    friction: 0.5
    conductance: 0
    tags: [corrodible]
    reactions:
      catch: {if: near(igniter) and temperature < 150, heat: 400}
      launch:
        if: temperature >= 150
        chance: 0.02
        become: rocket
        area: {radius: 1.5, with: firework, heat: 200}
  rocket:
    description: A firework on its way up.
    hidden: true
    group: Explosives
    movement: static
    color: "#ffe9b0"
    emissive: 1
    conductance: 0
    lifetime: 1.4
    remains: starburst
    reactions:
      climb: {do: rise, with: empty or gas or star or firework}
  starburst:
    description: A firework at the top of its climb.
    hidden: true
    group: Explosives
    movement: static
    color: "#ffffff"
    emissive: 1
    reactions:
      red: {become: empty, pressure: 20, area: {radius: 4, with: empty, chance: 0.7, become: red_star}}
      green: {become: empty, pressure: 20, area: {radius: 4, with: empty, chance: 0.7, become: green_star}}
      blue: {become: empty, pressure: 20, area: {radius: 4, with: empty, chance: 0.7, become: blue_star}}
  red_star:
    description: A cold spark from a firework.
    hidden: true
    group: Explosives
    movement: powder
    color: "#ff4d6a"
    emissive: 1
    density: 350
    drag: 0.7
    lifetime: 0.7
    tags: [star]
  green_star:
    like: red_star
    description: A cold spark from a firework, which may burst again into red ones.
    hidden: true
    color: "#5dff8a"
    reactions:
      crackle: {chance: 0.008, become: empty, area: {radius: 1.5, with: empty, chance: 0.5, become: red_star}}
  blue_star:
    like: red_star
    description: A cold spark from a firework, which hangs in the air long after the others.
    hidden: true
    color: "#66b8ff"
    drag: 0.9
    lifetime: 1.5
  antimatter:
    description: Each grain destroys itself and the first thing it touches, in a flash. Only wall holds it.
    group: Explosives
    movement: powder
    color: "#7a2fd0"
    emissive: 0.4
    grain: 0.6
    density: 1500
    reactions:
      annihilate:
        with: static or powder or liquid except same or inert
        become: light
        other: plasma
        pressure: 80

  # ---- Life ----
  plant:
    description: Leaves that grow into any water they touch, and burn in a flash.
    group: Life
    movement: static
    color: "#3f9a3c"
    surface: smooth
    texture: leafy
    gloss: 0.3
    grain: 0.45
    density: 700
    heat_capacity: 0.4
    conductance: 0.01
    burns: {at: 250, flame: fire, seconds: 0.6, temperature: 950, ash: {ash: 0.03}}
    hardness: 5
    debris: sawdust
    falls: true
    tags: [corrodible, fuel, living, leafy]
    reactions:
      grow: {with: water, if: temperature > 4 and temperature < 50, chance: 0.02 * growth, other: plant}
  soil:
    description: Dark earth for seeds. Damp, it darkens and holds a steeper bank.
    group: Life
    movement: powder
    color: "#5e4128"
    grain: 0.45
    density: 1400
    friction: 0.4
    bounce: 0
    conductance: 0.003
    when_hot: {at: 1200, become: lava, latent_heat: 120}
    tags: [corrodible]
    variants:
      - {if: near(wet), friction: 1, color: "#3f2b1b"}
  seed:
    description: Drop it on soil or mud, with room to spare, and it sends up a flower.
    group: Life
    movement: powder
    color: "#b9c15e"
    grain: 0.4
    density: 1050
    friction: 0.15
    bounce: 0.4
    drag: 0.2
    lifetime: 30
    burns: {at: 250, flame: fire, seconds: 0.3}
    tags: [corrodible, fuel, living]
    reactions:
      sprout:
        if: below(soil or mud) and not near(plant or shoot) and temperature > 4
        chance: 0.02 * growth
        become: shoot
  shoot:
    like: plant
    description: The growing tip of a stem.
    hidden: true
    color: "#8fdc5a"
    lifetime: 3
    remains: plant
    reactions:
      grow: never
      climb:
        with: empty or seed
        side: above
        chance: 0.15 * growth
        become: plant
        other: {shoot: 0.92, bud: 0.08}
      leaf: {with: empty, side: beside, if: below(plant), chance: 0.012 * growth, other: plant}
  bud:
    like: plant
    description: A flower that is about to open.
    hidden: true
    color: "#d9e070"
    reactions:
      grow: never
      open: {chance: 0.05 * growth, become: flower, area: {radius: 2, with: empty, become: flower}}
  flower:
    like: plant
    description: Petals that scatter seed now and then, and wither in frost or heat.
    color: "#f0609c"
    grain: 0.3
    tags: [not leafy]
    variants:
      - {if: near(flower or plant) >= 8, color: "#ffd84a"}
    reactions:
      grow: never
      sow: {do: emit, other: seed, side: beside, chance: 0.0004 * growth, push: 90}
      freeze: {if: temperature < 0, chance: 0.05, become: empty}
      wilt: {if: temperature > 70, chance: 0.05, become: {dust: 0.3, empty: 0.7}}
  vine:
    like: plant
    description: Put it under a ledge, and it lets down strands of many lengths.
    color: "#23784f"
    reactions:
      grow: {with: empty, side: below, chance: 0.05 * growth, other: {vine: 0.94, plant: 0.06}}
  moss:
    like: plant
    description: Creeps over rock and masonry in a thin coat, and much faster where it is wet.
    color: "#62922e"
    texture: grainy
    gloss: 0.1
    grain: 0.6
    reactions:
      grow: never
      creep:
        do: grow
        if: there(stony) and temperature > 4 and temperature < 50
        chance: 0.01 * growth
        modifiers: [{if: near(wet or cloud), times: 8}]
  fungus:
    like: plant
    description: Rots its way through wood and leaves, and dies back into soil.
    color: "#c9a6cf"
    lifetime: 6
    remains: {soil: 0.6}
    tags: [not leafy]
    reactions:
      grow: never
      rot: {do: spread, with: woody or leafy, if: temperature > 4 and temperature < 50, chance: 0.015 * growth}
  yeast:
    description: Ferments leaves into alcohol and CO2, as long as it is kept mild.
    group: Life
    movement: powder
    color: "#d9b98c"
    density: 1100
    friction: 0.4
    tags: [corrodible, living]
    reactions:
      ferment:
        with: leafy
        if: temperature > 10
        chance: 0.03 * growth
        other: {alcohol: 0.6, co2: 0.25, yeast: 0.15}
      bake: {if: temperature > 60, chance: 0.1, become: dust}
  termite:
    description: Crawls over any surface, tunnels through wood and breeds there. It cannot swim.
    group: Life
    movement: powder
    color: "#ffd9a8"
    density: 1050
    lifetime: 20
    burns: {at: 200, flame: fire, seconds: 0.1}
    tags: [corrodible, living]
    reactions:
      cling: {do: cling}
      crawl: {do: wander, chance: 0.15}
      gnaw: {with: woody, chance: 0.05 * growth, other: {empty: 0.94, termite: 0.06}}
      drown: {with: liquid, chance: 0.05, become: empty}
  virus:
    description: Turns nearly everything into more of itself, and then dies. Glass holds it; heat kills it.
    group: Life
    movement: liquid
    color: "#e01fd0"
    hurts: 200
    emissive: 0.3
    grain: 0.5
    density: 1050
    viscosity: 0.6
    lifetime: 2
    tags: [living]
    reactions:
      infect:
        do: spread
        with: static or powder or liquid except same or inert or glass or alcohol or lava
        chance: 0.05 * growth
      cook: {if: temperature > 80, become: smoke}

  # ---- Electricity ----
  # A spark stands in for one cell of a conductor, and then its afterglow does, so that a pulse cannot
  # run backwards. Each conductor takes the spark itself, so a pulse goes down every branch at once.
  spark:
    description: Draw it on a conductor, and it runs along at 60 cells a second. It splits water.
    group: Electricity
    movement: static
    color: "#fffa9e"
    hurts: 1500
    emissive: 1
    grain: 0.1
    heat_capacity: 0.85
    conductance: 0.05
    lifetime: 3 / 60
    remains: afterglow
    remembers: conductor
    tags: [igniter, live]
    reactions:
      fire: {with: explosive, area: {radius: 1, with: explosive, heat: 1500}}
      split: {with: water, chance: 0.05, other: {hydrogen: 0.67, oxygen: 0.33}}
  afterglow:
    description: A conductor that has just carried a spark, and cannot yet take another.
    hidden: true
    group: Electricity
    movement: static
    color: "#58a8ff"
    emissive: 0.6
    grain: 0.1
    heat_capacity: 0.85
    conductance: 0.05
    lifetime: 4 / 60
    remains: origin
    remembers: conductor
    tags: [live]
  battery:
    description: Sparks every conductor that touches it, several times a second. Do not cook it.
    group: Electricity
    movement: static
    color: "#4fb548"
    grain: 0.05
    heat_capacity: 0.6
    conductance: 0.002
    explodes: {at: 600, pressure: 15, become: fire, temperature: 1200}
    hardness: 20
    debris: scrap
    tags: [corrodible]
    reactions:
      supply: {with: conductor, area: {radius: 1, with: conductor, become: spark}}
  p_silicon:
    name: P silicon
    description: Passes sparks to N silicon but takes none from it. It turns a switch on.
    group: Electricity
    movement: static
    color: "#b8524f"
    gloss: 0.75
    grain: 0.05
    heat_capacity: 0.4
    conductance: 0.025
    when_hot: {at: 1414, become: lava, sets_as: glass, latent_heat: 100}
    hardness: 20
    debris: shards
    tags: [conductor, silicon]
    reactions:
      conduct: {with: spark except from n_silicon or from closed_switch, become: spark}
  n_silicon:
    like: p_silicon
    name: N silicon
    description: Takes sparks from P silicon but passes none to it. It turns a switch off.
    color: "#4f5fc4"
    reactions:
      conduct: {with: spark except from closed_switch}
  switch:
    description: A gap in a wire. A spark from P silicon closes it, and one from N silicon opens it.
    group: Electricity
    movement: static
    color: "#1f5c4a"
    grain: 0.05
    hardness: 40
    debris: scrap
    tags: [corrodible]
    reactions:
      close: {with: spark from p_silicon or closing_switch, become: closing_switch}
  closing_switch:
    like: switch
    description: A switch that is passing the word to close on to its other cells.
    hidden: true
    color: "#35e0a0"
    lifetime: 4 / 60
    remains: closed_switch
    reactions: never
  closed_switch:
    like: switch
    description: A switch that conducts.
    hidden: true
    color: "#35e0a0"
    emissive: 0.3
    tags: [conductor]
    reactions:
      close: never
      conduct: {with: spark except from silicon, if: not touching(spark from n_silicon), become: spark}
      open: {with: spark from n_silicon, become: opening_switch}
  opening_switch:
    like: switch
    description: A switch that is passing the word to open on to its other cells, even those that hold a spark.
    hidden: true
    lifetime: 4 / 60
    remains: switch
    reactions:
      close: never
      tell: {area: {radius: 1, with: closed_switch or from closed_switch, become: opening_switch}}
  inverter:
    like: battery
    description: A battery that stops for as long as P silicon sparks it. It is a NOT gate.
    color: "#9a5ad0"
    reactions:
      supply:
        with: conductor except p_silicon
        if: not touching(spark from p_silicon)
        area: {radius: 1, with: conductor except p_silicon, become: spark}
      hold:
        with: spark from p_silicon
        become: held_inverter
        area: {radius: 4, with: inverter or held_inverter, become: held_inverter}
  held_inverter:
    like: inverter
    description: An inverter that is being held off.
    hidden: true
    color: "#4d3170"
    lifetime: 0.25
    remains: inverter
    reactions:
      supply: never
  heat_sensor:
    description: Sparks the conductors within three cells while it is above 100 °C.
    group: Electricity
    movement: static
    color: "#f0508c"
    grain: 0.05
    heat_capacity: 0.1
    conductance: 0.006
    variants:
      - {if: temperature > sensor_heat, color: "#ffb0d0", emissive: 0.6}
    reactions:
      sense:
        if: temperature > sensor_heat
        area: {radius: 3, with: conductor, become: spark}
  pressure_sensor:
    description: Sparks the conductors within three cells at a blast, or any pressure over 5 bar.
    group: Electricity
    movement: static
    color: "#e08a2c"
    grain: 0.05
    conductance: 0
    reactions:
      sense:
        if: pressure > sensor_pressure
        area: {radius: 3, with: conductor, become: spark}
  solar_cell:
    like: p_silicon
    description: A conductor that sparks when light falls on it.
    color: "#23348a"
    gloss: 0.75
    grain: 0.3
    tags: [not silicon]
    reactions:
      conduct: {with: spark}
  lamp:
    description: Lights up, however large it is, while sparks reach it. It passes none on.
    group: Electricity
    movement: static
    color: "#5c5638"
    gloss: 0.8
    grain: 0.05
    conductance: 0.004
    hardness: 6
    debris: shards
    reactions:
      light: {with: spark or lighting_lamp, become: lighting_lamp}
  lighting_lamp:
    like: lamp
    description: A lamp that is lighting its other cells.
    hidden: true
    color: "#ffeb8a"
    emissive: 1
    lifetime: 2 / 60
    remains: lit_lamp
    reactions: never
  lit_lamp:
    like: lamp
    description: A lamp that is on.
    hidden: true
    color: "#ffeb8a"
    emissive: 1
    lifetime: 0.4
    remains: lamp
    reactions:
      light: {if: age > 2.5 / 60}
  heater:
    like: metal
    description: A wire that each spark warms, up to a red heat.
    group: Electricity
    color: "#b8703c"
    reactions:
      conduct: {if: temperature >= 900}
      warm: {with: spark, if: temperature < 900, become: spark, heat: 25}
  cooler:
    like: metal
    description: A wire that each spark chills, down to a deep frost.
    group: Electricity
    color: "#62c4d8"
    reactions:
      conduct: {if: temperature <= -120}
      chill: {with: spark, if: temperature > -120, become: spark, heat: -12}
  powered_clone:
    description: Learns loose matter as a clone does, but copies it only where a live wire touches it.
    group: Electricity
    movement: static
    color: "#8f8a2a"
    grain: 0.08
    heat_capacity: 1
    conductance: 0
    tags: [inert]
    reactions:
      copy: {do: clone, if: near(live), chance: 0.5}

  # ---- Machines ----
  clone:
    description: Copies the first loose matter to touch it, for ever. Buried, it erupts.
    group: Machines
    movement: static
    color: "#d8c84a"
    grain: 0.08
    heat_capacity: 1
    conductance: 0
    tags: [inert]
    reactions:
      copy: {do: clone, chance: 0.25, pressure: 200}
  void:
    description: A drain with no bottom. Whatever loose matter touches it is gone.
    group: Machines
    movement: static
    color: "#3d1420"
    grain: 0.1
    conductance: 0
    tags: [inert]
    reactions:
      swallow: {do: absorb, with: powder or liquid or gas}
  fan:
    description: Paint it on anything solid, and it blows straight out from that surface.
    group: Machines
    movement: static
    color: "#6fa8b8"
    grain: 0.2
    conductance: 0
    reactions:
      blow: {with: empty or gas, if: behind(static), push: 150 * fan_speed}
  fan_right:
    like: fan
    name: Fan (right)
    description: Draws in loose matter from the left, and throws it and the air to the right.
    color: "#58a0e8"
    reactions:
      blow: {side: right, if: never}
      draw: {do: pass, with: powder or liquid or gas, side: left, push: 400 * fan_speed}
      throw: {with: powder or liquid, side: right, push: 400 * fan_speed}
  fan_left:
    like: fan_right
    name: Fan (left)
    description: Draws in loose matter from the right, and throws it and the air to the left.
    color: "#7f8fe0"
    reactions: {blow: {side: left}, draw: {side: right}, throw: {side: left}}
  fan_down:
    like: fan_right
    name: Fan (down)
    description: Draws in loose matter from above, and throws it and the air downwards.
    color: "#3f8878"
    reactions: {blow: {side: below}, draw: {side: above}, throw: {side: below}}
  fan_up:
    like: fan_right
    name: Fan (up)
    description: Draws in loose matter from below and throws it upwards. It pumps water up a full pipe.
    color: "#58c8b0"
    reactions:
      blow: {side: above}
      draw: {side: below}
      throw: {side: above}
      # Matter can pass only into gas. So a drowned fan hands its water up as a surge instead.
      prime:
        with: water
        side: below
        if: above(water or fan_up)
        chance: 0.4 * fan_speed
        become: primed_fan
        other: empty
  primed_fan:
    like: fan
    description: An upward fan that holds one cell of water.
    hidden: true
    color: "#3fb0c0"
    reactions:
      blow: never
      hand_up: {with: fan_up, side: above, become: fan_up, other: primed_fan}
      press: {with: water, side: above, become: fan_up, other: surge}
      spray: {with: empty, side: above, become: fan_up, other: water, push: 400 * fan_speed}
  surge:
    description: Two cells of pumped water in one. It climbs to the surface, and parts there.
    hidden: true
    group: Machines
    movement: static
    color: "#6db4f5e6"
    surface: smooth
    gloss: 0.9
    refraction: 1.33
    heat_capacity: 1
    conductance: 0.02
    reactions:
      climb: {do: rise, with: liquid, if: not touching(empty)}
      turn: {do: wander, with: liquid, if: not above(liquid) and not touching(empty)}
      part: {with: empty, become: water, other: water}
  liquid_filter:
    description: A wall that liquids run through, down or sideways. It holds back all else.
    group: Machines
    movement: static
    color: "#41648f"
    grain: 0.7
    conductance: 0
    reactions:
      down: {do: pass, with: liquid, side: above, chance: 0.5}
      across: {do: pass, with: liquid, side: beside, chance: 0.5}
  powder_filter:
    like: liquid_filter
    description: A wall that powders run through, down or sideways. It holds back all else.
    color: "#8f7a41"
    reactions: {down: {with: powder}, across: {with: powder}}
  gas_filter:
    like: liquid_filter
    description: A wall that gases cross in any direction. It holds back all else.
    color: "#5f8f6a"
    reactions:
      down: {with: gas}
      across: {with: gas}
      up: {do: pass, with: gas, side: below, chance: 0.5}

  # ---- Radiation ----
  light:
    description: Flies straight, crosses glass and water, bounces off mirrors, and warms what stops it.
    group: Radiation
    movement: ray
    color: "#fffbd8"
    emissive: 1
    grain: 0
    speed: 600
    through: transparent
    reflects: shiny
    lifetime: 3
    reactions:
      warm: {with: matter except gas or ray or shiny or solar_cell or live, become: empty, heat: 30}
      power: {with: solar_cell, become: empty, other: spark}
  mirror:
    like: glass
    description: Turns light back. It is as fragile as the glass that it is made of.
    group: Radiation
    color: "#e2ecf5"
    metallic: 1
    tags: [not transparent, shiny]
  laser:
    description: Shoots light from the face opposite a live wire. Paint it one cell thick.
    group: Radiation
    movement: static
    color: "#c42a52"
    grain: 0.05
    conductance: 0
    hardness: 20
    debris: shards
    reactions:
      shine: {do: emit, other: light, if: behind(live), push: 600}
  neutron:
    description: Flies through water and steel, splits nuclear fuel, and kills what lives.
    group: Radiation
    movement: ray
    color: "#5dffd0"
    emissive: 1
    grain: 0
    speed: 450
    through: transparent or metal or iron
    reflects: graphite or active_rod
    lifetime: 2
    reactions:
      split_rod: {with: fuel_rod, chance: reactivity, become: empty, other: active_rod}
      split_plutonium:
        with: plutonium
        chance: 0.9 * reactivity
        become: neutron
        other: neutron
        pressure: 250
        area: {radius: 2, with: plutonium, chance: 0.5, become: {neutron: 0.5, plasma: 0.5}}
      breed: {with: uranium, chance: 0.1, become: empty, other: plutonium, heat: 20}
      scintillate: {with: crystal or crystal_dust, become: light}
      irradiate: {with: living, become: empty, other: ash}
  uranium:
    description: A heavy ore that gives off a neutron now and then. Neutrons breed plutonium from it.
    group: Radiation
    movement: powder
    color: "#6f8f2f"
    emissive: 0.15
    grain: 0.5
    density: 19300
    friction: 0.55
    heat_capacity: 0.55
    conductance: 0.03
    reactions:
      decay: {do: emit, other: neutron, chance: 0.004, heat: 5}
  plutonium:
    like: uranium
    description: Quiet until one neutron finds it, or a blast squeezes it. Then all of it goes.
    color: "#2f8f6f"
    reactions:
      decay: never
      implode: {if: pressure > 200, chance: 0.2 * reactivity, become: neutron}
  fuel_rod:
    description: Answers a neutron with heat and more neutrons. The hotter it is, the fewer it gives.
    group: Radiation
    movement: static
    color: "#4d7a3a"
    grain: 0.1
    density: 11000
    heat_capacity: 0.85
    conductance: 0.05
    when_hot: {at: 2800, become: lava, latent_heat: 200}
    hardness: 40
    debris: uranium
  active_rod:
    like: fuel_rod
    description: Fuel that a neutron has just split.
    hidden: true
    color: "#b6ff6a"
    emissive: 1
    lifetime: 4 / 60
    remains: fuel_rod
    reactions:
      shed:
        do: emit
        other: neutron
        chance: 0.8
        heat: 25
        modifiers:
          - {if: temperature > 300, times: 0.75}
          - {if: temperature > 450, times: 0.75}
          - {if: temperature > 600, times: 0.75}
          - {if: temperature > 900, times: 0.5}
  control_rod:
    description: Soaks up the neutrons that hit it, and those that only pass close by.
    group: Radiation
    movement: static
    color: "#b8a0e0"
    grain: 0.08
    hardness: 40
    debris: scrap
    reactions:
      absorb: {if: near(neutron), area: {radius: 6, with: neutron, become: empty}}
  graphite:
    description: A mirror for neutrons, which keeps them in a reactor. White-hot, it burns.
    group: Radiation
    movement: static
    color: "#3d4048"
    texture: grainy
    grain: 0.2
    density: 2200
    heat_capacity: 0.5
    conductance: 0.002
    burns: {at: 1300, flame: fire, seconds: 8, temperature: 1500}
    hardness: 15
    debris: broken_coal
