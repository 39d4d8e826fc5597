# A benchmark: fire climbs through a thicket of wood.
size: [604, 376]
seed: 1
draw:
  - {box: [[0, 0], [603, 187]], material: {wood: 0.6}}
  - {box: [[0, 0], [603, 1]], material: fire}
