# A campfire catches the first tree, and the wind carries the blaze through the wood.
size: [448, 216]
seed: 1
edges: void
draw:
  - {box: [[0, 0], [447, 17]], material: rock}
  - {box: [[0, 18], [447, 20]], material: {plant: 0.85}}

  - {ball: [50, 61], radius: 15, material: {plant: 0.7}}
  - {line: [[37, 53], [63, 51]], radius: 9, material: {plant: 0.6}}
  - {line: [[50, 18], [48, 61]], radius: 2, material: wood}

  - {ball: [94, 69], radius: 14, material: {plant: 0.7}}
  - {line: [[82, 61], [106, 59]], radius: 9, material: {plant: 0.6}}
  - {line: [[94, 18], [92, 69]], radius: 2, material: wood}

  - {ball: [133, 54], radius: 16, material: {plant: 0.7}}
  - {line: [[119, 46], [147, 44]], radius: 9, material: {plant: 0.6}}
  - {line: [[133, 18], [135, 54]], radius: 2, material: wood}

  - {ball: [175, 79], radius: 13, material: {plant: 0.7}}
  - {line: [[164, 71], [186, 69]], radius: 9, material: {plant: 0.6}}
  - {line: [[175, 18], [174, 79]], radius: 2, material: wood}

  - {ball: [221, 71], radius: 15, material: {plant: 0.7}}
  - {line: [[208, 63], [234, 61]], radius: 9, material: {plant: 0.6}}
  - {line: [[221, 18], [221, 71]], radius: 2, material: wood}

  - {ball: [261, 80], radius: 13, material: {plant: 0.7}}
  - {line: [[250, 72], [272, 70]], radius: 9, material: {plant: 0.6}}
  - {line: [[261, 18], [261, 80]], radius: 2, material: wood}

  - {ball: [302, 84], radius: 13, material: {plant: 0.7}}
  - {line: [[291, 76], [313, 74]], radius: 9, material: {plant: 0.6}}
  - {line: [[302, 18], [302, 84]], radius: 2, material: wood}

  - {ball: [344, 60], radius: 14, material: {plant: 0.7}}
  - {line: [[332, 52], [356, 50]], radius: 9, material: {plant: 0.6}}
  - {line: [[344, 18], [344, 60]], radius: 2, material: wood}

  - {ball: [386, 74], radius: 18, material: {plant: 0.7}}
  - {line: [[370, 66], [402, 64]], radius: 9, material: {plant: 0.6}}
  - {line: [[386, 18], [386, 74]], radius: 2, material: wood}

  - {ball: [425, 81], radius: 17, material: {plant: 0.7}}
  - {line: [[410, 73], [440, 71]], radius: 9, material: {plant: 0.6}}
  - {line: [[425, 18], [425, 81]], radius: 2, material: wood}

  - {box: [[30, 21], [44, 24]], material: wood, temperature: 700}
  - {box: [[0, 40], [3, 190]], material: empty, velocity: [70, 0], every: 4, until: 7200}
