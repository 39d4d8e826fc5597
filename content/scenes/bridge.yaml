# A fire eats through a timber bridge, which drops into the river with all that stood on it.
size: [448, 216]
seed: 3
edges: void
draw:
  - {box: [[-9, -9], [456, 14]], rough: 4, material: rock}
  - {cone: [[20, -10], [26, 118]], radius: [112, 78], rough: 5, material: rock}
  - {cone: [[428, -10], [422, 118]], radius: [112, 78], rough: 5, material: rock}
  - {box: [[0, 112], [447, 130]], material: empty}
  - {box: [[0, 0], [447, 40]], top: 3, material: sand}
  - {box: [[0, 0], [447, 62]], over: empty, material: water}

  # The deck, and a truss above it.
  - {box: [[92, 112], [355, 116]], material: wood}
  - {line: [[146, 144], [302, 144]], radius: 1, material: wood}
  - {line: [[0, 0], [26, 28]], radius: 1, material: wood, places: &bays [[120, 116], [172, 116], [224, 116], [276, 116]]}
  - {line: [[26, 28], [52, 0]], radius: 1, material: wood, places: *bays}

  # Its load, and the fires.
  - {box: [[0, 0], [13, 9]], material: brick, body: true, places: [[139, 117], [295, 117]]}
  - {box: [[191, 117], [204, 126]], material: metal, body: true}
  - {ball: [250, 124], radius: 7, material: glass, body: true}
  - {ball: [0, 0], radius: 6, over: wood, material: wood, temperature: 700, at: 120, places: [[224, 115], [224, 144]]}
  - {ball: [0, 0], radius: 5, over: wood, material: wood, temperature: 700, at: 600, places: [[112, 114]]}
  - {ball: [0, 0], radius: 5, over: wood, material: wood, temperature: 700, at: 900, places: [[336, 114]]}

  - {cone: [[0, 0], [0, 22]], radius: 2, material: wood, places: &trees [[24, 112], [58, 112], [404, 112]]}
  - {ball: [0, 34], radius: 15, rough: 3, material: plant, places: *trees}
