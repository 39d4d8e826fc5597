# A village on both banks of a river, among fields and woods. There is another every 768 cells.
# docs/terrain.md explains the keys.
dimensions: 3
pack: wilds
height: 128
sea: {material: water, level: 20}

fields:
  from_village: {distance: [96, 112], repeat: 768}
  # The river keeps straighter through a village, so that the bridges span it.
  bend: {noise: 230, octaves: 2, times: {of: from_village, curve: [[55, 4], [110, 14], [260, 75]]}}
  from_river: {sum: [{z: 96, repeat: 768}, bend]}
  bank: {of: from_river, absolute: true}
  hills: {noise: 240, octaves: 4, curve: [[-1, 24], [-0.2, 28], [0.3, 42], [1.1, 84]]}
  rise: {least: [{of: from_village, curve: [[115, 0], [200, 0.2], [340, 1]]}, {of: bank, curve: [[24, 0], [130, 1]]}]}
  channel: {of: bank, curve: [[0, -11], [6, -9.5], [11, -4], [16, 0]]}
  surface: {mix: [24.5, hills, rise], plus: channel}
  # Two roads cross each village's river, and two streets run along it.
  road: {of: {x: 96, repeat: 768, absolute: true, plus: -48}, absolute: true}
  street:
    of: {z: 96, repeat: 768, absolute: true, plus: -46}
    absolute: true
    plus: {of: from_village, curve: [[118, 0], [126, 9]]}
  paved: {least: [road, street]}
  from_church: {distance: [96, 170], repeat: 768}
  from_mill: {distance: [14, 14], repeat: 768}
  dwelling: {plots: 8}
  crop: {plots: [48, 32]}
  hedge: {least: [{x: 0, repeat: 48, absolute: true}, {z: 0, repeat: 32, absolute: true}]}
  furrow: {z: 0, repeat: 4, absolute: true}
  woods: {noise: 150, octaves: 2}
  remoteness: {of: woods, times: 90, plus: from_village}
ground: surface

regions:
  river:
    where: {bank: [0, 17]}
    layers:
      - {material: gravel, depth: 2, where: {height: [null, 21]}}
      - {material: turf, depth: 2, where: {height: [21, null]}}
      - {material: dirt, depth: 3}
    rock: rock
    veins: &strata
      - {material: slate, size: [140, 7, 140], share: 0.3}
      - {material: coal, size: [26, 9, 26], share: 0.018}
    fringe:
      - {material: grass, share: 0.25, length: [2, 4], where: {height: [19, 21], woods: [0, null]}}
    scatter:
      - {sticker: stone_bridge, spacing: 768, offset: [48, 96], jitter: 0, level: 24, turned: false}
      - {sticker: timber_bridge, spacing: 768, offset: [144, 96], jitter: 0, level: 24, turned: false}
      - {sticker: boat, spacing: 768, offset: [100, 96], jitter: 0, level: 20}
      - {sticker: willow, spacing: 16, chance: 0.6, size: [0.8, 1.15], where: {bank: [13, null], from_village: [100, null], road: [14, null]}}
      - {sticker: cherry, spacing: 12, chance: 0.5, size: [0.8, 1.1], where: {bank: [13, null], from_village: [0, 100], road: [11, null]}}
  way:
    where: {paved: [0, 3.5]}
    layers:
      - {material: cobbles, depth: 2, where: {from_village: [0, 110]}}
      - {material: gravel, depth: 2}
    rock: rock
    veins: *strata
  village:
    where: {from_village: [0, 104]}
    layers: &grassland [{material: turf, depth: 2}, {material: dirt, depth: 3}]
    rock: rock
    veins: *strata
    fringe: &flowers
      - {material: poppy, share: 0.006}
      - {material: buttercup, share: 0.008}
      - {material: grass, share: 0.015}
    scatter:
      - {sticker: church, spacing: 768, offset: [96, 168], jitter: 0, turned: false}
      - {sticker: cottage, spacing: 32, offset: [0, 2], jitter: 0.06, where: {dwelling: [0, 0.349], bank: [24, null], from_church: [36, null]}}
      - {sticker: town_house, spacing: 32, offset: [0, 2], jitter: 0.06, where: {dwelling: [0.35, 0.649], bank: [24, null], from_church: [36, null]}}
      - {sticker: stone_house, spacing: 32, offset: [0, 2], jitter: 0.06, where: {dwelling: [0.65, 0.879], bank: [24, null], from_church: [36, null]}}
      - {sticker: well, spacing: 32, offset: [0, 2], jitter: 0.06, where: {dwelling: [0.88, 1], bank: [24, null], from_church: [36, null]}}
      - {sticker: street_lamp, spacing: [32, 92], offset: [10, 55], jitter: 0, where: {street: [0, 6]}}
      - {sticker: fruit_tree, spacing: 32, offset: [15, 0], jitter: 0.05, chance: 0.8, size: [0.8, 1.1], where: {paved: [5, null], from_church: [30, null]}}
  farmland:
    where: {remoteness: [null, 270], bank: [24, null]}
    layers:
      - {material: turf, depth: 2, where: {crop: [0.68, 1]}}
      - {material: turf, depth: 2, where: {hedge: [0, 2]}}
      - {material: dirt, depth: 4}
    rock: rock
    veins: *strata
    fringe:
      - {material: needles, share: 0.93, length: [2, 3], where: {hedge: [0, 1]}}
      - {material: wheat, share: 0.92, length: [2, 3], where: {hedge: [3, null], crop: [0, 0.4]}}
      - {material: lavender, length: 2, where: {hedge: [3, null], crop: [0.4, 0.5], furrow: [0, 1]}}
      - {material: pale_leaves, share: 0.8, where: {hedge: [3, null], crop: [0.5, 0.68], furrow: [0, 1]}}
    scatter:
      - {sticker: windmill, spacing: 768, offset: [14, 14], jitter: 0, turned: false}
      - {sticker: fruit_tree, spacing: 16, offset: [8, 8], jitter: 0, size: [0.8, 1], where: {crop: [0.68, 0.78], from_mill: [24, null]}}
      - {sticker: haystack, spacing: 20, chance: 0.5, where: {crop: [0.78, 0.92], hedge: [6, null], from_mill: [20, null]}}
      - {sticker: barn, spacing: [48, 32], offset: [24, 16], jitter: 0, turned: false, where: {crop: [0.95, 1], slope: [0, 0.15], from_mill: [30, null]}}
  wood:
    where: {woods: [0, null]}
    layers: [{material: dark_turf, depth: 2}, {material: dirt, depth: 3}]
    rock: rock
    veins: *strata
    scatter:
      - {sticker: oak, spacing: 15, chance: 0.8, size: [0.75, 1.3], where: {paved: [8, null]}}
  meadow:
    layers: *grassland
    rock: rock
    veins: *strata
    fringe: *flowers
    scatter:
      - {sticker: oak, spacing: 60, chance: 0.4, size: [0.9, 1.4], where: {paved: [8, null]}}

stickers:
  oak:
    over: &growth [empty, grass, poppy, buttercup]
    parts:
      - {line: [[0, -2, 0], [0.5, 11, 0]], radius: [1.6, 1], material: wood}
      - {ball: [0, 14, 0], radius: [6, 4.5, 6], rough: 0.8, material: leaves}
      - {ball: [4, 11.5, 2], radius: [4, 3, 4], rough: 0.8, material: leaves}
      - {ball: [-4, 11, -2], radius: [4, 3, 4.5], rough: 0.8, material: leaves}
  willow:
    over: *growth
    parts:
      - {line: [[0, -2, 0], [1, 11, 0]], radius: [1.6, 1], material: wood}
      - {ball: [1, 11, 0], radius: [7, 5, 7], rough: 2, material: pale_leaves}
  cherry:
    over: *growth
    parts:
      - {line: [[0, -2, 0], [1, 7, 0]], radius: 1, material: wood}
      - {ball: [1, 9, 0], radius: [5, 3.2, 5], rough: 0.8, material: blossom}
  fruit_tree:
    over: *growth
    parts:
      - {line: [[0, -2, 0], [0, 6, 0]], radius: 1, material: wood}
      - {ball: [0, 9, 0], radius: [5, 4, 5], rough: 0.7, material: leaves}
      - {ball: [0, 9, 0], radius: [5, 4, 5], speckle: 0.06, material: poppy}
  haystack:
    parts:
      - {cone: [[0, -2, 0], [0, 2, 0]], radius: 3.5, material: thatch}
      - {cone: [[0, 3, 0], [0, 7, 0]], radius: [3.5, 0.5], material: thatch}
  street_lamp:
    over: *growth
    parts:
      - {box: [[0, 0, 0], [0, 7, 0]], material: beam}
      - {box: [[0, 8, 0], [0, 9, 0]], material: lantern}
      - {box: [[-1, 10, -1], [1, 11, 1]], taper: 1, material: roof_slate}

  # The openings and furniture of a ground floor whose walls are at x = ±8 and z = ±6.
  room:
    parts:
      - {box: [[-8, -4, -6], [8, -1, 6]], material: cobbles}
      - {box: [[-7, -1, -5], [7, -1, 5]], material: planks}
      - {box: [[-7, 0, -5], [7, 6, 5]], material: empty}
      - {box: [[-6, 2, -6], [-4, 4, -6]], material: glass, repeat: {count: 2, step: [10, 0, 0]}}
      - {box: [[-6, 2, 6], [-4, 4, 6]], material: glass, repeat: {count: 2, step: [10, 0, 0]}}
      - {box: [[-8, 2, -1], [-8, 4, 1]], material: glass}
      - {box: [[-1, 0, -6], [1, 5, -6]], material: empty}
      - {box: [[-6, 0, 1], [-3, 1, 3]], material: planks}
      - {box: [[-5, 2, 2], [-5, 2, 2]], material: lantern}
  cottage:
    over: all
    parts:
      - {box: [[-8, 0, -6], [8, 7, 6]], material: plaster}
      - {box: [[-10, 7, -8], [10, 17, 8]], taper: [0.45, 0.85], material: thatch}
      - {sticker: room}
      - {box: [[5, 0, -1], [7, 18, 1]], material: brick}
  town_house:
    over: all
    parts:
      - {box: [[-8, 0, -6], [8, 13, 6]], material: plaster}
      - {box: [[-8, 7, -6], [8, 7, 6]], material: beam, repeat: {count: 2, step: [0, 6, 0]}}
      - {box: [[-8, 0, -6], [-8, 13, -6]], material: beam, repeat: {count: 2, step: [16, 0, 0]}}
      - {box: [[-8, 0, 6], [-8, 13, 6]], material: beam, repeat: {count: 2, step: [16, 0, 0]}}
      - {box: [[-3, 7, -6], [-3, 13, 6]], material: beam, repeat: {count: 2, step: [6, 0, 0]}}
      - {box: [[-6, 9, -6], [-5, 11, 6]], material: glass, repeat: {count: 2, step: [11, 0, 0]}}
      - {box: [[-7, 8, -5], [7, 13, 5]], material: empty}
      - {box: [[-9, 13, -8], [9, 21, 8]], taper: [0, 1], material: roof_tile}
      - {box: [[-9, 13, -6], [9, 19, 6]], taper: [0, 1], material: empty}
      - {box: [[-8, 13, -6], [-8, 19, 6]], taper: [0, 1], material: plaster, repeat: {count: 2, step: [16, 0, 0]}}
      - {sticker: room}
      - {box: [[4, 0, 1], [6, 23, 3]], material: brick}
  stone_house:
    over: all
    parts:
      - {box: [[-8, 0, -6], [8, 7, 6]], material: cobbles}
      - {box: [[-9, 7, -8], [9, 15, 8]], taper: [0, 1], material: roof_tile}
      - {box: [[-9, 7, -6], [9, 13, 6]], taper: [0, 1], material: empty}
      - {box: [[-8, 7, -6], [-8, 13, 6]], taper: [0, 1], material: planks, repeat: {count: 2, step: [16, 0, 0]}}
      - {sticker: room}
      - {box: [[7, 0, -1], [9, 18, 1]], material: cobbles}
  barn:
    over: all
    parts:
      - {box: [[-12, -4, -7], [12, 8, 7]], material: planks}
      - {box: [[-13, 8, -9], [13, 17, 9]], taper: [0.2, 1], material: thatch}
      - {box: [[-11, 0, -6], [11, 8, 6]], material: empty}
      - {box: [[-3, 0, -7], [3, 6, 7]], material: empty}
      - {box: [[-11, 0, -6], [-6, 4, 6]], material: thatch}
  well:
    over: all
    parts:
      - {cone: [[0, -1, 0], [0, -0.5, 0]], radius: 8, material: cobbles}
      - {cone: [[0, -9, 0], [0, 2, 0]], radius: 3.8, material: cobbles}
      - {cone: [[0, -8, 0], [0, 2, 0]], radius: 2.3, material: empty}
      - {cone: [[0, -8, 0], [0, 0, 0]], radius: 2.3, material: water}
      - {box: [[-3, 3, 0], [-3, 7, 0]], material: beam, repeat: {count: 2, step: [6, 0, 0]}}
      - {box: [[-4, 8, -3], [4, 11, 3]], taper: [0, 1], material: roof_tile}
  church:
    over: all
    parts:
      - {box: [[-20, -4, -9], [12, 14, 9]], material: cobbles}
      - {box: [[-21, 14, -11], [12, 28, 11]], taper: [0, 0.8], material: roof_tile}
      - {box: [[-20, 14, -9], [-21, 25, 9]], taper: [0, 0.8], material: cobbles}
      - {box: [[-16, 4, -9], [-14, 11, 9]], material: glass, repeat: {count: 4, step: [7, 0, 0]}}
      - {box: [[10, -4, -6], [22, 38, 6]], material: cobbles}
      - {box: [[9, 39, -7], [23, 64, 7]], taper: 0.3, material: roof_slate}
      - {box: [[16, 62, 0], [16, 67, 0]], material: gold}
      - {box: [[-19, 0, -8], [9, 13, 8]], material: empty}
      - {box: [[11, 0, -5], [21, 37, 5]], material: empty}
      - {box: [[9, 0, -2], [11, 8, 2]], material: empty}
      - {box: [[14, 0, -6], [18, 8, -6]], material: empty}
      - {box: [[14, 29, -6], [18, 35, 6]], material: empty}
      - {box: [[10, 29, -2], [22, 35, 2]], material: empty}
      - {cone: [[16, 31, 0], [16, 38, 0]], radius: [2.8, 0.6], material: gold}
      - {box: [[-12, 0, -6], [-11, 1, 6]], material: planks, repeat: {count: 4, step: [5, 0, 0]}}
      - {box: [[-18, 0, -1], [-17, 3, 1]], material: lantern}
  windmill:
    over: all
    parts:
      - {cone: [[0, -4, 0], [0, 24, 0]], radius: [8.5, 5], material: plaster}
      - {cone: [[0, 0, 0], [0, 22, 0]], radius: [6.3, 3.6], material: empty}
      - {box: [[-1, 0, 4], [1, 5, 9]], material: empty}
      - {cone: [[0, 24, 0], [0, 32, 0]], radius: [6.5, 0.5], material: thatch}
      - {box: [[0, 24, 0], [0, 25, 9]], material: beam}
      - {box: [[-17, 24, 9], [17, 24, 9]], material: beam}
      - {box: [[0, 7, 9], [0, 41, 9]], material: beam}
      - {box: [[4, 25, 9], [17, 28, 9]], material: birch}
      - {box: [[-17, 20, 9], [-4, 23, 9]], material: birch}
      - {box: [[-4, 28, 9], [-1, 41, 9]], material: birch}
      - {box: [[1, 7, 9], [4, 20, 9]], material: birch}

  # These stand in the river, so they must take no water away without filling its place.
  stone_bridge:
    over: *growth
    parts:
      - {box: [[-5, 0, -27], [5, 6, 27]], taper: [0, 3], material: cobbles}
      - {box: [[-5, -4, -20], [5, 0, 20]], material: cobbles}
      - {box: [[-4, 0, -27], [4, 6, 27]], material: empty}
      - {box: [[-4, -1, -24], [4, 4, 24]], taper: [0, 3], material: cobbles}
      - {box: [[-4, -4, -20], [4, -1, 20]], material: cobbles}
      - {cone: [[-5, -12, 0], [5, -12, 0]], radius: 14.5, material: empty}
      - {box: [[-5, 7, 0], [-5, 10, 0]], material: beam, repeat: {count: 2, step: [10, 0, 0]}}
      - {box: [[-5, 11, 0], [-5, 12, 0]], material: lantern, repeat: {count: 2, step: [10, 0, 0]}}
  timber_bridge:
    over: [empty, water, grass, poppy, buttercup]
    parts:
      - {box: [[-4, 0, -21], [4, 0, 21]], material: planks}
      - {box: [[-4, -12, -20], [-4, 4, -20]], material: beam, repeat: {count: 6, step: [0, 0, 8]}}
      - {box: [[4, -12, -20], [4, 4, -20]], material: beam, repeat: {count: 6, step: [0, 0, 8]}}
      - {box: [[-4, 3, -20], [-4, 3, 20]], material: planks, repeat: {count: 2, step: [8, 0, 0]}}
  boat:
    over: [empty, water]
    parts:
      - {box: [[-4, -1, -2], [4, 1, 2]], material: planks}
      - {box: [[-6, 0, -1], [6, 1, 1]], material: planks}
      - {box: [[-3, 0, -1], [3, 1, 1]], material: empty}
      - {box: [[0, 0, -1], [0, 0, 1]], material: beam}
