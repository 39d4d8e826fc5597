# A spring falls through two pools to a lake, which drains over a weir and so never floods.
size: [384, 216]
seed: 1
draw:
  # Three steps of cliff, each with a lip that throws the water clear
  - {box: [[-20, -20], [403, 8]], rough: 3, material: rock}
  - {box: [[-20, -20], [66, 160]], rough: 7, material: rock}
  - {cone: [[14, 150], [10, 182]], radius: [44, 22], rough: 4, material: rock}
  - {cone: [[50, 146], [98, 157]], radius: [16, 3], rough: 2, material: rock}
  - {box: [[40, -20], [146, 92]], rough: 6, material: rock}
  - {cone: [[134, 82], [172, 109]], radius: [17, 3], rough: 2, material: rock}
  - {box: [[120, -20], [226, 40]], rough: 6, material: rock}
  - {cone: [[214, 32], [252, 60]], radius: [17, 3], rough: 2, material: rock}
  - {cone: [[226, 0], [226, 26]], radius: [46, 10], rough: 4, material: rock}
  - {cone: [[344, 0], [348, 27]], radius: [20, 5], rough: 2, material: rock}
  - {cone: [[390, 0], [384, 86]], radius: [18, 20], rough: 5, material: rock}

  # Strata, ore and a crystal cave
  - {line: [[-20, 136], [90, 130]], radius: 6, rough: 3, over: rock, material: sandstone}
  - {line: [[-20, 122], [90, 116]], radius: 2, rough: 2, over: rock, material: limestone}
  - {line: [[-20, 82], [150, 72]], radius: 5, rough: 3, over: rock, material: sandstone}
  - {line: [[-20, 69], [150, 60]], radius: 2, rough: 2, over: rock, material: limestone}
  - {line: [[110, 26], [250, 18]], radius: 4, rough: 3, over: rock, material: sandstone}
  - {line: [[-20, 10], [200, 6]], radius: 2, rough: 3, over: rock, material: coal}
  - {line: [[356, 62], [400, 60]], radius: 5, rough: 3, over: rock, material: sandstone}
  - {ball: [0, 0], radius: 2.5, rough: 3, over: rock, material: gold, places: [[20, 102], [30, 99], [118, 44]]}
  - {line: [[34, 38], [80, 34]], radius: 14, rough: 5, material: empty}
  - {cone: [[0, 0], [4, 20]], radius: [4, 0], material: crystal, places: [[56, 17], [76, 15], [30, 20]]}
  - {cone: [[0, 0], [-7, 14]], radius: [3, 0], material: crystal, places: [[52, 18], [88, 20]]}
  - {cone: [[0, 0], [0, -16]], radius: [3, 0], over: empty, material: limestone, places: [[42, 56], [68, 55], [82, 51]]}

  # The pools and the lake
  - {ball: [296, -84], radius: 100, rough: 2, over: empty, material: sand}
  - {box: [[58, 86], [160, 111]], over: empty, material: water}
  - {box: [[138, 34], [242, 61]], over: empty, material: water}
  - {box: [[230, 0], [346, 28]], over: empty, material: water}

  # Turf and trees, clear of the water, which they would overgrow
  - {box: [[0, 168], [44, 200]], top: 2, material: plant}
  - {box: [[356, 78], [383, 100]], top: 2, material: plant}
  - {cone: [[0, -12], [0, 12]], radius: 1, over: empty, material: wood, places: &pines [[8, 179], [28, 176], [374, 88]]}
  - {cone: [[0, 7], [0, 20]], radius: [9, 2], rough: 1, material: plant, places: *pines}
  - {cone: [[0, 15], [0, 27]], radius: [7, 1], rough: 1, material: plant, places: *pines}
  - {cone: [[0, 23], [0, 35]], radius: [5, 0], rough: 1, material: plant, places: *pines}

  # The spring, and the drain behind the weir
  - {box: [[52, 156], [95, 161]], over: empty, material: water}
  - {box: [[95, 159], [104, 163]], over: empty, material: water, velocity: [70, -120], every: 4}
  - {box: [[350, 0], [370, 40]], over: water, material: empty, every: 4}
