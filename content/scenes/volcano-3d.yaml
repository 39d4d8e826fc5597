# A source of lava lies buried in an island. It breaks its plug, and erupts.
size: [128, 112, 128]
seed: 1
draw:
  - {box: [[0, 0, 0], [127, 9, 127]], material: water}
  - {box: [[0, 0, 0], [127, 2, 127]], material: sand}

  # The mountain, and its crater
  - {ball: [60, -50, 60], radius: 77.5, material: rock}
  - {ball: [60, -42, 60], radius: 71.9, material: rock}
  - {ball: [60, -33, 60], radius: 66.2, material: rock}
  - {ball: [60, -25, 60], radius: 60.6, material: rock}
  - {ball: [60, -17, 60], radius: 54.9, material: rock}
  - {ball: [60, -8, 60], radius: 49.3, material: rock}
  - {ball: [60, 0, 60], radius: 43.7, material: rock}
  - {ball: [60, 8, 60], radius: 38.0, material: rock}
  - {ball: [60, 16, 60], radius: 32.4, material: rock}
  - {ball: [60, 25, 60], radius: 26.7, material: rock}
  - {ball: [60, 33, 60], radius: 21.1, material: rock}
  - {ball: [60, 41, 60], radius: 15.4, material: rock}
  - {ball: [60, 50, 60], radius: 9.8, material: rock}
  - {ball: [60, 62, 60], radius: 9, material: empty}

  # Trees
  - {ball: [104, 25, 74], radius: 5, material: {plant: 0.8}}
  - {line: [[104, 8, 74], [104, 24, 74]], radius: 1, material: wood}
  - {ball: [74, 25, 104], radius: 5, material: {plant: 0.8}}
  - {line: [[74, 8, 104], [74, 24, 104]], radius: 1, material: wood}
  - {ball: [96, 25, 94], radius: 5, material: {plant: 0.8}}
  - {line: [[96, 8, 94], [96, 24, 94]], radius: 1, material: wood}

  # The chamber, its source, and a vent that stops short of the crater
  - {ball: [60, 18, 60], radius: 10, material: lava}
  - {line: [[60, 20, 60], [60, 42, 60]], radius: 4, material: lava}
  - {box: [[54, 12, 54], [66, 12, 66]], material: clone, origin: lava}
  - {ball: [60, 76, 60], radius: 6, material: {smoke: 0.04}, temperature: 600, at: 400, every: 4}
