# A charge breaches a dam, and the lake sweeps down on a village of sand and wood.
size: [512, 216]
seed: 1
draw:
  # The lake comes first, so that the land gives it its shape.
  - {box: [[0, 30], [170, 170]], material: water}
  - {line: [[-20, 120], [40, 30]], radius: 36, material: rock}
  - {box: [[0, 0], [200, 44]], material: rock}
  - {line: [[200, 14], [340, -16]], radius: 30, material: rock}
  - {box: [[0, 0], [511, 13]], material: rock}

  # The dam, with a gallery of powder in it
  - {box: [[166, 44], [179, 178]], material: rock}
  - {box: [[168, 60], [177, 174]], material: gunpowder}
  - {box: [[172, 100], [173, 101]], material: fire, at: 480}

  # The village
  - {box: [[286, 26], [314, 50]], material: sand}
  - {box: [[350, 14], [380, 38]], material: wood}
  - {box: [[352, 14], [378, 36]], material: empty}
  - {line: [[346, 38], [365, 54]], radius: 1, material: wood}
  - {line: [[365, 54], [384, 38]], radius: 1, material: wood}
  - {box: [[350, 14], [380, 26]], material: empty}
  - {box: [[400, 14], [420, 24]], material: sawdust}

  # The river leaves by the far end.
  - {box: [[508, 14], [511, 24]], material: empty, every: 8}
