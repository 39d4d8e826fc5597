# Four jets fall into two bowls and a basin, in a garden.
size: [320, 200]
seed: 1
draw:
  # A lawn of moss, which is kept from the stone by a timber edge, or it would creep over that
  - {box: [[0, 0], [319, 17]], material: soil}
  - {box: [[-9, -9], [329, 7]], rough: 3, material: rock}
  - {box: [[0, 18], [319, 19]], material: moss}
  - {box: [[40, 14], [279, 21]], material: wood}

  # Cypresses and box bushes
  - {cone: [[0, 0], [0, 16]], radius: 1, material: wood, places: &cypresses [[14, 18], [305, 18]]}
  - {cone: [[0, 8], [0, 30]], radius: [5, 9], rough: 1.5, material: moss, places: *cypresses}
  - {cone: [[0, 26], [0, 80]], radius: [9, 1], rough: 1, material: moss, places: *cypresses}
  - {ball: [0, 0], radius: 6, rough: 2, over: empty, material: moss, places: [[29, 23], [290, 23]]}

  # The basin
  - {box: [[46, 10], [273, 34]], material: brick}
  - {box: [[44, 35], [275, 37]], material: limestone}
  - {box: [[55, 14], [264, 37]], material: empty}

  # The bowls, and their turned stem
  - {ball: [160, 170], radius: 106, over: empty, material: limestone}
  - {ball: [160, 186], radius: 117, over: limestone, material: empty}
  - {box: [[40, 82], [279, 199]], over: limestone, material: empty}
  - {cone: [[160, 106], [160, 118]], radius: [12, 30], material: limestone}
  - {cone: [[160, 111], [160, 118]], radius: [14, 26], material: empty}
  - {cone: [[160, 14], [160, 40]], radius: [20, 6], material: limestone}
  - {cone: [[160, 40], [160, 122]], radius: [6, 3], material: limestone}
  - {ball: [160, 48], radius: 9, material: limestone}
  - {ball: [160, 92], radius: 7, material: limestone}
  - {box: [[152, 0], [168, 1]], material: gold, places: [[0, 37], [0, 58], [0, 100]]}
  - {cone: [[160, 119], [160, 130]], radius: [5, 2], material: gold}
  - {box: [[55, 14], [264, 32]], over: empty, material: water}

  # The jets, and a skim of the basin that takes what they bring
  - {cone: [[0, 0], [0, 8]], radius: [3, 1], material: gold, places: [[52, 38], [267, 38]]}
  - {box: [[158, 131], [159, 134]], material: water, velocity: [-45, 360], every: 4}
  - {box: [[161, 131], [162, 134]], material: water, velocity: [45, 360], every: 4}
  - {box: [[53, 47], [54, 49]], material: water, velocity: [160, 390], every: 4}
  - {box: [[265, 47], [266, 49]], material: water, velocity: [-160, 390], every: 4}
  - {box: [[55, 33], [264, 33]], over: water, material: empty, every: 4}

  # The lawn soaks up the spray.
  - {box: [[0, 18], [45, 30]], over: water, material: empty, every: 60, places: [[0, 0], [274, 0]]}
