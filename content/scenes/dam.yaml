# A benchmark: a wall of water, half as wide as the world, collapses.
size: [604, 376]
seed: 1
draw:
  - {box: [[0, 0], [301, 375]], material: water}
