# A benchmark: a loose cloud of sand falls from the upper half.
size: [604, 376]
seed: 1
draw:
  - {box: [[0, 188], [603, 375]], material: {sand: 0.5}}
