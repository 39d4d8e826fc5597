# A benchmark: the scene `mix` in a cube.
size: [128, 128, 128]
seed: 1
draw:
  - {box: [[0, 0, 0], [127, 127, 127]], material: {sand: 0.2, water: 0.2, oil: 0.2}}
