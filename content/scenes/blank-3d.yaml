# A floor, and nothing else.
size: [128, 96, 128]
seed: 1
draw:
  - {box: [[0, 0, 0], [127, 1, 127]], material: wall}
