# Jets fall into a bowl and a basin, which spills into a gutter.
size: [112, 96, 112]
seed: 1
draw:
  - {box: [[0, 0, 0], [111, 10, 111]], material: rock}
  - {box: [[4, 3, 4], [107, 10, 107]], material: empty}

  # The bowl on its stem
  - {ball: [56, 58, 56], radius: 32, material: rock}
  - {ball: [56, 60, 56], radius: 31, material: empty}
  - {box: [[20, 37, 20], [92, 95, 92]], material: empty}
  - {line: [[56, 0, 56], [56, 24, 56]], radius: 5, material: rock}
  - {line: [[56, 24, 56], [56, 42, 56]], radius: 2, material: metal}
  - {box: [[4, 3, 4], [107, 6, 107]], material: water}
  - {line: [[56, 0, 56], [56, 8, 56]], radius: 8, material: rock}

  # The jets
  - {ball: [56, 46, 56], radius: 1, material: water, velocity: [0, 330, 0], every: 4}
  - {box: [[5, 11, 5], [6, 12, 6]], material: water, velocity: [95, 380, 95], every: 4}
  - {box: [[105, 11, 5], [106, 12, 6]], material: water, velocity: [-95, 380, 95], every: 4}
  - {box: [[5, 11, 105], [6, 12, 106]], material: water, velocity: [95, 380, -95], every: 4}
  - {box: [[105, 11, 105], [106, 12, 106]], material: water, velocity: [-95, 380, -95], every: 4}

  # The gutter
  - {box: [[4, 8, 4], [4, 9, 107]], material: empty, every: 4}
  - {box: [[4, 8, 4], [107, 9, 4]], material: empty, every: 4}
