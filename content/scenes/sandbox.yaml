# What `talus` opens by default: a spring, a lake, a dune and a pot of lava, under an open sky.
size: [480, 270]
seed: 1
draw:
  # The lake comes first, so that the land gives it its shape.
  - {box: [[60, 0], [270, 36]], material: water}

  # The land
  - {box: [[0, 0], [479, 7]], material: rock}
  - {ball: [-10, 10], radius: 84, material: rock}
  - {line: [[0, 60], [14, 118]], radius: 26, material: rock}
  - {line: [[0, 142], [72, 132]], radius: 7, material: rock}
  - {line: [[20, 110], [56, 128]], radius: 9, material: rock}
  - {ball: [84, -8], radius: 32, material: rock}
  - {ball: [305, -122], radius: 170, material: sand}
  - {box: [[130, 0], [479, 7]], material: rock}
  - {ball: [305, -150], radius: 178, material: rock}

  # A wooden jetty
  - {box: [[214, 46], [290, 48]], material: wood}
  - {box: [[220, 14], [222, 52]], material: wood}
  - {box: [[244, 24], [246, 52]], material: wood}
  - {box: [[268, 34], [270, 52]], material: wood}

  # A crater of lava
  - {line: [[396, 0], [422, 58]], radius: 13, material: rock}
  - {line: [[479, 10], [470, 64]], radius: 13, material: rock}
  - {box: [[410, 0], [479, 52]], material: rock}
  - {line: [[444, 22], [446, 54]], radius: 9, material: lava}
  - {ball: [446, 52], radius: 17, material: lava}
  - {box: [[433, 60], [459, 72]], material: empty}
  - {ball: [446, 62], radius: 2, material: {fire: 0.3}, every: 12}

  # Sand runs down two ramps onto the dune for half a minute.
  - {line: [[286, 196], [330, 166]], radius: 1.5, material: metal}
  - {line: [[366, 146], [322, 116]], radius: 1.5, material: metal}
  - {box: [[298, 262], [301, 262]], material: sand, velocity: [0, -60], every: 12, until: 7200}

  # The spring, which also runs dry
  - {box: [[8, 151], [11, 153]], material: water, velocity: [90, 0], every: 24, until: 7200}
