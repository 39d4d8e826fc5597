# A campfire catches the nearest trees, and the wind carries the blaze through the wood.
size: [448, 216]
seed: 1
edges: void
draw:
  # The ground rises downwind.
  - {box: [[-20, -20], [467, 26]], rough: 3, material: rock}
  - {ball: [200, -200], radius: 240, rough: 3, material: rock}
  - {ball: [400, -130], radius: 190, rough: 3, material: rock}
  - {line: [[-10, 10], [200, 20]], radius: 3, rough: 2, over: rock, material: sandstone}
  - {line: [[200, 20], [460, 36]], radius: 4, rough: 3, over: rock, material: sandstone}
  - {line: [[150, 6], [460, 24]], radius: 1, rough: 2, over: rock, material: limestone}
  - {line: [[330, 5], [460, 10]], radius: 2, rough: 3, over: rock, material: coal}
  - {box: [[4, 0], [443, 80]], top: 7, material: soil}
  - {box: [[0, 0], [447, 80]], top: 2, material: plant}
  - {ball: [0, 0], radius: 5, rough: 2, material: rock, places: [[14, 28], [268, 35], [275, 33]]}

  # Broadleaf trees. Their leaves are drawn with gaps, which let the flames in.
  - {cone: [[0, -8], [1, 36]], radius: [4, 1.5], rough: 1, material: wood, places: &oaks [[92, 27], [176, 38], [292, 34]]}
  - {cone: [[0, 20], [-17, 40]], radius: [2, 1], material: wood, places: *oaks}
  - {cone: [[0, 24], [18, 43]], radius: [2, 1], material: wood, places: *oaks}
  - {ball: [-17, 44], radius: 12, rough: 4, over: empty, material: &leaves {plant: 0.78}, places: *oaks}
  - {ball: [18, 46], radius: 12, rough: 4, over: empty, material: *leaves, places: *oaks}
  - {ball: [0, 56], radius: 15, rough: 4, over: empty, material: *leaves, places: *oaks}

  # Tall pines
  - {cone: [[0, -10], [0, 70]], radius: [2.5, 0.5], material: wood, places: &tall [[134, 30], [222, 40], [340, 50], [404, 60]]}
  - {cone: [[0, 16], [0, 42]], radius: [20, 4], rough: 2, over: empty, material: *leaves, places: *tall}
  - {cone: [[0, 33], [0, 57]], radius: [16, 3], rough: 2, over: empty, material: *leaves, places: *tall}
  - {cone: [[0, 49], [0, 71]], radius: [12, 2], rough: 2, over: empty, material: *leaves, places: *tall}
  - {cone: [[0, 64], [0, 88]], radius: [8, 0], rough: 1, over: empty, material: *leaves, places: *tall}

  # Young pines, and bushes
  - {cone: [[0, -8], [0, 30]], radius: 1, material: wood, places: &young [[62, 27], [252, 35], [372, 58], [434, 57]]}
  - {cone: [[0, 8], [0, 26]], radius: [12, 2], rough: 1, over: empty, material: *leaves, places: *young}
  - {cone: [[0, 20], [0, 36]], radius: [9, 1], rough: 1, over: empty, material: *leaves, places: *young}
  - {cone: [[0, 31], [0, 47]], radius: [6, 0], rough: 1, over: empty, material: *leaves, places: *young}
  - {ball: [0, 0], radius: 6, rough: 3, over: empty, material: *leaves, places: [[76, 30], [112, 30], [36, 30], [200, 43], [314, 42]]}

  # The campfire, its embers, and the wind
  - {line: [[148, 36], [160, 43]], radius: 1.5, material: wood, temperature: 700}
  - {line: [[162, 38], [150, 43]], radius: 1.5, material: wood, temperature: 700}
  - {ball: [156, 50], radius: 4, over: empty, material: {ember: 0.1}, velocity: [200, 200], every: 24, until: 1200}
  - {box: [[0, 40], [3, 190]], material: empty, velocity: [70, 0], every: 4, until: 7200}
