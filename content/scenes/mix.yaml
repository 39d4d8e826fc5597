# A benchmark: sand, water and oil fall and sort themselves into layers.
size: [604, 376]
seed: 1
draw:
  - {box: [[0, 0], [603, 375]], material: {sand: 0.2, water: 0.2, oil: 0.2}}
