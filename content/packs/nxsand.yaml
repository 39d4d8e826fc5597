# The 22 materials of NXSand, with its tunables under their own names, so that --tune reads its
# physics.json. Nothing here uses heat. docs/other-packs.md lists where Talus differs.
#
# NXSand rolls once a frame however many neighbours match, so these rules ask `if: touching(...)`
# and take no partner. Where it tries one rule before another, a `not` keeps the second out.
#
# Its chances of moving become keys in the same way throughout:
#
#   density n      density    n thirds of water's
#   slide s        friction   1.2 - 1.5 * s
#   flow f         viscosity  (1 - f) / (1 + 8 * f)
#   fall c         drag       0.105 / c
#   rise r         density    1.2 - 0.59 * r
#   drift d        wander     d / (d + 0.15)
tunables:
  fire_speed: {default: 1, range: [0.1, 2], step: 0.1, group: Fire,
    description: "How fast fire, smoke, steam and embers rise."}
  fire_smokeRate: {default: 0.07, range: [0, 0.2], step: 0.005, group: Fire,
    description: "The chance that a flame dies into smoke."}
  fire_ignitePlant: {default: 0.08, range: [0, 0.35], step: 0.005, group: Fire,
    description: "How readily a flame lights plants, flowers and wood."}
  fire_igniteOil: {default: 0.045, range: [0, 0.25], step: 0.005, group: Fire,
    description: "How readily a flame lights oil, where this is above oil_igniteRate."}
  fire_spreadRate: {default: 0.04, range: [0, 0.25], step: 0.01, group: Fire,
    description: "How much flames and embers stray sideways."}

  ember_spawnRate: {default: 0.004, range: [0, 0.02], step: 0.001, group: Ember,
    description: "The chance of an ember in the air beside a flame."}
  ember_fadeRate: {default: 0.28, range: [0, 0.5], step: 0.01, group: Ember,
    description: "The chance that an ember goes out."}
  ember_igniteWood: {default: 0.005, range: [0, 0.03], step: 0.001, group: Ember,
    description: "The chance that an ember lights wood."}

  smoke_fadeRate: {default: 0.01, range: [0, 0.15], step: 0.005, group: Smoke,
    description: "The chance that smoke clears. Steam goes 1.8 times as fast."}
  smoke_driftRate: {default: 0.12, range: [0, 0.7], step: 0.025, group: Smoke,
    description: "How much smoke and steam stray sideways."}

  water_flowRate: {default: 0.8, range: [0.05, 1], step: 0.025, group: Water,
    description: "How freely water runs."}
  water_levelRate: {default: 0.12, range: [0, 0.25], step: 0.005, group: Water,
    description: "How much faster water runs to find its level."}

  acid_flowRate: {default: 0.28, range: [0.05, 0.7], step: 0.025, group: Acid,
    description: "How freely acid runs."}
  acid_wallCorrode: {default: 0.06, range: [0, 0.12], step: 0.005, group: Acid,
    description: "The chance that acid eats wall. Glass and metal go more slowly."}
  acid_stoneCorrode: {default: 0.045, range: [0, 0.08], step: 0.005, group: Acid,
    description: "The chance that acid eats stone. Brick goes half as fast."}

  plant_growthRate: {default: 0.07, range: [0.002, 0.2], step: 0.005, group: Plant,
    description: "How fast plants grow, over water and along walls."}
  plant_wallSupport: {default: 1, range: [0, 1], step: 1, group: Plant,
    description: "1 lets plants grow along dry walls, and 0 stops them."}
  plant_bloomRate: {default: 0.035, range: [0, 0.15], step: 0.005, group: Plant,
    description: "The chance that a well-watered plant flowers."}

  lava_flowRate: {default: 0.16, range: [0, 1], step: 0.05, group: Lava,
    description: "How fast lava falls."}
  lava_spreadRate: {default: 0.09, range: [0, 0.45], step: 0.02, group: Lava,
    description: "How freely lava runs."}
  lava_igniteGas: {default: 0.08, range: [0, 0.2], step: 0.01, group: Lava,
    description: "The chance that lava flares into fire where it meets oil."}

  oil_igniteRate: {default: 0.07, range: [0, 0.2], step: 0.01, group: Oil,
    description: "How readily lava or a flame lights oil."}
  oil_floatRate: {default: 0.11, range: [0, 0.7], step: 0.025, group: Oil,
    description: "How freely oil runs."}
  oil_coldScale: {default: 0.4, range: [0, 1], step: 0.05, group: Oil,
    description: "The share of its speed that oil keeps beside ice."}

  ice_meltRate: {default: 0.015, range: [0, 0.08], step: 0.002, group: Ice,
    description: "The chance that a flame melts ice."}
  # NXSand's own default lies beyond its slider.
  ice_freezeRate: {default: 0.03, range: [0, 0.01], step: 0.0005, group: Ice,
    description: "The chance that ice freezes the water beside it."}

  sand_wetSlideScale: {default: 0.4, range: [0, 1], step: 0.05, group: Sand,
    description: "The share of its sliding and falling that sand keeps when wet."}
  sand_lithifyRate: {default: 0.005, range: [0, 0.02], step: 0.001, group: Sand,
    description: "The chance that wet sand sets into stone."}

  gunpowder_wetIgniteScale: {default: 0.2, range: [0, 1], step: 0.05, group: Gunpowder,
    description: "The share of its chance of catching that gunpowder keeps when wet."}
  gunpowder_packBoost: {default: 0.12, range: [0, 0.35], step: 0.01, group: Gunpowder,
    description: "What packing adds to gunpowder's chance of catching."}

  metal_rustRate: {default: 0.003, range: [0, 0.02], step: 0.001, group: Metal,
    description: "The chance that wet metal crumbles into stone."}
  metal_sparkRate: {default: 0.1, range: [0, 0.35], step: 0.01, group: Metal,
    description: "The chance that metal burns when heated from two sides."}

  wood_charRate: {default: 0.04, range: [0, 0.15], step: 0.005, group: Wood,
    description: "The chance that smoke chars wood into coal."}

  salt_dissolveRate: {default: 0.035, range: [0, 0.15], step: 0.005, group: Salt,
    description: "The chance that wet salt dissolves."}

  coal_burnRate: {default: 0.025, range: [0, 0.12], step: 0.005, group: Coal,
    description: "The chance that coal burns beside a flame or an ember."}

  tnt_detonateRate: {default: 0.92, range: [0, 1], step: 0.05, group: TNT,
    description: "The chance that heat sets off TNT that nothing has struck."}

  brick_slideScale: {default: 0.3, range: [0.08, 0.45], step: 0.02, group: Brick,
    description: "How readily a lone brick slides."}
  brick_cohesionScale: {default: 0.35, range: [0.1, 1], step: 0.05, group: Brick,
    description: "The share of its sliding that a brick keeps among others."}

materials:
  empty:
    reactions:
      grow_over_water:
        if: touching(plant or flower) and below(water)
        chance: min(1, plant_growthRate * 9)
        become: plant
      grow_by_water:
        if: touching(plant or flower) and touching(water) and not below(water)
        chance: min(1, plant_growthRate * 6)
        become: plant
      climb_wall:
        if: [touching(plant or flower), touching(wall), not touching(water),
             below(wall or plant or flower)]
        chance: min(1, plant_growthRate * 5) * plant_wallSupport
        become: plant
      creep_on_wall:
        if: [touching(plant or flower), touching(wall), not touching(water),
             not below(wall or plant or flower)]
        chance: min(1, plant_growthRate * 3) * plant_wallSupport
        become: plant
      steam: {if: touching(fire or lava) and touching(water), chance: 0.2, become: steam}
      ember: {if: touching(fire), chance: ember_spawnRate, become: ember}
      blast_ring:
        if: touching(fire or lava) and near(gunpowder) >= 2
        become: {smoke: 0.22, ember: 0.12, fire: 0.1}

  sand:
    description: Pours when dry and clumps when wet. Water slowly sets it as stone, and lava as glass.
    group: Powders
    movement: powder
    color: "#d8b280"
    density: 1333
    friction: 1.2 - 1.5 * 0.62
    variants:
      - if: touching(water)
        friction: 1.2 - 1.5 * 0.62 * sand_wetSlideScale
        drag: 0.105 / max(0.15, sand_wetSlideScale)
        color: "#b48f60"
    reactions:
      vitrify: {if: touching(lava), chance: 0.55, become: glass}
      corrode: {if: touching(acid), chance: 0.12, become: empty}
      lithify: {if: touching(water), chance: sand_lithifyRate, become: stone}
  stone:
    description: Heavy gravel, left by quenched lava, wet sand and rust. Blasts pass it by.
    group: Powders
    movement: powder
    color: "#5a697d"
    density: 1667
    friction: 1.2 - 1.5 * 0.62
    reactions:
      corrode: {if: touching(acid), chance: acid_stoneCorrode, become: empty}
      spall: {if: touching(lava) and touching(water), chance: 0.04, become: smoke}
  brick:
    description: The heaviest powder. It grips its like and stacks steeply, and no fire or blast harms it.
    group: Powders
    movement: powder
    color: "#8c4b37"
    density: 2000
    friction: 1.2 - 1.5 * brick_slideScale
    variants:
      - {if: touching(brick) >= 2, friction: 1.2 - 1.5 * brick_slideScale * brick_cohesionScale}
    reactions:
      corrode: {if: touching(acid), chance: acid_stoneCorrode * 0.5, become: empty}
      spall: {if: touching(lava) and touching(water), chance: 0.04, become: smoke}
  salt:
    description: Floats up through water, and dissolves the faster the more of it is wet.
    group: Powders
    movement: powder
    color: "#ebf0f8"
    grain: 0.15
    density: 667
    friction: 1.2 - 1.5 * 0.62
    reactions:
      dissolve:
        if: touching(water)
        chance: salt_dissolveRate
        modifiers:
          - {if: touching(water) = 2, times: 1.6}
          - {if: touching(water) >= 3, times: 2.5}
        become: empty
      corrode: {if: touching(acid), chance: 0.15, become: empty}
  coal:
    description: Charred wood. It burns a grain at a time, faster by lava and hardly at all when wet.
    group: Powders
    movement: powder
    color: "#23201c"
    grain: 0.6
    density: 1333
    friction: 1.2 - 1.5 * 0.62
    reactions:
      burn:
        if: touching(fire or lava or ember)
        chance: coal_burnRate
        modifiers:
          - {if: touching(lava), times: 3.5}
          - {if: touching(water), times: 0.15}
        become: {fire: 0.7, smoke: 0.3}
      corrode: {if: touching(acid), chance: 0.12, become: empty}
  gunpowder:
    description: Flashes from grain to grain, surest when packed and dry, and puffs smoke and embers.
    group: Powders
    movement: powder
    color: "#766c4e"
    density: 1333
    friction: 1.2 - 1.5 * 0.62
    reactions:
      ignite:
        if: touching(fire) and not touching(lava)
        chance: 0.78
        modifiers: &packed_or_wet
          - {if: touching(gunpowder) >= 2, times: "min(1, 0.78 + gunpowder_packBoost) / 0.78"}
          - &wet {if: touching(water), times: gunpowder_wetIgniteScale}
        become: &flash {fire: 0.9, smoke: 0.1}
      ignite_by_lava:
        if: touching(lava)
        chance: 0.92
        modifiers:
          - {if: touching(gunpowder) >= 2, times: "min(1, 0.92 + gunpowder_packBoost) / 0.92"}
          - *wet
        become: *flash
      chain:
        with: gunpowder
        if: there(fire or lava) and not touching(fire or lava)
        chance: 0.78
        modifiers: *packed_or_wet
        become: *flash
      corrode: {if: touching(acid), chance: 0.18, become: empty}

  water:
    description: Runs fast, feeds plants and drowns fire. Lava turns it to stone.
    group: Liquids
    movement: liquid
    color: "#4488ff"
    density: 1000
    # Levelling moves meet no resistance. The usual formula would leave them none to remove.
    viscosity: (1 - water_flowRate) / 2 * (1 - min(1, water_levelRate * 3))
    variants:
      - if: beside(empty) and below(static or powder)
        viscosity: (1 - water_flowRate) / 2 * (1 - min(1, water_levelRate * 6))
    reactions:
      quench: {if: touching(lava), become: {stone: 0.88, smoke: 0.12}}
      fume: {if: touching(acid) and not touching(lava), chance: 0.35, become: smoke}
      freeze: {if: touching(ice) and not touching(lava), chance: ice_freezeRate, become: ice}
  acid:
    description: Eats every solid, even wall, and fizzes away as it works. Water turns it to smoke.
    group: Liquids
    movement: liquid
    color: "#50e650"
    hurts: 120
    grain: 0.1
    density: 1000
    viscosity: (1 - acid_flowRate) / (1 + 8 * acid_flowRate)
    drag: 0.105 / 0.88
    reactions:
      fume: {if: touching(water), chance: 0.25, become: smoke}
      boil: {if: touching(fire or lava), chance: 0.18, become: smoke}
      fizz: {if: touching(wall or stone or brick), chance: 0.06, become: smoke}
  lava:
    description: Creeps and lights every fuel. Sand turns it to glass, and water or ice to smoke.
    group: Liquids
    movement: liquid
    color: "#ff460f"
    hurts: 400
    texture: crusted
    gloss: 0.3
    emissive: 0.9
    grain: 0.3
    density: 1000
    viscosity: (1 - lava_spreadRate) / (1 + 8 * lava_spreadRate)
    drag: 0.105 / min(0.95, max(0.25, lava_flowRate + 0.45))
    reactions:
      quench: {if: touching(water or ice), become: smoke}
      vitrify: {if: touching(sand) and not touching(water or ice), become: glass}
      flare:
        if: touching(oil) and not touching(water or ice or sand)
        chance: lava_igniteGas
        become: fire
  oil:
    description: A sluggish fuel that floats on water, and thickens beside ice.
    group: Liquids
    movement: liquid
    color: "#123e80"
    density: 667
    viscosity: (1 - oil_floatRate) / (1 + 8 * oil_floatRate)
    drag: 0.105 / 0.46
    variants:
      - if: touching(ice)
        viscosity: (1 - oil_floatRate * oil_coldScale) / (1 + 8 * oil_floatRate * oil_coldScale)
        drag: 0.105 / max(0.12, 0.46 * oil_coldScale)
    reactions:
      ignite:
        if: touching(fire)
        chance: min(1, max(oil_igniteRate, fire_igniteOil) * 3)
        modifiers: [{if: touching(fire) >= 2, times: 2.5}]
        become: fire
      ignite_by_lava: {if: touching(lava), chance: oil_igniteRate, become: fire}

  fire:
    description: Rises, sheds embers and dies into smoke. It lasts longer against plants and oil.
    group: Gases
    movement: gas
    color: "#ff6622"
    hurts: 100
    emissive: 1
    grain: 0.3
    density: 1.2 - 0.59 * fire_speed
    wander: fire_spreadRate / (fire_spreadRate + 0.15)
    # A free flame would be gone before its fuel had rolled more than once or twice.
    variants:
      - {if: touching(plant or flower or oil), movement: static}
    reactions:
      drown: {if: touching(water), become: {steam: 0.15, smoke: 0.2, empty: 0.65}}
      smother:
        if: touching(ice or acid) and not touching(water)
        become: {smoke: 0.35, empty: 0.65}
      burn_out:
        if: not touching(water or ice or acid)
        chance: fire_smokeRate
        modifiers: [{if: touching(plant or flower or oil), times: 0.35}]
        become: smoke
  ember:
    description: A spark thrown by a flame or a blast. It is soon out, but can light wood, coal or TNT.
    group: Gases
    hidden: true
    movement: gas
    color: "#c87814"
    emissive: 1
    density: 1.2 - 0.59 * fire_speed
    wander: 1.2 * fire_spreadRate / (1.2 * fire_spreadRate + 0.15)
    reactions:
      fade: {chance: ember_fadeRate, become: empty}
  smoke:
    description: Lingers on walls, soaks into sand and stone, chars wood, and drips from ice as water.
    group: Gases
    movement: gas
    color: "#555555"
    grain: 0.3
    density: 1.2 - 0.59 * fire_speed
    wander: smoke_driftRate / (smoke_driftRate + 0.15)
    variants:
      - {if: beside(wall), wander: 0.42 * smoke_driftRate / (0.42 * smoke_driftRate + 0.15)}
    reactions:
      condense: {if: touching(ice), chance: 0.42, become: water}
      linger: {if: touching(wall), chance: smoke_fadeRate * 0.35, become: empty}
      settle:
        if: touching(stone or sand or brick) and not touching(wall)
        chance: min(1, smoke_fadeRate + 0.05)
        become: empty
      fade: {if: not touching(wall or stone or sand or brick), chance: smoke_fadeRate, become: empty}
  steam:
    description: Appears where heat and water are a cell apart. Ice turns it back into water.
    group: Gases
    movement: gas
    color: "#c8dcf0"
    density: 1.2 - 0.59 * fire_speed * 0.9
    wander: smoke_driftRate / (smoke_driftRate + 0.15)
    reactions:
      condense: {if: touching(ice), chance: 0.35, become: water}
      fade: {chance: smoke_fadeRate * 1.8, become: empty}

  wall:
    description: Only acid harms it. Plants climb it, and TNT can rest on it.
    group: Solids
    movement: static
    color: "#888888"
    grain: 0.04
    reactions:
      corrode: {if: touching(acid), chance: acid_wallCorrode, become: empty}
  glass:
    description: Forms where lava meets sand. Acid etches it slowly.
    group: Solids
    movement: static
    color: "#b4dce6"
    gloss: 1
    grain: 0.05
    reactions:
      corrode: {if: touching(acid), chance: acid_wallCorrode * 0.4, become: empty}
  metal:
    description: The best thing to keep acid in. Water rusts it, and heat from two sides burns it.
    group: Solids
    movement: static
    color: "#a0a5af"
    texture: brushed
    gloss: 0.65
    metallic: 1
    grain: 0.06
    reactions:
      corrode: {if: touching(acid), chance: acid_wallCorrode * 0.25, become: empty}
      rust: {if: touching(water), chance: metal_rustRate, become: stone}
      spark: {if: touching(fire or lava) >= 2, chance: metal_sparkRate, become: fire}
  ice:
    description: Freezes water faster than water thaws it. Fire, lava and acid melt it.
    group: Solids
    movement: static
    color: "#bee6ff"
    surface: smooth
    gloss: 0.85
    cap: "#ffffffd0"
    grain: 0.1
    reactions:
      thaw: {if: touching(water), chance: 0.002, become: water}
      melt: {if: touching(fire), chance: ice_meltRate, become: water}
      melt_by_lava: {if: touching(lava), chance: "max(ice_meltRate, 0.08)", become: water}
      corrode: {if: touching(acid), chance: 0.2, become: water}
  wood:
    description: Burns in a flame, and chars into coal in smoke.
    group: Solids
    movement: static
    color: "#784826"
    surface: smooth
    texture: fibrous
    grain: 0.22
    reactions:
      ignite:
        if: touching(fire) = 1 and not touching(lava)
        become:
          fire: min(1, fire_ignitePlant * 2)
          coal: (1 - min(1, fire_ignitePlant * 2)) * min(1, wood_charRate * 0.65)
      blaze: {if: touching(fire) >= 2, become: fire}
      ignite_by_lava: {if: touching(lava), become: fire}
      ignite_by_ember: {if: touching(ember), chance: ember_igniteWood, become: fire}
      char: {if: touching(smoke) and not touching(fire or lava), chance: wood_charRate, become: coal}
      corrode: {if: touching(acid), chance: 0.25, become: empty}
  plant:
    description: Spreads over water and up walls, flowers where it is wettest, and burns fast.
    group: Solids
    movement: static
    color: "#26d230"
    surface: smooth
    texture: leafy
    grain: 0.4
    reactions:
      <<: &foliage
        ignite: {if: touching(fire) = 1, chance: "min(1, fire_ignitePlant * 2.5)", become: fire}
        ignite_by_corner:
          if: near(fire) and not touching(fire)
          chance: fire_ignitePlant * 0.85
          become: fire
        blaze: {if: touching(fire) >= 2, become: fire}
        ignite_by_lava: {if: touching(lava), become: fire}
        corrode: {if: touching(acid), chance: 0.35, become: empty}
      bloom:
        if: near(water) >= 3
        chance: plant_bloomRate
        modifiers: [{if: above(empty), times: 1.4}]
        become: flower
  flower:
    description: The bloom of a well-watered plant. New growth starts from it as from a leaf.
    group: Solids
    hidden: true
    movement: static
    color: "#ff82c8"
    surface: smooth
    texture: leafy
    grain: 0.2
    reactions: *foliage
  tnt:
    name: TNT
    description: Goes off at the touch of anything but wall. Stone, brick and metal ride out the blast.
    group: Solids
    movement: static
    color: "#b4322d"
    reactions:
      contact:
        with: matter except wall or tnt or ember
        become: &burst {fire: 0.8, smoke: 0.1, ember: 0.1}
        # The air comes first, so that what the blast clears stays clear. The rings overlap, which
        # makes the puff thickest in the middle.
        area: &blast
          - {radius: 2, with: empty, chance: 0.9, become: {fire: 0.6, ember: 0.2, smoke: 0.2}}
          - {radius: 4, with: empty, chance: 0.5, become: {fire: 0.4, ember: 0.2, smoke: 0.4}}
          - {radius: 6, with: empty, chance: 0.3, become: {fire: 0.2, ember: 0.2, smoke: 0.6}}
          - radius: 4
            with: powder or liquid or wood or glass except stone or brick
            become: {fire: 0.8, ember: 0.2}
          - {radius: 6, with: powder or liquid except stone or brick, become: empty}
      fuse:
        if: near(fire or ember)
        chance: tnt_detonateRate
        modifiers: &certain_when_packed
          - {if: touching(tnt) >= 2, times: "1 / max(0.001, tnt_detonateRate)"}
          - {if: near(tnt) >= 3, times: "1 / max(0.001, tnt_detonateRate)"}
        become: *burst
        area: *blast
      chain:
        with: tnt
        if: there(fire or lava or ember) and not near(fire or ember)
        chance: tnt_detonateRate
        modifiers: *certain_when_packed
        become: *burst
        area: *blast
      # Acid is a contact too, and that rule takes half of these successes: 8% are left.
      corrode: {if: touching(acid), chance: 0.08 * 2, become: empty}
