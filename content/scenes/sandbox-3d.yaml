# A 3D playground: a spring on a crag, a pond, a heap of sand and a pot of lava.
size: [128, 96, 128]
seed: 1
draw:
  # The ground, and a pond cut from the bottom of a great ball
  - {box: [[0, 0, 0], [127, 9, 127]], material: rock}
  - {ball: [52, 102, 56], radius: 100, material: water}
  - {box: [[0, 10, 0], [127, 95, 127]], material: empty}
  - {ball: [52, 109, 56], radius: 100, material: empty}

  # The crag, with a spring that runs for twenty seconds
  - {ball: [10, 6, 12], radius: 24, material: rock}
  - {line: [[12, 20, 14], [16, 42, 18]], radius: 11, material: rock}
  - {line: [[16, 48, 18], [30, 48, 33]], radius: 4, material: rock}
  - {ball: [33, 52, 36], radius: 1.5, material: water, velocity: [25, 0, 25], every: 24, until: 4800}

  # A wooden jetty
  - {box: [[46, 12, 68], [55, 12, 100]], material: wood}
  - {box: [[46, 2, 68], [47, 15, 69]], material: wood}
  - {box: [[54, 2, 68], [55, 15, 69]], material: wood}
  - {box: [[46, 6, 99], [47, 15, 100]], material: wood}
  - {box: [[54, 6, 99], [55, 15, 100]], material: wood}

  # A pot of lava
  - {ball: [106, 10, 22], radius: 16, material: rock}
  - {ball: [106, 19, 22], radius: 10, material: lava}
  - {box: [[90, 19, 6], [122, 30, 38]], material: empty}

  # Sand pours for twenty seconds.
  - {ball: [100, 88, 96], radius: 2, material: sand, velocity: [0, -60, 0], every: 12, until: 4800}
