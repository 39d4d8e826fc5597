# A charge breaches a dam, and the lake sweeps down the valley through a village.
size: [192, 72, 96]
seed: 1
draw:
  # The valley is cut open along its length. Its far side is a cliff.
  - {box: [[-9, -9, -9], [200, 6, 104]], rough: 1.3, material: rock}
  - {box: [[-12, -9, -12], [78, 46, 14]], rough: 5, material: rock}
  - {cone: [[66, 0, 6], [66, 47, 6]], radius: [32, 18], rough: 4, material: rock}
  - {cone: [[112, 0, -4], [110, 36, -4]], radius: [38, 24], rough: 4, material: rock}
  - {cone: [[164, 0, -4], [162, 25, -4]], radius: [42, 28], rough: 4, material: rock}
  - {cone: [[-6, 0, 30], [-6, 56, 20]], radius: [34, 12], rough: 5, material: rock}
  - {box: [[-9, 15, -9], [200, 20, 104]], rough: 2, over: rock, material: sandstone}
  - {box: [[-9, 28, -9], [200, 30, 104]], rough: 2, over: rock, material: limestone}
  - {box: [[-9, 1, -9], [200, 2, 104]], rough: 1.3, over: rock, material: sandstone}
  - {box: [[0, 3, 0], [191, 10, 95]], top: 2, material: sand}

  # Turf and pines, above the flood
  - {box: [[88, 23, 0], [191, 44, 30]], top: 1, material: plant}
  - {box: [[0, 45, 0], [84, 62, 12]], top: 1, material: plant}
  - {cone: [[0, -8, 0], [0, 6, 0]], radius: 1, over: empty, material: wood, places: &pines [[30, 48, 5], [46, 47, 6], [74, 48, 7], [102, 37, 8], [118, 36, 6], [150, 26, 9], [166, 27, 6], [179, 25, 12]]}
  - {cone: [[0, 4, 0], [0, 13, 0]], radius: [6, 1.5], rough: 0.7, material: plant, places: *pines}
  - {cone: [[0, 11, 0], [0, 21, 0]], radius: [4, 0], material: plant, places: *pines}

  # The dam and its buttresses, with a gallery of powder in it
  - {box: [[60, 4, 10], [67, 44, 95]], over: empty, material: concrete}
  - {box: [[59, 45, 16], [68, 46, 95]], over: empty, material: limestone}
  - {cone: [[67, 4, 0], [64, 42, 0]], radius: [7, 3], over: empty, material: concrete, places: [[0, 0, 36], [0, 0, 78], [0, 0, 92]]}
  - {box: [[60, 9, 46], [67, 46, 68]], material: brick}
  - {box: [[62, 11, 48], [65, 44, 66]], material: gunpowder}
  - {box: [[63, 20, 57], [63, 20, 57]], material: fire, at: 480}
  - {box: [[0, 4, 14], [59, 41, 95]], over: empty, material: water}

  # What stands in the way: a sandbank, three cottages and a heap of sawdust
  - {cone: [[104, 6, 60], [104, 15, 60]], radius: [13, 1], over: empty, material: sand}
  - {box: [[-6, -3, -5], [6, 10, 5]], material: limestone, places: &cottages [[122, 8, 42], [136, 8, 82], [172, 8, 50]]}
  - {box: [[-7, 11, -6], [7, 12, 6]], material: brick, places: *cottages}
  - {box: [[-7, 13, -4], [7, 14, 4]], material: brick, places: *cottages}
  - {box: [[-7, 15, -2], [7, 16, 2]], material: brick, places: *cottages}
  - {box: [[2, 13, -1], [3, 19, 0]], material: limestone, places: *cottages}
  - {box: [[-4, 0, 5], [-2, 6, 5]], material: wood, places: *cottages}
  - {box: [[1, 4, -1], [6, 6, 5]], over: limestone, material: glass, places: *cottages}
  - {cone: [[112, 6, 84], [112, 13, 84]], radius: [6, 1], over: empty, material: sawdust}

  # The river leaves by the far end.
  - {box: [[190, 4, 0], [191, 14, 95]], over: water, material: empty, every: 8}
