size: [96, 48, 8]
seed: 77
pack: pack.yaml
air: frozen
ambient_heat: false
edges: void
draw:
  - {box: [[0, 0, 0], [95, 3, 7]], material: slab}
  - {box: [[2, 10, 4], [2, 10, 4]], material: ingot, temperature: 500}
  - {box: [[4, 1, 4], [4, 1, 4]], material: spring, origin: syrup}
  - {box: [[10, 1, 4], [13, 2, 4]], material: syrup}
  - {box: [[20, 1, 4], [22, 2, 4]], material: grit}
  - {box: [[30, 4, 4], [39, 7, 4]], material: plank, body: true}
  - {box: [[50, 20, 4], [58, 22, 4]], material: plank, body: true}
  - {box: [[70, 20, 3], [85, 35, 4]], material: grit, grains: {count: 5, radius: 1.5}}
  - {box: [[8, 40, 0], [15, 47, 7]], material: empty, velocity: [60, 0, 0]}
  - {box: [[90, 44, 4], [91, 44, 4]], material: marker, at: 40, every: 20}
joints: [{pin: [54, 21, 4]}]
grain_boxes: [{box: [[66, 10, 0], [89, 40, 7]], open: [top]}]
signs: [{at: [2, 10, 4], text: "Glühend: {t}"}]
