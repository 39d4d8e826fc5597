# A spring falls through two pools to a lake, which drains over a weir and so never floods.
size: [384, 216]
seed: 1
draw:
  # The water comes first, so that the land gives it its shape.
  - {box: [[40, 90], [140, 122]], material: water}
  - {box: [[130, 40], [240, 66]], material: water}
  - {box: [[220, 0], [350, 22]], material: water}

  # The cliff, from the top down
  - {box: [[0, 0], [44, 174]], material: rock}
  - {line: [[0, 182], [58, 168]], radius: 8, material: rock}
  - {line: [[40, 160], [34, 120]], radius: 14, material: rock}
  - {line: [[30, 112], [84, 84]], radius: 20, material: rock}
  - {line: [[96, 88], [140, 116]], radius: 8, material: rock}
  - {line: [[112, 84], [136, 110]], radius: 10, material: rock}
  - {box: [[0, 0], [128, 98]], material: rock}
  - {line: [[120, 90], [118, 60]], radius: 14, material: rock}
  - {line: [[120, 50], [176, 28]], radius: 20, material: rock}
  - {line: [[196, 34], [240, 60]], radius: 8, material: rock}
  - {line: [[214, 24], [236, 54]], radius: 10, material: rock}
  - {box: [[0, 0], [222, 44]], material: rock}

  # The lake's bed and its weir
  - {ball: [296, -140], radius: 150, material: sand}
  - {ball: [216, 0], radius: 28, material: rock}
  - {line: [[340, -4], [354, 16]], radius: 8, material: rock}
  - {box: [[0, 0], [383, 2]], material: rock}

  # The spring and the drain
  - {box: [[30, 184], [35, 195]], material: water, velocity: [120, 0], every: 2}
  - {box: [[362, 3], [383, 6]], material: empty, every: 4}
