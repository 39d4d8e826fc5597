# A 3D playground: a spring on a crag, a pool, a heap of sand and a pot of lava.
size: [128, 96, 128]
seed: 1
draw:
  # The ground, and a pool with room for all that the spring brings
  - {box: [[0, 0, 0], [127, 13, 127]], material: rock}
  - {box: [[4, 3, 4], [76, 13, 88]], material: empty}
  - {box: [[4, 3, 4], [76, 8, 88]], material: water}

  # The crag, with a spring that runs for twenty seconds
  - {ball: [6, 4, 8], radius: 24, material: rock}
  - {ball: [30, 0, 6], radius: 15, material: rock}
  - {ball: [4, 0, 34], radius: 17, material: rock}
  - {line: [[6, 20, 8], [12, 44, 14]], radius: 10, material: rock}
  - {line: [[12, 50, 14], [28, 54, 32]], radius: 4, material: rock}
  - {ball: [31, 51, 36], radius: 2, material: water, velocity: [15, -30, 15], every: 12, until: 4800}

  # A wooden jetty
  - {box: [[36, 14, 64], [45, 14, 94]], material: wood}
  - {box: [[36, 3, 64], [37, 17, 65]], material: wood}
  - {box: [[44, 3, 64], [45, 17, 65]], material: wood}
  - {box: [[36, 3, 80], [37, 17, 81]], material: wood}
  - {box: [[44, 3, 80], [45, 17, 81]], material: wood}

  # A pot of lava
  - {ball: [106, 14, 24], radius: 16, material: rock}
  - {ball: [106, 23, 24], radius: 10, material: lava}
  - {box: [[90, 23, 8], [122, 34, 40]], material: empty}

  # Sand pours for twenty seconds.
  - {ball: [102, 88, 100], radius: 2, material: sand, velocity: [0, -60, 0], every: 16, until: 4800}
