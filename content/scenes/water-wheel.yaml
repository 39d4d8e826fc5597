# A spring turns a hinged wheel, and logs float in the pond below.
size: [400, 216]
seed: 2
edges: void
draw:
  - {box: [[-9, -9], [409, 12]], rough: 3, material: rock}
  - {cone: [[10, -10], [0, 150]], radius: [74, 52], rough: 5, material: rock}
  - {box: [[384, 0], [399, 51]], material: brick}
  - {box: [[0, 0], [399, 30]], top: 3, material: sand}
  - {box: [[0, 0], [383, 50]], over: empty, material: water}

  # The flume and its spring.
  - {line: [[20, 172], [152, 152]], radius: 1.5, material: brick}
  - {box: [[18, 148], [22, 184]], material: brick}
  - {box: [[26, 177], [29, 180]], material: water, every: 4}

  # The wheel: a hub, eight spokes, and a lip on each.
  - {ball: [150, 104], radius: 17, material: wood}
  - {line: [[112, 104], [188, 104]], radius: 1.5, material: wood}
  - {line: [[150, 66], [150, 142]], radius: 1.5, material: wood}
  - {line: [[123, 77], [177, 131]], radius: 1.5, material: wood}
  - {line: [[123, 131], [177, 77]], radius: 1.5, material: wood}
  - {line: [[188, 104], [187, 114]], radius: 1.5, material: wood}
  - {line: [[177, 131], [169, 137]], radius: 1.5, material: wood}
  - {line: [[150, 142], [140, 141]], radius: 1.5, material: wood}
  - {line: [[123, 131], [117, 123]], radius: 1.5, material: wood}
  - {line: [[112, 104], [113, 94]], radius: 1.5, material: wood}
  - {line: [[123, 77], [131, 71]], radius: 1.5, material: wood}
  - {line: [[150, 66], [160, 67]], radius: 1.5, material: wood}
  - {line: [[177, 77], [183, 85]], radius: 1.5, material: wood}
  - {ball: [150, 104], radius: 4, material: metal}
  - {ball: [150, 104], radius: 44, body: true}

  # A log, a boat with a load, and a crate that sinks.
  - {line: [[228, 120], [262, 132]], radius: 5, material: wood, body: true}
  - {cone: [[322, 60], [322, 76]], radius: [20, 30], material: wood}
  - {cone: [[322, 64], [322, 76]], radius: [18, 26], material: empty}
  - {box: [[290, 58], [354, 78]], body: true}
  - {box: [[318, 100], [325, 105]], material: brick, body: true}
  - {box: [[274, 170], [285, 181]], material: metal, body: true, spin: 2, at: 720}
joints:
  - {hinge: [150, 104]}
