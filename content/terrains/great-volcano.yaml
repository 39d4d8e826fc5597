# A cone 350 cells tall, with a lake of magma in its crater and jungle round its foot.
# docs/terrain.md explains the keys.
dimensions: 3
pack: wilds
height: 384
sea: {material: water, level: 16}

fields:
  from_vent: {distance: [96, 96]}
  ribs: {noise: 330, octaves: 3, around: [96, 96]}
  lumps: {noise: 110, octaves: 3}
  crags: {noise: 22, octaves: 2}
  # Gullies run down the cone where this is near 0.
  gully: {of: lumps, times: 0.22, plus: ribs}
  ridge: {of: gully, absolute: true, curve: [[0, -1], [0.25, -0.1], [0.8, 0.7]]}
  reach: {of: lumps, times: {of: from_vent, curve: [[70, 0], [300, 14], [520, 60]]}, plus: from_vent}
  # The throat, the crater, the rim and the flanks. The rim must stay above the magma.
  cone:
    of: reach
    curve: [[9, 30], [15, 300], [34, 326], [46, 344], [55, 364], [61, 362], [110, 292], [180, 205],
            [260, 128], [340, 72], [420, 38], [490, 21], [530, 15], [620, 5]]
  islets:
    noise: 520
    octaves: 3
    curve: [[0, 0], [0.3, 11], [0.42, 16], [0.7, 40], [1.2, 110]]
    times: {of: from_vent, curve: [[620, 0], [860, 1]]}
  surface:
    sum:
      - cone
      - islets
      - {of: ridge, times: {of: from_vent, curve: [[44, 0], [60, 4], [190, 13], [400, 8], [520, 0]]}}
      - {of: crags, times: {of: from_vent, curve: [[30, 1], [56, 4], [260, 2.5], [480, 0.6]]}}
  altitude: {of: ridge, times: -26, plus: {of: crags, times: 14, plus: surface}}
  # Only some gullies have carried lava.
  flow:
    of: gully
    absolute: true
    plus: {noise: 700, around: [96, 96], curve: [[-0.1, 0], [0.3, 0.2]]}
ground: surface

tunnels:
  - {size: [90, 50, 90], width: 0.1, heights: [20, 240]}

regions:
  crater:
    where: {from_vent: [0, 56]}
    roof: 384
    pool: {material: magma, level: 340}
    layers:
      - {material: obsidian, depth: 3, where: {height: [null, 341]}}
      - {material: cinder, depth: 2, where: {height: [341, 344]}}
      - {material: sulphur, depth: 1, where: {height: [347, null], crags: [0.4, null]}}
      - {material: scoria, depth: 8}
    rock: basalt
  lava_flow:
    where: {flow: [0, 0.085], from_vent: [66, 440]}
    roof: 6
    layers:
      - {material: cinder, depth: 2, where: {flow: [0, 0.04], from_vent: [0, 390]}}
      - {material: obsidian, depth: 3}
    rock: basalt
    veins: &ores
      - {material: scoria, size: [120, 12, 120], share: 0.25}
      - {material: gold_ore, size: 16, share: 0.012, within: scoria}
  beach:
    where: {height: [null, 19.5]}
    roof: 8
    layers: [{material: packed_ash, depth: 3}]
    rock: basalt
    scatter:
      - {sticker: palm, spacing: 18, chance: 0.5, size: [0.8, 1.2], where: {height: [17.5, null]}}
  jungle:
    where: {altitude: [null, 135]}
    roof: 3
    layers:
      - {material: heath, depth: 2, where: {altitude: [105, null], slope: [0, 1.3]}}
      - {material: dark_turf, depth: 2, where: {altitude: [null, 105], slope: [0, 1.4]}}
      - {material: dirt, depth: 3, where: {slope: [0, 1.4]}}
    rock: basalt
    veins: *ores
    scatter:
      - {sticker: canopy_tree, spacing: 17, chance: 0.8, size: [0.7, 1.3], where: {altitude: [null, 85], slope: [0, 1]}}
      - {sticker: palm, spacing: 26, chance: 0.6, size: [0.9, 1.3], where: {height: [null, 50]}}
      - {sticker: dead_tree, spacing: 26, chance: 0.5, size: [0.7, 1.2], where: {altitude: [95, null]}}
  flanks:
    roof: 2
    layers:
      - {material: scoria, depth: 5, where: {altitude: [325, null]}}
      - {material: packed_ash, depth: 3, where: {slope: [0, 1.45]}}
    rock: basalt
    veins: *ores
    scatter:
      - {sticker: fumarole, spacing: 44, chance: 0.4, size: [0.7, 1.3], where: {height: [200, 345]}}

stickers:
  canopy_tree:
    parts:
      - {line: [[0, -3, 0], [1, 14, 0]], radius: [1.7, 1], material: wood}
      - {line: [[0, 7, 0], [-5, 11, 2]], radius: 0.8, material: wood}
      - {ball: [1, 16, 0], radius: [7.5, 3.4, 7], rough: 0.8, material: leaves}
      - {ball: [-5, 12, 2], radius: [5, 2.4, 5], rough: 0.8, material: needles}
  dead_tree:
    parts:
      - {line: [[0, -3, 0], [0.5, 13, 0]], radius: [1.3, 0.7], material: beam}
      - {line: [[0, 5, 0], [4, 10, 1]], radius: 0.8, material: beam}
      - {line: [[0, 8, 0], [-3, 12, -2]], radius: 0.8, material: beam}
  frond:
    parts:
      - {line: [[0, 0, 0], [4, 1.5, 0]], radius: [0.9, 1.2], material: leaves}
      - {line: [[4, 1.5, 0], [8, -1.5, 0]], radius: [1.2, 0.7], material: leaves}
      - {line: [[0, 0, 0], [3, 0.5, 3]], radius: [0.9, 1.1], material: pale_leaves}
      - {line: [[3, 0.5, 3], [4.5, -2.5, 4.5]], radius: [1.1, 0.7], material: pale_leaves}
  palm:
    parts:
      - {line: [[0, -1, 0], [2.5, 8, 0]], radius: [1.3, 1], material: wood}
      - {line: [[2.5, 8, 0], [3, 15, 0]], radius: 1, material: wood}
      - {sticker: frond, at: [3, 16, 0]}
      - {sticker: frond, at: [3, 16, 0], turn: 1}
      - {sticker: frond, at: [3, 16, 0], turn: 2}
      - {sticker: frond, at: [3, 16, 0], turn: 3}
  fumarole:
    parts:
      - {cone: [[0, -8, 0], [0, 4, 0]], radius: [7, 2.5], material: scoria}
      - {cone: [[0, 2, 0], [0, 5, 0]], radius: [3.4, 2.4], material: sulphur}
      - {cone: [[0, 0, 0], [0, 5, 0]], radius: 1.3, material: cinder}
