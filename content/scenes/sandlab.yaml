# Sandlab's materials in four bays. Nothing here is hot: every change is one cell touching another.
size: [400, 200]
seed: 1
pack: sandlab
draw:
  - {box: [[0, 0], [399, 3]], material: wall}
  - {box: [[98, 0], [101, 110]], material: wall}
  - {box: [[198, 0], [201, 110]], material: wall}
  - {box: [[298, 0], [301, 110]], material: wall}

  # Salt vanishes in a pond, and then seeds overgrow it.
  - {box: [[0, 4], [97, 56]], material: water}
  - {ball: [20, -8], radius: 34, material: sand}
  - {box: [[0, 0], [97, 3]], material: wall}
  - {box: [[70, 190], [73, 190]], material: salt, every: 8, until: 720}
  - {box: [[10, 180], [50, 190]], material: {seed: 0.01}, at: 960}

  # Lava crusts over a block of ice, and over the lake below.
  - {box: [[102, 4], [197, 40]], material: water}
  - {box: [[102, 120], [150, 123]], material: wall}
  - {box: [[102, 124], [105, 150]], material: wall}
  - {box: [[150, 76], [197, 79]], material: stone}
  - {box: [[154, 80], [190, 104]], material: ice}
  - {box: [[112, 150], [115, 150]], material: lava, every: 8, until: 2400}

  # A trail of gunpowder lights a tree, whose roots stand in oil.
  - {box: [[202, 4], [297, 14]], material: water}
  - {box: [[202, 15], [297, 26]], material: oil}
  - {line: [[252, 8], [250, 110]], radius: 4, material: wood}
  - {line: [[250, 80], [228, 112]], radius: 2, material: wood}
  - {line: [[250, 90], [274, 118]], radius: 2, material: wood}
  - {ball: [226, 124], radius: 17, material: {plant: 0.85}}
  - {ball: [276, 128], radius: 17, material: {plant: 0.85}}
  - {ball: [250, 138], radius: 24, material: {plant: 0.85}}
  - {box: [[258, 52], [297, 54]], material: metal}
  - {box: [[256, 55], [297, 59]], material: gunpowder}
  - {ball: [294, 61], radius: 2, material: fire, at: 720}

  # Acid eats down through three shelves, and lets their loads fall.
  - {box: [[302, 30], [399, 37]], material: wood}
  - {box: [[302, 62], [399, 69]], material: stone}
  - {box: [[302, 94], [399, 101]], material: metal}
  - {ball: [320, 48], radius: 10, material: sand}
  - {ball: [382, 80], radius: 10, material: ash}
  - {box: [[348, 190], [351, 190]], material: acid, at: 240, every: 24, until: 1200}
