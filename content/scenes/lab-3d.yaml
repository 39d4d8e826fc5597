# Four experiments on one bench.
size: [144, 80, 128]
seed: 1
draw:
  - {box: [[0, 0, 0], [143, 2, 127]], material: wall}

  # A slug from a cannon through two panes, into a keg
  - {cone: [[2, 12, 26], [18, 12, 26]], radius: [5, 4], material: tungsten}
  - {cone: [[6, 12, 26], [18, 12, 26]], radius: 2, material: empty}
  - {cone: [[8, 3, 26], [8, 8, 26]], radius: [7, 3], over: empty, material: gold}
  - {box: [[0, 3, 11], [0, 34, 41]], material: glass, places: &panes [[30, 0, 0], [42, 0, 0]]}
  - {box: [[-1, 3, 10], [1, 4, 42]], material: metal, places: *panes}
  - {cone: [[60, 3, 26], [60, 11, 26]], radius: [6.5, 8], material: wood}
  - {cone: [[60, 11, 26], [60, 19, 26]], radius: [8, 6.5], material: wood}
  - {box: [[50, 0, 16], [70, 0, 36]], over: wood, material: iron, places: [[0, 6, 0], [0, 16, 0]]}
  - {cone: [[60, 4, 26], [60, 11, 26]], radius: [5, 7], material: gunpowder}
  - {cone: [[60, 11, 26], [60, 18, 26]], radius: [7, 5], material: gunpowder}
  - {box: [[19, 11, 25], [22, 13, 27]], material: scrap, velocity: [3400, 0, 0], at: 1440}

  # Water finding its level in a U-tube, which is diamond to outlast the keg
  - {box: [[94, 3, 8], [138, 5, 26]], material: brick}
  - {line: [[102, 12, 17], [130, 12, 17]], radius: 6.5, material: diamond}
  - {cone: [[0, 12, 17], [0, 60, 17]], radius: 6.5, material: diamond, places: &arms [[102, 0, 0], [130, 0, 0]]}
  - {cone: [[0, 59, 17], [0, 60, 17]], radius: 7.5, material: gold, places: *arms}
  - {cone: [[0, 12, 17], [0, 60, 17]], radius: 5, material: empty, places: *arms}
  - {line: [[102, 12, 17], [130, 12, 17]], radius: 5, material: water}
  - {cone: [[102, 12, 17], [102, 57, 17]], radius: 5, material: water}

  # Acid dripping from a funnel on wood, in a dish
  - {cone: [[28, 3, 100], [28, 16, 100]], radius: [18, 21], material: glass}
  - {cone: [[28, 5, 100], [28, 16, 100]], radius: [16.5, 19], material: empty}
  - {cone: [[28, 5, 100], [28, 26, 100]], radius: [11, 9], rough: 1, over: empty, material: wood}
  - {cone: [[28, 50, 100], [28, 62, 100]], radius: [2, 9], material: glass}
  - {cone: [[28, 54, 100], [28, 62, 100]], radius: [2, 7], material: acid}
  - {box: [[3, 3, 99], [4, 60, 100]], material: tungsten}
  - {box: [[3, 59, 99], [20, 60, 100]], material: tungsten}
  - {ball: [28, 47, 100], radius: 2, material: acid, every: 16, until: 2400}

  # Lava poured from a crucible on ice, in a tray
  - {box: [[84, 3, 62], [137, 8, 115]], material: metal}
  - {box: [[86, 4, 64], [135, 8, 113]], material: empty}
  - {cone: [[110, 2, 88], [110, 24, 88]], radius: [21, 11], rough: 3, over: empty, material: ice}
  - {cone: [[110, 44, 88], [110, 54, 88]], radius: [3, 8], material: wall}
  - {cone: [[110, 48, 88], [110, 54, 88]], radius: [2, 6], material: lava}
  - {box: [[110, 3, 60], [111, 52, 61]], material: tungsten}
  - {box: [[110, 51, 60], [111, 52, 80]], material: tungsten}
  - {ball: [110, 41, 88], radius: 2, material: lava, every: 12, until: 2400}
