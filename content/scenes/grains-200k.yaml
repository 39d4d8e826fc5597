# Benchmark: 200,000 free grains fall into a heap: `grains`, ten times as wide.
size: [960, 128, 96]
seed: 1
draw:
  - {box: [[2, 10, 22], [957, 125, 73]], material: sand, grains: {count: 200000, radius: [0.8, 1.2], mass_spread: 0.3, color: speed}}
