# A charge breaches a dam, and the lake sweeps down on a village of sand and wood.
size: [512, 216]
seed: 1
draw:
  # The valley, with a crag at each end
  - {box: [[-20, -20], [531, 16]], rough: 2, material: rock}
  - {cone: [[0, 0], [0, 166]], radius: [104, 36], rough: 8, material: rock}
  - {cone: [[130, -10], [130, 50]], radius: [190, 80], rough: 4, material: rock}
  - {cone: [[500, 0], [504, 92]], radius: [42, 26], rough: 5, material: rock}
  - {line: [[-20, 126], [90, 118]], radius: 6, rough: 3, over: rock, material: sandstone}
  - {line: [[-20, 100], [90, 92]], radius: 2, rough: 3, over: rock, material: limestone}
  - {line: [[-20, 40], [300, 14]], radius: 5, rough: 3, over: rock, material: sandstone}
  - {line: [[-20, 27], [260, 4]], radius: 2, rough: 2, over: rock, material: limestone}
  - {line: [[-20, 12], [130, 4]], radius: 2, rough: 3, over: rock, material: coal}
  - {line: [[450, 62], [530, 68]], radius: 5, rough: 3, over: rock, material: sandstone}
  - {line: [[450, 49], [530, 54]], radius: 2, rough: 2, over: rock, material: limestone}

  # Turf and pines, above the flood
  - {box: [[0, 158], [44, 190]], top: 2, material: plant}
  - {box: [[470, 84], [511, 110]], top: 2, material: plant}
  - {cone: [[0, -12], [0, 12]], radius: 1, over: empty, material: wood, places: &pines [[8, 168], [27, 164], [488, 92], [505, 96]]}
  - {cone: [[0, 7], [0, 22]], radius: [10, 2], rough: 1, material: plant, places: *pines}
  - {cone: [[0, 16], [0, 29]], radius: [8, 1], rough: 1, material: plant, places: *pines}
  - {cone: [[0, 25], [0, 38]], radius: [5, 0], rough: 1, material: plant, places: *pines}

  # The dam, with a gallery of powder in it and a fuse that burns down to that
  - {cone: [[188, 42], [188, 62]], radius: [24, 14], material: concrete}
  - {cone: [[188, 62], [188, 154]], radius: [13, 7], material: brick}
  - {cone: [[188, 64], [188, 152]], radius: [10, 5], material: gunpowder}
  - {line: [[188, 153], [188, 166]], material: fuse}
  - {box: [[188, 167], [188, 168]], material: fire, at: 240}

  # The lake, and its silt
  - {line: [[96, 46], [160, 44]], radius: 12, rough: 2, over: empty, material: sand}
  - {box: [[30, 44], [184, 150]], over: empty, material: water}

  # The village: a sandbank, two cottages, a fence and a woodpile
  - {cone: [[288, 16], [288, 44]], radius: [34, 3], over: empty, material: sand}
  - {box: [[-14, 0], [14, 24]], material: limestone, places: &cottages [[350, 13], [426, 11]]}
  - {box: [[-14, 0], [14, 5]], material: brick, places: *cottages}
  - {cone: [[0, 25], [0, 38]], radius: [19, 0], material: wood, places: *cottages}
  - {box: [[6, 28], [9, 39]], material: brick, places: *cottages}
  - {box: [[-10, 2], [-4, 16]], material: wood, places: *cottages}
  - {box: [[2, 10], [9, 17]], material: glass, places: *cottages}
  - {box: [[380, 18], [399, 19]], material: wood}
  - {box: [[0, 0], [1, 11]], material: wood, places: [[380, 14], [386, 14], [392, 14], [398, 14]]}
  - {cone: [[322, 16], [322, 30]], radius: [9, 3], over: empty, material: sawdust}

  # The river leaves by a cave at the far end.
  - {line: [[460, 28], [520, 26]], radius: 10, rough: 3, material: empty}
  - {box: [[506, 10], [511, 40]], over: water, material: empty, every: 8}
