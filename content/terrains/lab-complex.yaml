# A research campus on a grid of streets, among wooded hills. There is another every 1,152 cells.
# docs/terrain.md explains the keys.
dimensions: 3
pack: wilds
height: 128
sea: {material: water, level: 14}

fields:
  # How far outside the campus's square a place is.
  outside:
    most: [{x: 96, repeat: 1152, absolute: true}, {z: 96, repeat: 1152, absolute: true}]
    plus: -200
  hills: {noise: 260, octaves: 4, curve: [[-1, 4], [-0.45, 16], [0, 32], [0.5, 52], [1.2, 100]]}
  surface: {mix: [32.5, hills, {of: outside, curve: [[6, 0], [40, 0.12], [130, 0.9], [170, 1]]}]}
  across: {x: 0, repeat: 96, absolute: true}
  along: {z: 0, repeat: 96, absolute: true}
  from_street: {least: [across, along]}
  from_crossing: {most: [across, along]}
  dashes: {least: [{x: 4, repeat: 8, absolute: true}, {z: 4, repeat: 8, absolute: true}]}
  # What stands on each block. The four at the origin are landmarks.
  zoning: {plots: 96, plus: {distance: [96, 96], curve: [[80, 2], [90, 0]]}}
  woods: {noise: 120, octaves: 2}
ground: surface

regions:
  street:
    where: {outside: [null, 0], from_street: [0, 7]}
    layers:
      - {material: panel, depth: 1, where: {from_street: [0, 0], from_crossing: [9, null], dashes: [0, 2]}}
      - {material: asphalt, depth: 1, where: {from_street: [0, 5]}}
      - {material: concrete, depth: 3}
    rock: rock
    veins: &strata [{material: slate, size: [140, 7, 140], share: 0.3}]
    scatter:
      - {sticker: street_lamp, spacing: [32, 96], offset: [16, 7], jitter: 0, turned: false}
  campus:
    where: {outside: [null, 4]}
    layers: [{material: turf, depth: 1}, {material: dirt, depth: 4}]
    rock: rock
    veins: *strata
    scatter:
      - {sticker: offices, spacing: 96, offset: [48, 48], jitter: 0, where: {zoning: [0, 0.349]}}
      - {sticker: tank_farm, spacing: 96, offset: [48, 48], jitter: 0, where: {zoning: [0.35, 0.499]}}
      - {sticker: greenhouses, spacing: 96, offset: [48, 48], jitter: 0, where: {zoning: [0.5, 0.649]}}
      - {sticker: test_hall, spacing: 96, offset: [48, 48], jitter: 0, where: {zoning: [0.65, 0.749]}}
      - {sticker: telescope, spacing: 96, offset: [48, 48], jitter: 0, where: {zoning: [0.75, 0.849]}}
      - {sticker: tree, spacing: 18, chance: 0.7, size: [0.8, 1.3], where: {zoning: [0.85, 1], from_street: [13, null]}}
  country:
    layers:
      - {material: gravel, depth: 2, where: {height: [null, 16]}}
      - {material: turf, depth: 2, where: {height: [16, null], slope: [0, 0.9], woods: [null, 0]}}
      - {material: dark_turf, depth: 2, where: {height: [16, null], slope: [0, 0.9], woods: [0, null]}}
      - {material: dirt, depth: 3, where: {slope: [0, 1]}}
    rock: rock
    veins: *strata
    scatter:
      - {sticker: pine, spacing: 12, chance: 0.75, size: [0.7, 1.25], where: {woods: [0, null], height: [17, 80], outside: [14, null]}}
      - {sticker: tree, spacing: 40, chance: 0.4, size: [0.8, 1.3], where: {height: [17, 60], outside: [14, null]}}

landmarks:
  - {sticker: test_hall, at: [48, 32, 48]}
  - {sticker: tank_farm, at: [144, 32, 48]}
  - {sticker: offices, at: [48, 32, 144]}
  - {sticker: reactor, at: [144, 32, 144]}
  - {sticker: subway, at: [96, 32, 96]}

stickers:
  tree:
    parts:
      - {line: [[0, -2, 0], [0, 8, 0]], radius: 1, material: wood}
      - {ball: [0, 11, 0], radius: [4.5, 5, 4.5], rough: 0.8, material: leaves}
  pine:
    parts:
      - {line: [[0, -3, 0], [0, 8, 0]], radius: 1, material: wood}
      - {cone: [[0, 4, 0], [0, 12, 0]], radius: [5.5, 1.5], material: needles}
      - {cone: [[0, 10, 0], [0, 17, 0]], radius: [4.2, 1], material: needles}
      - {cone: [[0, 15, 0], [0, 23, 0]], radius: [2.8, 0.3], material: needles}
  street_lamp:
    parts:
      - {box: [[0, 0, 0], [0, 11, 0]], material: metal}
      - {box: [[0, 11, -3], [0, 11, 0]], material: metal}
      - {box: [[0, 10, -3], [0, 10, -2]], material: strip_light}
  paving:
    parts:
      - {box: [[-37, -2, -37], [37, -1, 37]], material: concrete}

  # A glass tank with a lid, to be filled up to radius 7.
  tank:
    parts:
      - {cone: [[0, 0, 0], [0, 20, 0]], radius: 8.6, material: glass}
      - {cone: [[0, 0, 0], [0, 1, 0]], radius: 9.6, material: metal}
      - {cone: [[0, 1, 0], [0, 2, 0]], radius: 8.6, material: glass}
      - {cone: [[0, 20, 0], [0, 23, 0]], radius: [9.6, 3], material: panel}
      - {cone: [[0, 2, 0], [0, 19, 0]], radius: 7, material: empty}
      - {line: [[0, 23, 0], [0, 26, 0]], radius: 1.2, material: metal}
  tank_farm:
    over: all
    parts:
      - {sticker: paving}
      - {box: [[-37, 0, -37], [37, 1, 14]], material: warning_paint}
      - {box: [[-36, 0, -36], [36, 1, 13]], material: empty}
      - {sticker: tank, at: [-24, 0, -24], repeat: {count: 3, step: [24, 0, 0]}}
      - {sticker: tank, at: [-24, 0, 0], repeat: {count: 3, step: [24, 0, 0]}}
      - {cone: [[-24, 2, -24], [-24, 16, -24]], radius: 7, material: acid}
      - {cone: [[0, 2, -24], [0, 13, -24]], radius: 7, material: oil}
      - {cone: [[24, 2, -24], [24, 17, -24]], radius: 7, material: water}
      - {cone: [[-24, 2, 0], [-24, 15, 0]], radius: 7, material: lye}
      - {cone: [[0, 2, 0], [0, 17, 0]], radius: 7, material: glow}
      - {cone: [[24, 2, 0], [24, 9, 0]], radius: 7, material: mercury}
      - {line: [[-24, 26, -24], [-24, 26, 26]], radius: 1.2, material: metal, repeat: {count: 3, step: [24, 0, 0]}}
      - {line: [[-24, 26, 26], [-24, 10, 26]], radius: 1.2, material: metal, repeat: {count: 3, step: [24, 0, 0]}}
      - {box: [[-30, 0, 20], [30, 10, 33]], material: blue_panel}
      - {box: [[-29, 0, 21], [29, 9, 32]], material: empty}
      - {box: [[-31, 10, 19], [31, 10, 34]], material: panel}
      - {box: [[-3, 0, 33], [3, 7, 33]], material: empty}
      - {box: [[-26, 4, 33], [-8, 7, 33]], material: glass, repeat: {count: 2, step: [34, 0, 0]}}
      - {box: [[-26, 0, 22], [-20, 4, 26]], material: tnt}

  bench:
    parts:
      - {box: [[-6, 0, -2], [6, 3, 2]], material: blue_panel}
      - {box: [[-5, 4, -1], [-3, 7, 1]], material: glass, repeat: {count: 3, step: [4, 0, 0]}}
      - {box: [[-4, 5, 0], [-4, 6, 0]], material: acid}
      - {box: [[0, 5, 0], [0, 6, 0]], material: glow}
      - {box: [[4, 5, 0], [4, 6, 0]], material: alcohol}
  bin:
    parts:
      - {box: [[-5, 0, -4], [5, 5, 4]], material: glass}
      - {box: [[-4, 1, -3], [4, 5, 3]], material: empty}
  test_hall:
    over: all
    parts:
      - {sticker: paving}
      # A glass vault on white ribs.
      - {cone: [[-32, 6, 0], [32, 6, 0]], radius: 25, material: glass}
      - {cone: [[-32, 6, 0], [-31, 6, 0]], radius: 26, material: panel, repeat: {count: 2, step: [63, 0, 0]}}
      - {cone: [[-16, 6, 0], [-15, 6, 0]], radius: 26, material: panel, repeat: {count: 3, step: [16, 0, 0]}}
      - {cone: [[-32, 6, 0], [32, 6, 0]], radius: 23.5, material: glass}
      - {cone: [[-31, 6, 0], [31, 6, 0]], radius: 23.5, material: empty}
      - {box: [[-33, -21, -27], [33, 6, 27]], material: panel}
      - {box: [[-33, 4, -27], [33, 5, 27]], material: blue_panel}
      - {box: [[-31, 0, -24], [31, 6, 24]], material: empty}
      - {box: [[-33, 0, -4], [33, 8, 4]], material: empty}
      - {box: [[-26, 28, 0], [-20, 28, 0]], material: strip_light, repeat: {count: 4, step: [15, 0, 0]}}
      - {box: [[-26, 29, 0], [-26, 30, 0]], material: metal, repeat: {count: 4, step: [15, 0, 0]}}
      - {sticker: bench, at: [-20, 0, 16], repeat: {count: 3, step: [20, 0, 0]}}
      - {sticker: bin, at: [-21, 0, -17], repeat: {count: 4, step: [14, 0, 0]}}
      - {box: [[-25, 1, -20], [-17, 4, -14]], material: gunpowder}
      - {box: [[-11, 1, -20], [-3, 4, -14]], material: salt}
      - {box: [[3, 1, -20], [11, 4, -14]], material: thermite}
      - {box: [[17, 1, -20], [25, 4, -14]], material: sodium}
      # The cellar, and a pit down to it round a great crystal.
      - {box: [[-31, -18, -24], [31, -4, 24]], material: empty}
      - {cone: [[0, -1, 0], [0, 0, 0]], radius: 10.5, material: warning_paint}
      - {cone: [[0, -4, 0], [0, 0, 0]], radius: 9, material: empty}
      - {cone: [[0, -18, 0], [0, 4, 0]], radius: [2, 4.5], material: crystal}
      - {cone: [[0, 4, 0], [0, 16, 0]], radius: [4.5, 0], material: crystal}

  storey:
    parts:
      - {box: [[-28, 0, -14], [28, 9, 14]], material: panel}
      - {box: [[-26, 3, -14], [-21, 7, 14]], material: glass, repeat: {count: 7, step: [8, 0, 0]}}
      - {box: [[-28, 3, -11], [28, 7, 11]], material: glass}
      - {box: [[-27, 0, -13], [27, 8, 13]], material: empty}
      - {box: [[-29, 9, -15], [29, 9, 15]], material: blue_panel}
      - {box: [[-28, 9, -14], [28, 9, 14]], material: concrete}
      - {box: [[-20, 8, 0], [-14, 8, 0]], material: strip_light, repeat: {count: 3, step: [17, 0, 0]}}
      - {box: [[-22, 0, -11], [-16, 2, -8]], material: planks, repeat: {count: 4, step: [12, 0, 0]}}
      - {box: [[-4, 9, 9], [9, 9, 12]], material: empty}
      - {box: [[0, 0, 9], [0, 0, 12]], material: metal, repeat: {count: 10, step: [1, 1, 0]}}
  offices:
    over: all
    parts:
      - {box: [[-33, -2, -8], [33, -1, 33]], material: concrete}
      - {box: [[-4, -1, -41], [4, -1, -8]], material: concrete}
      - {sticker: storey, at: [0, 0, 13], repeat: {count: 4, step: [0, 10, 0]}}
      - {box: [[-4, 0, -1], [4, 7, -1]], material: empty}
      - {box: [[-7, 8, -7], [7, 8, -2]], material: blue_panel}
      - {cone: [[-15, 40, 13], [-15, 40.5, 13]], radius: 11, material: warning_paint}
      - {cone: [[-15, 40, 13], [-15, 40.5, 13]], radius: 9.5, material: asphalt}
      - {box: [[-18, 40, 9], [-18, 40, 17]], material: panel, repeat: {count: 2, step: [6, 0, 0]}}
      - {box: [[-18, 40, 13], [-12, 40, 13]], material: panel}
      - {box: [[14, 40, 3], [24, 44, 11]], material: metal}
      - {line: [[22, 40, 20], [22, 62, 20]], radius: [1.2, 0.6], material: metal}
      - {ball: [22, 63, 20], radius: 1.3, material: lantern}
      - {box: [[10, -4, -32], [32, 0, -14]], material: marble}
      - {box: [[11, -3, -31], [31, 0, -15]], material: empty}
      - {box: [[11, -3, -31], [31, -1, -15]], material: water}
      - {sticker: tree, at: [-28, 0, -28], repeat: {count: 2, step: [14, 0, 10]}}

  cooling_tower:
    parts:
      - {cone: [[0, 0, 0], [0, 30, 0]], radius: [15, 9.5], material: concrete}
      - {cone: [[0, 30, 0], [0, 46, 0]], radius: [9.5, 11], material: concrete}
      - {cone: [[0, 41, 0], [0, 43, 0]], radius: 11, material: warning_paint}
      - {cone: [[0, 0, 0], [0, 30, 0]], radius: [13, 7.5], material: empty}
      - {cone: [[0, 30, 0], [0, 46, 0]], radius: [7.5, 9], material: empty}
      - {cone: [[0, 0, 0], [0, 3, 0]], radius: [13, 12.45], material: water}
  reactor:
    over: all
    parts:
      - {sticker: paving}
      - {ball: [-12, 14, -12], radius: 23, material: panel}
      - {cone: [[-12, -10, -12], [-12, 14, -12]], radius: 23, material: panel}
      - {cone: [[-12, 6, -12], [-12, 11, -12]], radius: 23, material: glass}
      - {cone: [[-12, 12, -12], [-12, 14, -12]], radius: 24, material: blue_panel}
      - {ball: [-12, 14, -12], radius: 21, material: empty}
      - {cone: [[-12, -10, -12], [-12, -1, -12]], radius: 23, material: concrete}
      - {cone: [[-12, 0, -12], [-12, 14, -12]], radius: 21, material: empty}
      - {box: [[-15, 0, -36], [-9, 7, -30]], material: empty}
      - {cone: [[-12, -1, -12], [-12, 1, -12]], radius: 13.5, material: warning_paint}
      - {cone: [[-12, -8, -12], [-12, 1, -12]], radius: 12, material: empty}
      - {cone: [[-12, -8, -12], [-12, -1, -12]], radius: 12, material: water}
      - {box: [[-17, -8, -17], [-16, 8, -16]], material: beryl, repeat: {count: 3, step: [5, 0, 0]}}
      - {box: [[-17, -8, -12], [-16, 8, -11]], material: graphite, repeat: {count: 3, step: [5, 0, 0]}}
      - {box: [[-17, -8, -7], [-16, 8, -6]], material: beryl, repeat: {count: 3, step: [5, 0, 0]}}
      - {line: [[5, 18, -6], [22, 18, 10]], radius: 1.6, material: metal}
      - {sticker: cooling_tower, at: [21, 0, 21]}
      - {cone: [[26, 0, -24], [26, 58, -24]], radius: [4, 2.6], material: panel}
      - {cone: [[26, 38, -24], [26, 42, -24]], radius: 3.2, material: roof_tile, repeat: {count: 3, step: [0, 8, 0]}}
      - {box: [[-32, 0, 20], [-26, 7, 30]], material: metal, repeat: {count: 3, step: [10, 0, 0]}}
      - {box: [[-29, 8, 22], [-29, 11, 22]], material: gold, repeat: {count: 3, step: [10, 0, 0]}}

  greenhouse:
    parts:
      - {box: [[-32, 0, -9], [32, 7, 9]], material: glass}
      - {box: [[-32, 8, -9], [32, 17, 9]], taper: [0, 1], material: glass}
      - {box: [[-32, 0, -9], [-32, 7, 9]], material: panel, repeat: {count: 5, step: [16, 0, 0]}}
      - {box: [[-32, 8, -10], [-32, 18, 10]], taper: [0, 1], material: panel, repeat: {count: 5, step: [16, 0, 0]}}
      - {box: [[-31, 0, -8], [31, 6, 8]], material: empty}
      - {box: [[-31, 7, -8], [31, 15, 8]], taper: [0, 1], material: empty}
      - {box: [[-32, 0, -2], [32, 6, 2]], material: empty}
      - {box: [[-30, 0, -7], [30, 0, -4]], material: dirt, repeat: {count: 2, step: [0, 0, 11]}}
      - {box: [[-30, 1, -7], [30, 3, -4]], speckle: 0.7, material: leaves, repeat: {count: 2, step: [0, 0, 11]}}
      - {box: [[-30, 3, -7], [30, 3, -4]], speckle: 0.15, material: poppy, repeat: {count: 2, step: [0, 0, 11]}}
  greenhouses:
    over: all
    parts:
      - {sticker: paving}
      - {sticker: greenhouse, at: [0, 0, -24], repeat: {count: 3, step: [0, 0, 24]}}
  telescope:
    over: all
    parts:
      - {cone: [[0, -2, 0], [0, -1, 0]], radius: 26, material: concrete}
      - {cone: [[0, 0, 0], [0, 28, 0]], radius: [10, 4], material: blue_panel}
      - {cone: [[0, 27, 0], [6, 35, 0]], radius: [6, 26], material: panel}
      - {cone: [[1.8, 29.4, 0], [6.6, 35.8, 0]], radius: [5, 23], material: empty}
      - {line: [[0, 27, 0], [15, 47, 0]], radius: 0.9, material: metal}
      - {ball: [15, 47, 0], radius: 2, material: gold}

  # Corridors under the streets, from the test hall's cellar.
  subway:
    over: all
    parts:
      - {box: [[-15, -20, -53], [5, -8, -43]], material: panel}
      - {box: [[-5, -20, -53], [5, -8, 90]], material: panel}
      - {box: [[-90, -20, -5], [90, -8, 5]], material: panel}
      - {box: [[-17, -18, -52], [4, -9, -44]], material: empty}
      - {box: [[-4, -18, -52], [4, -9, 89]], material: empty}
      - {box: [[-89, -18, -4], [89, -9, 4]], material: empty}
      - {box: [[0, -8, -48], [0, -8, -44]], material: strip_light, repeat: {count: 9, step: [0, 0, 16]}}
      - {box: [[-84, -8, 0], [-80, -8, 0]], material: strip_light, repeat: {count: 11, step: [16, 0, 0]}}
