# A source of lava lies buried in a mountain by the sea. It breaks its plug, and erupts.
size: [448, 252]
seed: 1
draw:
  # The mountain steepens as it rises. A wooded hill lies to its left, and a sea stack to its right.
  - {box: [[-20, -20], [467, 10]], rough: 4, material: rock}
  - {cone: [[200, 0], [204, 70]], radius: [186, 76], rough: 6, material: rock}
  - {cone: [[206, 60], [208, 148]], radius: [84, 22], rough: 6, material: rock}
  - {cone: [[150, 60], [146, 104]], radius: [30, 5], rough: 4, material: rock}
  - {ball: [20, -60], radius: 122, rough: 4, material: rock}
  - {box: [[30, 0], [130, 46]], rough: 4, material: rock}
  - {cone: [[414, 0], [412, 60]], radius: [26, 12], rough: 4, material: rock}

  # Beds of old ash follow the slopes, and older strata lie under them.
  - {line: [[0, 0], [-62, -74]], radius: 2, rough: 3, over: rock, material: sandstone, places: [[190, 126], [190, 100]]}
  - {line: [[0, 0], [70, -78]], radius: 2, rough: 3, over: rock, material: sandstone, places: [[226, 124], [226, 96]]}
  - {line: [[-10, 34], [140, 24]], radius: 5, rough: 3, over: rock, material: sandstone}
  - {line: [[-10, 23], [130, 15]], radius: 2, rough: 2, over: rock, material: limestone}
  - {line: [[-10, 10], [110, 5]], radius: 2, rough: 3, over: rock, material: coal}
  - {line: [[390, 46], [440, 43]], radius: 4, rough: 2, over: rock, material: sandstone}
  - {line: [[252, 14], [272, 12]], radius: 6, rough: 3, material: empty}
  - {cone: [[0, 0], [2, 12]], radius: [3, 0], material: crystal, places: [[252, 4], [261, 6], [271, 3]]}

  # The beach and the sea
  - {cone: [[336, 12], [330, 44]], radius: [52, 6], rough: 1, over: empty, material: sand}
  - {box: [[310, 0], [447, 33]], over: empty, material: water}

  # A lighthouse
  - {cone: [[412, 56], [412, 94]], radius: [7, 4], material: limestone}
  - {box: [[400, 0], [424, 5]], over: limestone, material: brick, places: [[0, 66], [0, 78]]}
  - {box: [[406, 93], [418, 94]], material: metal}
  - {box: [[409, 95], [415, 100]], material: glass}
  - {box: [[411, 96], [413, 99]], material: crystal}
  - {cone: [[412, 101], [412, 107]], radius: [6, 0], material: brick}

  # Turf and trees
  - {box: [[0, 40], [116, 80]], top: 6, material: soil}
  - {box: [[0, 40], [116, 80]], top: 2, material: plant}
  - {cone: [[0, -8], [0, 12]], radius: 1, over: empty, material: wood, places: &pines [[10, 62], [30, 64], [84, 48], [104, 50]]}
  - {cone: [[0, 7], [0, 22]], radius: [10, 2], rough: 1, material: plant, places: *pines}
  - {cone: [[0, 16], [0, 29]], radius: [8, 1], rough: 1, material: plant, places: *pines}
  - {cone: [[0, 25], [0, 38]], radius: [5, 0], rough: 1, material: plant, places: *pines}
  - {cone: [[57, 50], [58, 76]], radius: [3, 1], over: empty, material: wood}
  - {ball: [0, 0], radius: 8, rough: 3, material: plant, places: [[50, 77], [58, 85], [66, 76]]}

  # The crater, the chamber, its source, and a vent that stops short of the crater
  - {cone: [[208, 134], [208, 160]], radius: [6, 22], rough: 2, material: empty}
  - {line: [[186, 32], [228, 34]], radius: 15, rough: 5, material: lava}
  - {cone: [[208, 40], [208, 122]], radius: [8, 4], rough: 2, material: lava}
  - {cone: [[206, 62], [170, 80]], radius: [3, 1], rough: 1, material: lava}
  - {cone: [[210, 50], [252, 62]], radius: [3, 1], rough: 1, material: lava}
  - {box: [[198, 20], [218, 20]], material: clone, origin: lava}
  - {box: [[198, 20], [218, 20]], material: rock, at: 4800} # or it would drown the world
  - {ball: [208, 164], radius: 9, over: empty, material: {smoke: 0.04}, temperature: 600, every: 4}

  # Lava bombs, thrown from above the pool so that it does not slow them
  - {ball: [200, 158], radius: 2, material: &bomb {lava: 0.4, ember: 0.3}, velocity: [-110, 380], at: 600, every: 20, until: 4800}
  - {ball: [216, 158], radius: 2, material: *bomb, velocity: [130, 400], at: 620, every: 16, until: 4800}
  - {ball: [208, 162], radius: 3, material: *bomb, velocity: [10, 520], at: 560, every: 28, until: 4800}

  # The smoke thins out before it can gather under the ceiling.
  - {box: [[120, 228], [300, 251]], over: smoke, material: {empty: 0.25}, every: 8}
