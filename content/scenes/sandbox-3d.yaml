# A 3D playground: a spring on a crag, a cottage by a lake, a heap of sand and a cone of lava.
size: [128, 96, 128]
seed: 1
draw:
  # A meadow on beds of rock
  - {box: [[-9, -9, -9], [136, 18, 136]], rough: 1.3, material: soil}
  - {box: [[-9, -9, -9], [136, 13, 136]], rough: 2, material: rock}
  - {box: [[-9, 5, -9], [136, 8, 136]], rough: 2, material: sandstone}
  - {box: [[0, 15, 0], [127, 22, 127]], top: 1, material: moss}

  # The lake runs out to the front edge, between beaches.
  - {cone: [[0, 2, 0], [0, 22, 0]], radius: [15, 33], rough: 2, over: moss, material: sand, places: &lake [[52, 0, 54], [66, 0, 84], [78, 0, 118]]}
  - {cone: [[0, 2, 0], [0, 22, 0]], radius: [13, 33], rough: 2, over: soil, material: sand, places: *lake}
  - {cone: [[0, 6, 0], [0, 26, 0]], radius: [12, 33], rough: 2, material: empty, places: *lake}

  # Bare scree round the crag and the cone keeps the moss from creeping over them.
  - {cone: [[18, 10, 18], [18, 24, 18]], radius: 43, rough: 2, over: moss, material: sand}
  - {cone: [[0, 10, 0], [0, 24, 0]], radius: 19, rough: 2, over: moss, material: sand, places: [[44, 0, 8], [7, 0, 45]]}
  - {cone: [[104, 10, 22], [104, 24, 22]], radius: 31, rough: 2, over: moss, material: soil}

  # The crag
  - {cone: [[18, 8, 18], [18, 56, 18]], radius: [36, 22], rough: 5, material: rock}
  - {cone: [[10, 50, 12], [9, 82, 10]], radius: [18, 3], rough: 4, material: rock}
  - {cone: [[0, 14, 0], [0, 44, 0]], radius: [14, 5], rough: 3, material: rock, places: [[44, 0, 8], [7, -4, 45]]}
  - {cone: [[26, 44, 26], [40, 55, 41]], radius: [11, 3], rough: 2, material: rock}
  - {box: [[-9, 30, -9], [66, 36, 66]], rough: 2, over: rock, material: sandstone}
  - {box: [[-9, 42, -9], [66, 44, 66]], rough: 2, over: rock, material: limestone}
  - {cone: [[0, 0, 0], [2, 11, 3]], radius: [2.5, 0], material: crystal, places: [[22, 18, 53], [27, 16, 52], [18, 17, 57]]}

  # The lava cone
  - {cone: [[104, 14, 22], [104, 40, 22]], radius: [26, 11], rough: 2.5, material: rock}
  - {cone: [[104, 28, 22], [104, 46, 22]], radius: [4, 10], material: empty}
  - {cone: [[104, 28, 22], [104, 37, 22]], radius: [4, 7], material: lava}
  - {box: [[96, 28, 14], [112, 37, 30]], over: lava, material: {lava: 0.3}, temperature: 1400, every: 120} # keeps it molten

  - {box: [[20, 4, 20], [112, 15, 127]], over: empty, material: water}

  # A cottage and its jetty. Its plinth is wood, because moss would climb stone.
  - {box: [[9, 17, 91], [31, 21, 115]], material: wood}
  - {box: [[12, 22, 94], [28, 33, 112]], material: limestone}
  - {box: [[13, 34, 94], [27, 36, 112]], material: wood}
  - {box: [[17, 37, 94], [23, 40, 112]], material: wood}
  - {box: [[0, 0, 92], [2, 1, 114]], material: brick, places: [[9, 32, 0], [11, 34, 0], [13, 36, 0], [15, 38, 0], [17, 40, 0], [19, 42, 0]]}
  - {box: [[0, 0, 92], [2, 1, 114]], material: brick, places: [[29, 32, 0], [27, 34, 0], [25, 36, 0], [23, 38, 0], [21, 40, 0]]}
  - {box: [[23, 38, 97], [25, 46, 99]], material: limestone}
  - {box: [[19, 41, 94], [21, 41, 112]], material: wood}
  - {box: [[28, 22, 101], [28, 29, 105]], material: wood}
  - {box: [[0, 0, 0], [3, 3, 0]], material: glass, places: [[14, 26, 112], [23, 26, 112]]}
  - {box: [[32, 20, 100], [66, 20, 106]], material: wood}
  - {box: [[0, 4, 0], [1, 22, 1]], material: wood, places: [[53, 0, 99], [53, 0, 106], [65, 0, 99], [65, 0, 106]]}

  # Pines, out of reach of the water, which they would overgrow
  - {cone: [[0, -4, 0], [0, 10, 0]], radius: 1.2, material: wood, places: &pines [[8, 19, 72], [70, 19, 9], [120, 19, 54], [24, 60, 12]]}
  - {cone: [[0, 6, 0], [0, 17, 0]], radius: [8, 2], rough: 1, material: plant, places: *pines}
  - {cone: [[0, 13, 0], [0, 23, 0]], radius: [6, 1], rough: 1, material: plant, places: *pines}
  - {cone: [[0, 20, 0], [0, 30, 0]], radius: [4, 0], material: plant, places: *pines}

  # A hopper on legs pours sand for twenty seconds.
  - {line: [[102, 17, 76], [107, 48, 81]], radius: 1, material: wood}
  - {line: [[122, 17, 76], [117, 48, 81]], radius: 1, material: wood}
  - {line: [[102, 17, 96], [107, 48, 91]], radius: 1, material: wood}
  - {line: [[122, 17, 96], [117, 48, 91]], radius: 1, material: wood}
  - {cone: [[112, 42, 86], [112, 52, 86]], radius: [2, 9], material: metal}
  - {cone: [[112, 46, 86], [112, 53, 86]], radius: [2, 8], material: sand}
  - {cone: [[112, 18, 86], [112, 24, 86]], radius: [9, 0], over: empty, material: sand}
  - {ball: [112, 40, 86], radius: 1.5, material: sand, velocity: [0, -40, 0], every: 12, until: 4800}

  # The spring, and a skim of the lake that takes what it brings
  - {line: [[41, 56, 45], [45, 56, 41]], radius: 1.5, over: empty, material: water, velocity: [26, -50, 26], every: 8}
  - {box: [[20, 16, 20], [112, 17, 127]], over: water, material: empty, every: 24}
