# Three powders pour for twenty seconds. Friction sets the slope of each heap.
size: [384, 144]
seed: 1
draw:
  - {box: [[0, 0], [383, 5]], material: rock}
  - {box: [[70, 136], [73, 136]], material: salt, velocity: [0, -60], every: 8, until: 4800}
  - {box: [[198, 136], [201, 136]], material: sand, velocity: [0, -60], every: 6, until: 4800}
  - {box: [[320, 136], [323, 136]], material: stone, velocity: [0, -60], every: 8, until: 4800}
