# Jets fall into two bowls and a basin, in a garden.
size: [112, 96, 112]
seed: 1
draw:
  # A lawn of moss. A path of sand keeps it from the stone, over which it would creep.
  - {box: [[0, 0, 0], [111, 5, 111]], material: soil}
  - {box: [[-9, -9, -9], [120, 1, 120]], rough: 1.3, material: rock}
  - {box: [[0, 6, 0], [111, 6, 111]], material: moss}
  - {cone: [[56, 4, 56], [56, 6, 56]], radius: 50, material: sand}
  - {box: [[49, 5, 0], [63, 6, 111]], material: sand}
  - {box: [[0, 5, 49], [111, 6, 63]], material: sand}

  # Cypresses behind, and box bushes in front
  - {cone: [[0, 0, 0], [0, 8, 0]], radius: 1.2, material: wood, places: &cypresses [[10, 6, 10], [9, 6, 100], [100, 6, 9]]}
  - {cone: [[0, 4, 0], [0, 16, 0]], radius: [3, 6], rough: 1, material: moss, places: *cypresses}
  - {cone: [[0, 14, 0], [0, 50, 0]], radius: [6, 0], rough: 1, material: moss, places: *cypresses}
  - {ball: [0, 0, 0], radius: 4, rough: 1, material: moss, places: [[102, 9, 102], [105, 9, 84], [84, 9, 105], [28, 9, 106], [106, 9, 28], [6, 9, 28], [28, 9, 6]]}

  # The basin
  - {cone: [[56, 3, 56], [56, 12, 56]], radius: 43, material: brick}
  - {cone: [[56, 13, 56], [56, 14, 56]], radius: 44, material: limestone}
  - {cone: [[56, 3, 56], [56, 7, 56]], radius: 40, material: limestone}
  - {cone: [[56, 8, 56], [56, 14, 56]], radius: 39, material: empty}

  # The bowls, and their turned stem
  - {cone: [[56, 27, 56], [56, 34, 56]], radius: [8, 22], material: limestone}
  - {cone: [[56, 31, 56], [56, 34, 56]], radius: [12, 19], material: water}
  - {cone: [[56, 47, 56], [56, 52, 56]], radius: [4, 12], material: limestone}
  - {cone: [[56, 50, 56], [56, 52, 56]], radius: [6, 9], material: water}
  - {cone: [[56, 5, 56], [56, 19, 56]], radius: [11, 4], material: limestone}
  - {cone: [[56, 19, 56], [56, 52, 56]], radius: [4, 2], material: limestone}
  - {ball: [56, 22, 56], radius: 5.5, material: limestone}
  - {ball: [56, 41, 56], radius: 4, material: gold}
  - {cone: [[56, 53, 56], [56, 58, 56]], radius: [3, 1], material: gold}
  - {cone: [[56, 5, 56], [56, 12, 56]], radius: 39, over: empty, material: water}

  # The jets
  - {cone: [[0, 15, 0], [0, 18, 0]], radius: [2.5, 1], material: gold, places: [[15, 0, 56], [97, 0, 56], [56, 0, 15], [56, 0, 97]]}
  - {ball: [56, 60, 56], radius: 1, material: water, velocity: [0, 260, 0], every: 4}
  - {box: [[16, 19, 56], [16, 21, 57]], material: water, velocity: [90, 320, 0], every: 4}
  - {box: [[96, 19, 56], [96, 21, 57]], material: water, velocity: [-90, 320, 0], every: 4}
  - {box: [[56, 19, 16], [57, 21, 16]], material: water, velocity: [0, 320, 90], every: 4}
  - {box: [[56, 19, 96], [57, 21, 96]], material: water, velocity: [0, 320, -90], every: 4}

  # A skim of the basin takes what they bring, and the garden soaks up the spray.
  - {box: [[17, 13, 17], [95, 13, 95]], over: water, material: empty, every: 24}
  - {box: [[0, 7, 0], [111, 7, 111]], over: water, material: empty, every: 120}
