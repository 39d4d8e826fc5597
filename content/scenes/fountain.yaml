# Four jets fall into two bowls and a basin, which spills into the gutters.
size: [320, 200]
seed: 1
draw:
  - {box: [[0, 0], [319, 5]], material: rock}
  - {box: [[24, 6], [295, 24]], material: rock}
  - {box: [[30, 6], [289, 24]], material: empty}
  - {box: [[30, 6], [289, 19]], material: water}

  # The stem and its bowls
  - {box: [[154, 6], [165, 92]], material: rock}
  - {line: [[100, 58], [130, 44]], radius: 2, material: rock}
  - {line: [[219, 58], [189, 44]], radius: 2, material: rock}
  - {box: [[130, 42], [189, 46]], material: rock}
  - {line: [[130, 94], [150, 84]], radius: 2, material: rock}
  - {line: [[189, 94], [169, 84]], radius: 2, material: rock}
  - {box: [[150, 82], [169, 86]], material: rock}

  # The jets, and the gutters that take the overflow
  - {box: [[158, 92], [161, 106]], material: metal}
  - {box: [[157, 107], [157, 110]], material: water, velocity: [-60, 430], every: 4}
  - {box: [[162, 107], [162, 110]], material: water, velocity: [60, 430], every: 4}
  - {box: [[25, 25], [28, 36]], material: metal}
  - {box: [[291, 25], [294, 36]], material: metal}
  - {box: [[28, 37], [29, 38]], material: water, velocity: [230, 420], every: 4}
  - {box: [[290, 37], [291, 38]], material: water, velocity: [-230, 420], every: 4}
  - {box: [[24, 20], [29, 23]], material: empty}
  - {box: [[290, 20], [295, 23]], material: empty}
  - {box: [[0, 6], [20, 8]], material: empty, every: 4}
  - {box: [[299, 6], [319, 8]], material: empty, every: 4}
