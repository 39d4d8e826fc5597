# Free grains pour from a funnel into a box with no lid, and heap into a cone. Colour is altitude.
size: [112, 96, 112]
seed: 1
draw:
  - box: [[51, 86, 51], [60, 88, 60]]
    material: stone
    grains: {count: 4, radius: [1, 1.8], mass_spread: 0.33, color: altitude}
    velocity: [0, -30, 0]
    every: 4
    until: 4800
grain_boxes:
  - {box: [[4, 0, 4], [107, 71, 107]], open: [top]}
