# What the built-in terrains are made of. New land must be at rest, so nothing here grows, melts or
# slides until it is disturbed. docs/terrain.md has a tour.
extends: standard

materials:
  # ---- Ground ----
  dirt:
    description: Firm earth, which a blow crumbles into soil.
    group: Ground
    movement: static
    color: "#6b4a2f"
    surface: smooth
    texture: grainy
    gloss: 0.05
    grain: 0.4
    density: 1500
    heat_capacity: 0.35
    conductance: 0.003
    when_hot: {at: 1200, become: lava, latent_heat: 120}
    hardness: 5
    debris: soil
    tags: [corrodible]
  turf:
    like: dirt
    description: Earth with a mat of grass on it. Heat scorches it bare.
    color: "#5a9a38"
    grain: 0.3
    when_hot: {at: 250, become: dirt}
    tags: [living]
  dark_turf:
    like: turf
    description: The mossy floor of a forest.
    color: "#3d7434"
  heath:
    like: turf
    description: The dry, thin grass of high ground.
    color: "#8f9c48"
  mycelium:
    like: turf
    description: A felt of fungus with a faint light of its own.
    color: "#a05cc0"
    emissive: 0.15
  packed_sand:
    like: dirt
    description: Sand that has lain still for long. Dig under it or strike it, and it runs again.
    color: "#e3c88c"
    grain: 0.25
    density: 1600
    when_hot: {at: 1700, become: lava, sets_as: glass, latent_heat: 60}
    hardness: 2
    debris: sand
    reactions:
      loosen: {if: below(empty or liquid or gas), chance: 0.5, become: sand}
  gravel:
    like: dirt
    description: Small stones, trodden or washed firm.
    color: "#9c9280"
    grain: 0.55
    density: 2200
    debris: stone
  packed_ash:
    like: dirt
    description: What a volcano has rained on its slopes.
    color: "#5b5454"
    grain: 0.3
    hardness: 3
    debris: ash
  glacier:
    description: Old, hard ice. It lasts in mild air, and melts when it is heated.
    group: Ground
    movement: static
    color: "#8cc4ec"
    surface: smooth
    texture: faceted
    gloss: 0.8
    grain: 0.12
    density: 917
    friction: 0.02
    heat_capacity: 0.5
    conductance: 0.025
    when_hot: {at: 30, become: water, latent_heat: 60}
    hardness: 6
    debris: snow
  blue_ice:
    like: glacier
    description: The heart of a glacier, with all the air pressed out of it.
    color: "#4f8fd0"
  packed_snow:
    like: glacier
    description: Snow that has outlasted the summer. It melts when it is heated.
    color: "#f0f6ff"
    texture: grainy
    gloss: 0.3
    grain: 0.08
    density: 500
    friction: 0.6
    conductance: 0.01
    hardness: 2
  magma:
    description: Lava asleep. It warms nothing until it can flow, or something falls on it.
    group: Ground
    movement: liquid
    color: "#ff7414"
    texture: crusted
    gloss: 0.3
    emissive: 0.9
    grain: 0.3
    density: 2500
    viscosity: 0.6
    temperature: 1500
    heat_capacity: 0.6
    conductance: 0
    reactions:
      spill: {if: beside(empty or gas), become: lava}
      drop: {if: below(empty or gas), become: lava}
      wake: {if: touching(powder or liquid or fuel except magma or lava or stone), become: lava}

  # ---- Rocks ----
  slate:
    like: rock
    description: A blue-grey rock that lies in sheets.
    group: Rocks
    color: "#4c5566"
    texture: layered
  granite:
    like: rock
    description: A pale, speckled rock that stands up to more than most.
    group: Rocks
    color: "#8d8884"
    grain: 0.35
    hardness: 36
  shale:
    like: slate
    description: A dark, soft rock, in which coal is found.
    color: "#4a3f38"
    hardness: 14
  red_rock:
    like: slate
    description: Desert rock, which a blow turns to sand.
    color: "#a85a38"
    hardness: 14
    debris: sand
  ochre:
    like: red_rock
    description: The yellow bands in desert rock.
    color: "#cf9450"
  porphyry:
    like: granite
    description: A purple rock from the deep.
    color: "#4a3660"
    grain: 0.25
  gabbro:
    like: granite
    description: A dense rock, almost as dark as night.
    color: "#2c2c48"
    grain: 0.25
  basalt:
    like: granite
    description: Lava that set long ago.
    color: "#3a3538"
    grain: 0.3
  scoria:
    like: basalt
    description: A rust-red froth of rock from the mouth of a volcano.
    color: "#6e3428"
    hardness: 10
  cinder:
    like: basalt
    description: Rock that has kept the glow of the fire, but none of its heat.
    color: "#e04818"
    emissive: 0.55
    grain: 0.5
  obsidian:
    like: basalt
    description: Black volcanic glass, which holds magma and acid.
    color: "#1d1826"
    texture: faceted
    gloss: 0.85
    debris: shards
    tags: [not corrodible, not stony]
  gold_ore:
    like: granite
    description: Melt it, and it sets as gold.
    color: "#e8b830"
    gloss: 0.6
    metallic: 0.7
    grain: 0.5
    density: 6000
    when_hot: {at: 1100, become: lava, sets_as: gold, latent_heat: 100}
  iron_ore:
    like: granite
    description: Melt it, and it sets as iron.
    color: "#a8623c"
    metallic: 0.3
    grain: 0.55
    density: 5000
    when_hot: {at: 1560, become: lava, sets_as: iron, latent_heat: 200}
    debris: rust
  sulphur:
    like: granite
    description: A yellow crust that catches at a touch of flame.
    color: "#d8c838"
    density: 2000
    burns: {at: 230, flame: fire, seconds: 2, temperature: 800}
    hardness: 5
    debris: dust
    tags: [fuel]
  beryl:
    like: crystal
    description: A sea-green gem that shines in the dark.
    group: Rocks
    color: "#48e0d8"
  rose_quartz:
    like: beryl
    description: A pink gem that shines in the dark.
    color: "#f078c0"

  # ---- Plants ----
  leaves:
    like: plant
    description: Foliage that has done its growing. It burns in a flash, and falls with its tree.
    group: Plants
    color: "#4c9636"
    reactions: never
  needles:
    like: leaves
    description: The dark foliage of a pine.
    color: "#25603c"
  pale_leaves:
    like: leaves
    description: The light foliage of a birch, or of new growth.
    color: "#94bf44"
  autumn_leaves:
    like: leaves
    description: Foliage that has turned.
    color: "#dc8428"
  blossom:
    like: leaves
    description: A tree in flower.
    color: "#f4a8c4"
    tags: [not leafy]
  grass:
    like: leaves
    description: Tall blades, which carry a fire across a meadow.
    color: "#6cb040"
  wheat:
    like: leaves
    description: A ripe crop, and dry as tinder.
    color: "#dfbb54"
    texture: fibrous
  poppy:
    like: blossom
    description: A red flower.
    color: "#e03c34"
  buttercup:
    like: blossom
    description: A yellow flower.
    color: "#f8dc40"
  lavender:
    like: blossom
    description: A purple flower.
    color: "#9078dc"
  hyphae:
    like: blossom
    description: The threads of a fungus, which glow a little.
    color: "#b070d0"
    emissive: 0.15
  kelp:
    like: leaves
    description: A weed that stands in still water.
    color: "#2c8868"
  birch:
    like: wood
    description: A timber with white bark.
    group: Plants
    color: "#e0dccc"
    grain: 0.4
  mushroom_stalk:
    like: birch
    description: As tall as a tree, and much softer.
    color: "#dcc8b4"
    grain: 0.15
    hardness: 4
  toadstool:
    like: mushroom_stalk
    description: The red cap of a giant mushroom.
    color: "#d83858"
    texture: plain
    gloss: 0.5
    emissive: 0.15
  glowcap:
    like: toadstool
    description: A fungus that lights the cave round it.
    color: "#50e8d0"
    emissive: 0.7

  # ---- Built ----
  planks:
    like: wood
    description: Sawn timber, for floors, bridges and pit props.
    group: Built
    color: "#b88850"
    surface: crisp
  beam:
    like: planks
    description: Tarred oak, for the frame of a house.
    color: "#553820"
  thatch:
    like: planks
    description: A roof of straw. Keep sparks away from it.
    color: "#c4a258"
    surface: smooth
    density: 200
    burns: {at: 250, flame: fire, seconds: 0.8, temperature: 950, ash: {ash: 0.05}}
    hardness: 4
  plaster:
    like: brick
    description: A whitewashed wall.
    group: Built
    color: "#eee6d4"
    texture: grainy
    grain: 0.08
  roof_tile:
    like: plaster
    description: Fired clay, laid in rows.
    color: "#b8503a"
    texture: masonry
    grain: 0.3
  roof_slate:
    like: roof_tile
    description: Split slate, laid in rows.
    color: "#505868"
  cobbles:
    like: roof_tile
    description: Dressed grey stone, for streets, towers and bridges.
    color: "#a09482"
    hardness: 24
  old_brick:
    like: cobbles
    description: The masonry of builders who are long gone.
    color: "#5f7468"
  marble:
    like: cobbles
    description: A white stone for pillars.
    color: "#d8d8c8"
    texture: layered
    gloss: 0.5
    grain: 0.12
  asphalt:
    like: concrete
    description: A black road.
    group: Built
    color: "#3a3c42"
  panel:
    like: concrete
    description: White cladding for a laboratory.
    group: Built
    color: "#e4e8ec"
    texture: plain
    gloss: 0.5
    grain: 0.03
  blue_panel:
    like: panel
    description: Cladding in the company's colour.
    color: "#2c78c0"
  warning_paint:
    like: panel
    description: It marks what should be left alone.
    color: "#f0b020"
  lantern:
    like: glass
    description: A warm light that needs no fuel.
    group: Built
    color: "#ffc860"
    emissive: 1
    tags: [not transparent]
  strip_light:
    like: lantern
    description: A cold light that needs no wire.
    color: "#b8ecff"
