# A campfire catches the first tree, and the wind carries the blaze through the wood.
size: [128, 80, 96]
seed: 1
edges: void
draw:
  # The ground rises to the back. Loose soil would pour out of the open sides, so it stops short.
  - {box: [[-9, -9, -9], [136, 7, 104]], rough: 1.3, material: rock}
  - {ball: [50, -70, -6], radius: 90, rough: 2, material: rock}
  - {box: [[-9, 2, -9], [136, 3, 104]], rough: 1.3, material: sandstone}
  - {box: [[2, 4, 2], [125, 30, 93]], top: 3, material: soil}
  - {box: [[0, 4, 0], [127, 30, 95]], top: 1, material: moss}
  - {line: [[30, 7, 88], [74, 7, 62]], radius: 4, rough: 1.3, over: moss, material: sand} # a path
  - {line: [[74, 7, 62], [119, 7, 56]], radius: 4, rough: 1.3, over: moss, material: sand}
  - {ball: [0, 0, 0], radius: 4, rough: 2, material: rock, places: [[84, 8, 86], [90, 7, 89], [120, 8, 46]]}

  # Tall pines stand at the back.
  - {cone: [[0, -8, 0], [0, 36, 0]], radius: [2, 0.5], over: empty, material: wood, places: &tall [[14, 12, 16], [40, 18, 12], [68, 16, 18], [98, 9, 13], [26, 9, 42]]}
  - {cone: [[0, 9, 0], [0, 23, 0]], radius: [11, 3], rough: 1.3, over: empty, material: plant, places: *tall}
  - {cone: [[0, 19, 0], [0, 32, 0]], radius: [8, 2], rough: 1.3, over: empty, material: plant, places: *tall}
  - {cone: [[0, 29, 0], [0, 44, 0]], radius: [5.5, 0], rough: 1, over: empty, material: plant, places: *tall}

  # Broadleaf trees
  - {cone: [[0, -5, 0], [0, 20, 0]], radius: [2.5, 1.2], material: wood, places: &oaks [[48, 8, 58], [84, 8, 46], [113, 8, 30]]}
  - {line: [[0, 10, 0], [-6, 19, 5]], radius: 1, material: wood, places: *oaks}
  - {line: [[0, 12, 0], [7, 20, -3]], radius: 1, material: wood, places: *oaks}
  - {ball: [-6, 21, 5], radius: 6, rough: 2, over: empty, material: plant, places: *oaks}
  - {ball: [7, 22, -3], radius: 6, rough: 2, over: empty, material: plant, places: *oaks}
  - {ball: [0, 27, -1], radius: 7, rough: 2, over: empty, material: plant, places: *oaks}

  # Young pines and bushes stand in front, where they hide little.
  - {cone: [[0, -4, 0], [0, 14, 0]], radius: 1, material: wood, places: &young [[30, 8, 68], [70, 8, 82], [104, 8, 70], [10, 8, 60], [116, 8, 84]]}
  - {cone: [[0, 4, 0], [0, 14, 0]], radius: [7, 2], rough: 1, over: empty, material: plant, places: *young}
  - {cone: [[0, 11, 0], [0, 23, 0]], radius: [4.5, 0], rough: 0.7, over: empty, material: plant, places: *young}
  - {ball: [0, 0, 0], radius: 3.5, rough: 2, over: empty, material: plant, places: [[54, 9, 88], [86, 9, 72], [98, 9, 84], [62, 10, 44]]}

  # The campfire in its clearing, and the wind
  - {cone: [[22, 4, 80], [22, 12, 80]], radius: 10, rough: 2, over: moss, material: soil}
  - {line: [[20, 9, 76], [29, 11, 75]], radius: 1.5, material: wood, temperature: 700}
  - {line: [[25, 9, 81], [25, 11, 72]], radius: 1.5, material: wood, temperature: 700}
  - {box: [[0, 24, 0], [3, 70, 95]], over: empty, material: empty, velocity: [50, 0, 0], every: 4, until: 4800}
