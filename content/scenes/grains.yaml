# Benchmark: 20,000 free grains fall into a heap.
size: [96, 128, 96]
seed: 1
draw:
  - {box: [[2, 10, 22], [93, 125, 73]], material: sand, grains: {count: 20000, radius: [0.8, 1.2], mass_spread: 0.3, color: speed}}
