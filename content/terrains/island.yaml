# An island about 1,000 cells across, with a bay at the origin, and more islands beyond it.
# docs/terrain.md explains the keys.
dimensions: 3
pack: wilds
height: 128
sea: {material: water, level: 24}

fields:
  from_bay: {distance: [50, 50]}
  from_peak: {distance: [400, 400]}
  # Near the origin the land depends less on the seed, so that there is always a shore to start on.
  wildness: {of: from_bay, curve: [[90, 0.3], [320, 1]]}
  capes: {noise: 330, times: {of: from_bay, curve: [[110, 0], [400, 190]]}, plus: from_peak}
  home: {of: capes, curve: [[0, 1.1], [230, 0.7], [465, 0], [600, -0.45], [900, -1.5]]}
  others:
    noise: 800
    octaves: 2
    times: {of: from_peak, curve: [[620, 0], [1000, 1.25]]}
    plus: {of: from_peak, curve: [[620, -0.5], [1000, -0.15]]}
  # Above 0 is land, and 1 is far inland.
  land: {noise: 210, octaves: 4, times: {of: wildness, times: 0.25}, plus: {most: [home, others]}}
  cliffs:
    noise: 260
    curve: [[0, 0], [0.3, 1]]
    times: {of: from_bay, curve: [[110, 0], [190, 1]]}
  shore: {of: land, curve: [[-0.5, 5], [-0.16, 13], [-0.03, 22], [0, 24.5], [0.045, 27], [0.2, 35], [0.6, 46], [1.1, 60]]}
  cliff: {of: land, curve: [[-0.015, 0], [0.012, 19], [0.2, 17], [0.6, 0]], times: cliffs}
  hills: {noise: 85, octaves: 3, plus: 0.3}
  ridges: {noise: 150, octaves: 2, absolute: true, curve: [[0, 0.9], [0.3, 0.5], [1, 0.1]], plus: {noise: 70, times: 0.3}}
  crags: {noise: 26, octaves: 3}
  mountain: {of: land, curve: [[0.5, 0], [0.75, 24], [1.05, 52]]}
  relief:
    sum:
      - shore
      - cliff
      - {of: hills, times: {of: land, curve: [[-0.2, 2], [0, 0], [0.05, 0.5], [0.25, 9]]}}
      - {of: {of: crags, times: 0.1, plus: ridges}, times: mountain}
  surface: {of: relief, curve: [[0, 0], [104, 104], [150, 125]]}
  # The height, made ragged, so that no line on the land is level.
  altitude: {of: crags, times: 6, plus: surface}
  woods: {noise: 140, octaves: 2, plus: {distance: [150, 90], curve: [[15, 0.9], [60, 0]]}}
  blooms: {noise: 45}
  # Caves open in cliffs and mountains, and not in the lowlands.
  overburden: {of: {sum: [cliff, mountain]}, curve: [[1, 8], [6, 0]]}
ground: surface

tunnels:
  - {size: [70, 34, 70], width: 0.13, heights: [12, 84]}

regions:
  beach:
    where: {height: [null, 27.6]}
    roof: 6
    layers:
      - {material: packed_sand, depth: 4, where: {slope: [0, 0.9], height: [13, null]}}
      - {material: gravel, depth: 2, where: {slope: [0, 0.9]}}
    rock: rock
    veins: &ores
      - {material: slate, size: [140, 7, 140], share: 0.3}
      - {material: coal, size: [26, 9, 26], share: 0.015}
      - {material: iron_ore, size: 12, share: 0.015, within: slate}
    fringe:
      - {material: kelp, share: 0.05, length: [2, 6], where: {height: [8, 17], blooms: [0.1, null]}}
    scatter:
      - {sticker: palm, spacing: 17, chance: 0.6, size: [0.8, 1.2], where: {height: [26, null], slope: [0, 0.5]}}
      - {sticker: boulder, spacing: 30, chance: 0.3, size: [0.6, 1.6], where: {height: [19, 26]}}
  peaks:
    where: {altitude: [70, null]}
    layers:
      - {material: packed_snow, depth: 3, where: {altitude: [90, null], slope: [0, 1.25]}}
      - {material: heath, depth: 2, where: {altitude: [null, 80], slope: [0, 0.6]}}
    rock: granite
    veins:
      - {material: slate, size: [140, 7, 140], share: 0.3}
      - {material: gold_ore, size: 11, share: 0.005}
      - {material: crystal, size: 9, share: 0.004, within: slate}
    scatter:
      - {sticker: pine, spacing: 14, chance: 0.35, size: [0.5, 0.8], where: {altitude: [null, 82], slope: [0, 0.8]}}
  forest:
    where: {woods: [0.1, null]}
    roof: overburden
    layers:
      - {material: dark_turf, depth: 2, where: {slope: [0, 0.95]}}
      - {material: dirt, depth: 3, where: {slope: [0, 1.1]}}
    rock: rock
    veins: *ores
    fringe:
      - {material: grass, share: 0.02, where: {slope: [0, 0.7]}}
    scatter:
      - {sticker: oak, spacing: 16, chance: 0.8, size: [0.75, 1.2], where: {altitude: [null, 52], slope: [0, 0.8]}}
      - {sticker: birch, spacing: 22, chance: 0.6, size: [0.8, 1.15], patches: 80, where: {altitude: [null, 56], slope: [0, 0.8]}}
      - {sticker: maple, spacing: 34, chance: 0.5, size: [0.8, 1.1], patches: 120, where: {altitude: [null, 56], slope: [0, 0.8]}}
      - {sticker: pine, spacing: 11, chance: 0.8, size: [0.7, 1.2], where: {altitude: [50, null], slope: [0, 0.95]}}
  meadow:
    roof: overburden
    layers:
      - {material: heath, depth: 2, where: {altitude: [60, null], slope: [0, 0.85]}}
      - {material: turf, depth: 2, where: {altitude: [null, 60], slope: [0, 0.95]}}
      - {material: dirt, depth: 3, where: {slope: [0, 1.1]}}
    rock: rock
    veins: *ores
    fringe:
      - {material: poppy, share: 0.05, where: {blooms: [0.4, null], slope: [0, 0.6]}}
      - {material: lavender, share: 0.07, where: {blooms: [null, -0.5], slope: [0, 0.6]}}
      - {material: buttercup, share: 0.008, where: {slope: [0, 0.6]}}
      - {material: grass, share: 0.02, where: {slope: [0, 0.7]}}
    scatter:
      - {sticker: oak, spacing: 56, chance: 0.35, size: [0.9, 1.35], where: {altitude: [null, 58], slope: [0, 0.6]}}
      - {sticker: cherry, spacing: 50, chance: 0.25, size: [0.8, 1.1], where: {altitude: [null, 50], slope: [0, 0.6]}}
      - {sticker: bush, spacing: 20, chance: 0.3, size: [0.7, 1.3], where: {slope: [0, 0.7]}}
      - {sticker: boulder, spacing: 44, chance: 0.3, size: [0.6, 1.3]}

stickers:
  oak:
    over: &growth [empty, grass, poppy, lavender, buttercup]
    parts:
      - {line: [[0, -2, 0], [0.5, 11, 0]], radius: [1.6, 1], material: wood}
      - {line: [[0, 6, 0], [4, 11, 2]], radius: 0.8, material: wood}
      - {ball: [0, 14, 0], radius: [6, 4.5, 6], rough: 0.8, material: leaves}
      - {ball: [4.5, 11.5, 2], radius: [4, 3, 4], rough: 0.8, material: leaves}
      - {ball: [-4, 11, -2], radius: [4, 3, 4.5], rough: 0.8, material: leaves}
  maple:
    over: *growth
    parts:
      - {line: [[0, -2, 0], [0, 11, 0]], radius: [1.4, 1], material: wood}
      - {ball: [0, 14, 0], radius: [5, 6, 5], rough: 0.8, material: autumn_leaves}
      - {ball: [3, 11, -1], radius: [4, 3, 4], rough: 0.8, material: autumn_leaves}
  cherry:
    over: *growth
    parts:
      - {line: [[0, -2, 0], [1, 8, 0]], radius: [1.3, 1], material: wood}
      - {ball: [1, 10, 0], radius: [6, 3.2, 6], rough: 0.8, material: blossom}
      - {ball: [-3, 8, 2], radius: [3.5, 2.2, 3.5], rough: 0.8, material: blossom}
  birch:
    over: *growth
    parts:
      - {line: [[0, -2, 0], [0, 14, 0]], radius: 1, material: birch}
      - {ball: [0, 16, 0], radius: [3.6, 6.5, 3.6], rough: 1.2, material: pale_leaves}
  pine:
    over: *growth
    parts:
      - {line: [[0, -3, 0], [0, 8, 0]], radius: 1, material: wood}
      - {cone: [[0, 4, 0], [0, 12, 0]], radius: [5.5, 1.5], material: needles}
      - {cone: [[0, 10, 0], [0, 17, 0]], radius: [4.2, 1], material: needles}
      - {cone: [[0, 15, 0], [0, 23, 0]], radius: [2.8, 0.3], material: needles}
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
  bush:
    over: *growth
    parts:
      - {ball: [0, 0.5, 0], radius: [3, 2.4, 2.5], rough: 0.6, material: leaves}
  boulder:
    over: [empty, water, grass]
    parts:
      - {ball: [0, 0, 0], radius: [3.6, 3, 2.8], material: granite}
      - {ball: [2.5, -0.5, 1.5], radius: 2.2, material: granite}
