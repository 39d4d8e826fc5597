# A source of lava lies buried in an island. It breaks its plug, and erupts.
size: [128, 112, 128]
seed: 1
draw:
  # The sea bed, and a mountain that steepens as it rises
  - {box: [[-9, -9, -9], [136, 2, 136]], rough: 1.3, material: sand}
  - {cone: [[56, -4, 56], [56, 16, 56]], radius: [72, 48], rough: 2, material: sand}
  - {cone: [[54, 0, 54], [54, 28, 54]], radius: [58, 30], rough: 3, material: rock}
  - {cone: [[52, 16, 52], [52, 44, 52]], radius: [42, 18], rough: 2.6, material: rock}
  - {cone: [[52, 36, 52], [52, 64, 52]], radius: [22, 10], rough: 2.6, material: rock}
  - {cone: [[52, 54, 52], [84, 12, 40]], radius: [6, 10], rough: 2.6, material: rock}
  - {cone: [[52, 54, 52], [50, 12, 88]], radius: [6, 10], rough: 2.6, material: rock}
  - {cone: [[26, 12, 78], [26, 38, 78]], radius: [18, 3], rough: 3, material: rock}
  - {cone: [[112, -2, 20], [112, 20, 20]], radius: [12, 7], rough: 2, material: rock}
  - {cone: [[0, 0, 0], [0, 14, 0]], radius: [7, 2], rough: 2, material: rock, places: [[24, 0, 119], [116, 0, 104]]}
  - {box: [[96, 12, 4], [127, 14, 36]], rough: 1, over: rock, material: sandstone}

  # Turf and pines, well above the tide, because plant would overgrow the sea
  - {box: [[-9, 17, -9], [102, 27, 136]], rough: 2, top: 1, material: plant}
  - {cone: [[0, -6, 0], [0, 6, 0]], radius: 1, over: empty, material: wood, places: &pines [[94, 18, 62], [90, 19, 38], [60, 18, 96], [44, 19, 95], [86, 17, 82], [14, 20, 60]]}
  - {cone: [[0, 3, 0], [0, 11, 0]], radius: [5, 1.5], rough: 0.7, material: plant, places: *pines}
  - {cone: [[0, 9, 0], [0, 18, 0]], radius: [3.5, 0], material: plant, places: *pines}

  # A lighthouse
  - {cone: [[112, 18, 20], [112, 38, 20]], radius: [4.5, 3.2], material: limestone}
  - {box: [[106, 0, 14], [118, 3, 26]], over: limestone, material: brick, places: [[0, 24, 0], [0, 32, 0]]}
  - {cone: [[112, 39, 20], [112, 42, 20]], radius: 2.5, material: glass}
  - {box: [[111, 39, 19], [113, 42, 21]], material: crystal}
  - {cone: [[112, 43, 20], [112, 47, 20]], radius: [4.5, 0], material: brick}

  - {box: [[0, 0, 0], [127, 9, 127]], over: empty, material: water}

  # The crater has a notch, which leads the lava down the near side.
  - {cone: [[52, 52, 52], [52, 68, 52]], radius: [4, 10], material: empty}
  - {line: [[55, 59, 55], [63, 54, 63]], radius: 3, rough: 1, material: empty}
  - {line: [[63, 53, 63], [72, 33, 72]], radius: 3, rough: 1, material: empty}

  # The chamber, its source, and a vent that stops short of the crater
  - {ball: [52, 18, 52], radius: 10, material: lava}
  - {line: [[52, 20, 52], [52, 45, 52]], radius: 4, material: lava}
  - {box: [[47, 12, 47], [57, 12, 57]], material: clone, origin: lava}
  - {box: [[47, 12, 47], [57, 12, 57]], material: rock, at: 4800} # or it would bury the island
  - {ball: [52, 68, 52], radius: 6, over: empty, material: {smoke: 0.06}, temperature: 600, every: 4}

  # The smoke thins out before it can gather under the ceiling.
  - {box: [[0, 108, 0], [127, 111, 127]], over: smoke, material: empty, every: 16}
