size: [96, 48]
seed: 77
pack: pack.yaml
air: frozen
ambient_heat: false
edges: void
draw:
  - {box: [[0, 0], [95, 3]], material: slab}
  - {box: [[2, 10], [2, 10]], material: ingot, temperature: 500}
  - {box: [[4, 1], [4, 1]], material: spring, origin: syrup}
  - {box: [[10, 1], [13, 2]], material: syrup}
  - {box: [[20, 1], [22, 2]], material: grit}
  - {box: [[30, 4], [39, 7]], material: plank, body: true}
  - {box: [[50, 20], [58, 22]], material: plank, body: true}
  - {box: [[70, 20], [85, 35]], material: grit, grains: {count: 5, radius: 1.5}}
  - {box: [[8, 40], [15, 47]], material: empty, velocity: [60, 0]}
  - {box: [[90, 44], [91, 44]], material: marker, at: 40, every: 20}
joints: [{hinge: [54, 21]}]
grain_boxes: [{box: [[66, 10], [89, 40]], open: [top]}]
signs: [{at: [2, 10], text: "Glühend: {t}"}]
