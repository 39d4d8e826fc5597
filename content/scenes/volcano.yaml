# A source of lava lies buried in a mountain by the sea. It breaks its plug, and erupts.
size: [448, 252]
seed: 1
draw:
  # The sea comes first, so that the land gives it its shape.
  - {box: [[280, 0], [447, 36]], material: water}
  - {line: [[330, 8], [447, -4]], radius: 16, material: sand}

  # The mountain
  - {box: [[0, 0], [300, 36]], material: rock}
  - {line: [[-10, 14], [70, 26]], radius: 30, material: rock}
  - {line: [[70, 26], [130, 62]], radius: 30, material: rock}
  - {line: [[124, 66], [176, 128]], radius: 16, material: rock}
  - {line: [[204, 126], [250, 66]], radius: 16, material: rock}
  - {line: [[244, 62], [300, 24]], radius: 28, material: rock}
  - {line: [[300, 24], [380, -20]], radius: 26, material: rock}
  - {ball: [188, 60], radius: 66, material: rock}
  - {ball: [190, 112], radius: 24, material: rock}
  - {ball: [190, 152], radius: 18, material: empty}

  # Trees and snow
  - {box: [[20, 46], [22, 66]], material: wood}
  - {ball: [21, 72], radius: 10, material: {plant: 0.8}}
  - {box: [[46, 50], [48, 72]], material: wood}
  - {ball: [47, 79], radius: 11, material: {plant: 0.8}}
  - {box: [[72, 56], [73, 74]], material: wood}
  - {ball: [72, 79], radius: 8, material: {plant: 0.8}}

  # The chamber, its source, and a vent that stops short of the crater
  - {line: [[172, 34], [208, 34]], radius: 16, material: lava}
  - {line: [[190, 40], [190, 120]], radius: 5, material: lava}
  - {box: [[180, 18], [200, 18]], material: clone, origin: lava}
  - {ball: [190, 168], radius: 9, material: {smoke: 0.04}, temperature: 600, at: 400, every: 4}
