# A campfire catches the first tree, and the wind carries the blaze through the wood.
size: [128, 80, 96]
seed: 1
edges: void
draw:
  - {box: [[0, 0, 0], [127, 3, 95]], material: rock}
  - {box: [[0, 4, 0], [127, 4, 95]], material: {plant: 0.9}}
  - {ball: [25, 20, 27], radius: 9, material: {plant: 0.5}}
  - {line: [[25, 4, 27], [25, 20, 27]], radius: 1.5, material: wood}
  - {ball: [19, 22, 46], radius: 11, material: {plant: 0.5}}
  - {line: [[19, 4, 46], [19, 22, 46]], radius: 1.5, material: wood}
  - {ball: [25, 24, 72], radius: 10, material: {plant: 0.5}}
  - {line: [[25, 4, 72], [25, 24, 72]], radius: 1.5, material: wood}
  - {ball: [46, 29, 11], radius: 9, material: {plant: 0.5}}
  - {line: [[46, 4, 11], [46, 29, 11]], radius: 1.5, material: wood}
  - {ball: [46, 22, 38], radius: 10, material: {plant: 0.5}}
  - {line: [[46, 4, 38], [46, 22, 38]], radius: 1.5, material: wood}
  - {ball: [47, 32, 59], radius: 11, material: {plant: 0.5}}
  - {line: [[47, 4, 59], [47, 32, 59]], radius: 1.5, material: wood}
  - {ball: [48, 25, 83], radius: 11, material: {plant: 0.5}}
  - {line: [[48, 4, 83], [48, 25, 83]], radius: 1.5, material: wood}
  - {ball: [68, 24, 25], radius: 9, material: {plant: 0.5}}
  - {line: [[68, 4, 25], [68, 24, 25]], radius: 1.5, material: wood}
  - {ball: [71, 25, 44], radius: 10, material: {plant: 0.5}}
  - {line: [[71, 4, 44], [71, 25, 44]], radius: 1.5, material: wood}
  - {ball: [67, 26, 70], radius: 11, material: {plant: 0.5}}
  - {line: [[67, 4, 70], [67, 26, 70]], radius: 1.5, material: wood}
  - {ball: [89, 22, 14], radius: 9, material: {plant: 0.5}}
  - {line: [[89, 4, 14], [89, 22, 14]], radius: 1.5, material: wood}
  - {ball: [89, 22, 33], radius: 10, material: {plant: 0.5}}
  - {line: [[89, 4, 33], [89, 22, 33]], radius: 1.5, material: wood}
  - {ball: [89, 28, 57], radius: 11, material: {plant: 0.5}}
  - {line: [[89, 4, 57], [89, 28, 57]], radius: 1.5, material: wood}
  - {ball: [90, 30, 83], radius: 11, material: {plant: 0.5}}
  - {line: [[90, 4, 83], [90, 30, 83]], radius: 1.5, material: wood}
  - {ball: [112, 32, 24], radius: 10, material: {plant: 0.5}}
  - {line: [[112, 4, 24], [112, 32, 24]], radius: 1.5, material: wood}
  - {ball: [116, 32, 48], radius: 10, material: {plant: 0.5}}
  - {line: [[116, 4, 48], [116, 32, 48]], radius: 1.5, material: wood}
  - {ball: [117, 25, 71], radius: 10, material: {plant: 0.5}}
  - {line: [[117, 4, 71], [117, 25, 71]], radius: 1.5, material: wood}

  - {box: [[10, 5, 43], [18, 7, 51]], material: wood, temperature: 700}
  - {box: [[0, 12, 0], [3, 70, 95]], material: empty, velocity: [50, 0, 0], every: 4, until: 4800}
