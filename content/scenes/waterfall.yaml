# A spring falls through two pools to a lake, which drains over a weir and so never floods.
size: [384, 216]
seed: 1
draw:
  # The cliff, from the top down
  - {box: [[0, 0], [56, 170]], material: rock}
  - {line: [[0, 176], [70, 166]], radius: 10, material: rock}
  - {line: [[52, 160], [44, 110]], radius: 14, material: rock}
  - {box: [[0, 0], [140, 108]], material: rock}
  - {line: [[132, 70], [156, 112]], radius: 12, material: rock}
  - {line: [[84, 118], [128, 118]], radius: 16, material: empty}
  - {box: [[0, 0], [216, 50]], material: rock}
  - {line: [[206, 20], [234, 56]], radius: 11, material: rock}
  - {line: [[178, 62], [206, 62]], radius: 15, material: empty}

  # The lake, its beach and its weir
  - {line: [[210, 0], [340, 0]], radius: 8, material: sand}
  - {box: [[0, 0], [383, 2]], material: rock}
  - {box: [[0, 0], [212, 12]], material: rock}
  - {line: [[342, 0], [356, 22]], radius: 9, material: rock}

  # The spring and the drain
  - {box: [[2, 188], [5, 191]], material: water, velocity: [90, 0], every: 8}
  - {box: [[368, 3], [383, 6]], material: empty, every: 4}
