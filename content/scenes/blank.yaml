# A floor, and nothing else.
size: [480, 270]
seed: 1
draw:
  - {box: [[0, 0], [479, 3]], material: wall}
