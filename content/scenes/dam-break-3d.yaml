# A charge breaches a dam, and the lake sweeps down the valley.
size: [192, 72, 96]
seed: 1
draw:
  # The lake comes first, so that the land gives it its shape.
  - {box: [[0, 4, 0], [60, 44, 95]], material: water}
  - {box: [[0, 0, 0], [191, 5, 95]], material: rock}
  - {line: [[0, 6, -14], [70, 6, -14]], radius: 42, material: rock}
  - {line: [[70, 6, -14], [191, -24, -14]], radius: 40, material: rock}

  # The dam, with a gallery of powder in it
  - {box: [[60, 6, 0], [67, 48, 95]], material: rock}
  - {box: [[62, 8, 48], [65, 46, 68]], material: gunpowder}
  - {box: [[63, 20, 57], [63, 20, 57]], material: fire, at: 480}

  # What stands in the way
  - {ball: [104, 6, 58], radius: 10, material: sand}
  - {box: [[132, 6, 66], [146, 16, 80]], material: wood}
  - {line: [[130, 16, 73], [148, 16, 73]], radius: 7, material: wood}
  - {box: [[126, 6, 36], [136, 11, 46]], material: sawdust}

  # The river leaves by the far end.
  - {box: [[190, 6, 0], [191, 9, 95]], material: empty, every: 8}
