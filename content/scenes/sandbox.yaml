# What `talus` opens by default: a waterfall, a lake, a dune and a volcano, under an open sky.
size: [480, 270]
seed: 1
draw:
  # The lake comes first, so that the land gives it its shape.
  - {box: [[40, 0], [290, 36]], material: water}

  # The cliff
  - {ball: [-10, 10], radius: 80, material: rock}
  - {line: [[0, 60], [10, 116]], radius: 26, material: rock}
  - {line: [[0, 142], [50, 131]], radius: 7, material: rock}
  - {line: [[16, 108], [42, 128]], radius: 9, material: rock}
  - {ball: [80, -10], radius: 32, material: rock}

  # The dune, on its bed of rock
  - {ball: [315, -92], radius: 150, material: sand}
  - {ball: [325, -150], radius: 178, material: rock}
  - {box: [[0, 0], [479, 7]], material: rock}

  # A boat
  - {line: [[160, 38], [192, 38]], radius: 4, material: wood}
  - {line: [[159, 37], [150, 45]], radius: 2, material: wood}
  - {line: [[193, 37], [203, 46]], radius: 2, material: wood}
  - {box: [[153, 42], [199, 44]], material: wood}
  - {box: [[175, 44], [176, 82]], material: wood}
  - {line: [[177, 80], [201, 48]], material: wood}
  - {line: [[174, 80], [152, 47]], material: wood}

  # The volcano
  - {line: [[392, 0], [424, 60]], radius: 12, material: rock}
  - {line: [[490, 10], [468, 64]], radius: 12, material: rock}
  - {box: [[410, 0], [479, 52]], material: rock}
  - {line: [[452, 12], [442, 30]], radius: 5, material: lava}
  - {line: [[442, 30], [447, 48]], radius: 6, material: lava}
  - {ball: [446, 58], radius: 15, material: lava}
  - {box: [[432, 62], [460, 80]], material: empty}
  - {box: [[438, 62], [454, 63]], material: {fire: 0.3}, every: 8}

  # Sand runs down two ramps onto the dune for half a minute.
  - {line: [[290, 213], [326, 172]], radius: 1.5, material: metal}
  - {line: [[366, 156], [330, 116]], radius: 1.5, material: metal}
  - {box: [[303, 268], [307, 268]], material: sand, velocity: [0, -60], every: 8, until: 7200}

  # The spring, and a cave at the waterline that drains as much as it brings
  - {box: [[30, 144], [33, 150]], material: water, velocity: [90, 0], every: 4}
  - {line: [[52, 42], [72, 42]], radius: 6, material: empty}
  - {box: [[50, 37], [62, 44]], material: empty, every: 4}
