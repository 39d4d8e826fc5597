# What `talus` opens by default: a waterfall, a lake, a dune and a volcano, under an open sky.
size: [480, 270]
seed: 1
draw:
  # The cliff, the lake's bed and the volcano
  - {box: [[-20, -20], [499, 12]], rough: 4, material: rock}
  - {cone: [[0, -10], [0, 150]], radius: [100, 52], rough: 9, material: rock}
  - {cone: [[8, 140], [16, 204]], radius: [36, 5], rough: 7, material: rock}
  - {cone: [[40, 112], [96, 131]], radius: [22, 4], rough: 3, material: rock}
  - {cone: [[92, 0], [100, 36]], radius: [36, 9], rough: 5, material: rock}
  - {ball: [320, -112], radius: 150, rough: 5, material: rock}
  - {cone: [[436, 0], [436, 60]], radius: [92, 44], rough: 5, material: rock}
  - {cone: [[436, 56], [436, 106]], radius: [46, 19], rough: 4, material: rock}

  # Strata, ore and a crystal cave
  - {line: [[-20, 104], [110, 92]], radius: 7, rough: 3, over: rock, material: sandstone}
  - {line: [[-20, 119], [70, 108]], radius: 2, rough: 2, over: rock, material: limestone}
  - {line: [[-20, 86], [110, 76]], radius: 3, rough: 3, over: rock, material: limestone}
  - {line: [[-20, 20], [80, 12]], radius: 2, rough: 3, over: rock, material: coal}
  - {line: [[250, 8], [370, 18]], radius: 4, rough: 3, over: rock, material: sandstone}
  - {ball: [0, 0], radius: 2.5, rough: 3, over: rock, material: gold, places: [[10, 152], [18, 160], [70, 30], [392, 24]]}
  - {line: [[18, 52], [44, 48]], radius: 13, rough: 5, material: empty}
  - {cone: [[0, 0], [3, 17]], radius: [4, 0], material: crystal, places: [[32, 33], [44, 31], [14, 36]]}
  - {cone: [[0, 0], [-6, 12]], radius: [3, 0], material: crystal, places: [[29, 33], [52, 37]]}
  - {cone: [[0, 0], [0, -14]], radius: [3, 0], material: limestone, over: empty, places: [[22, 68], [39, 67]]}

  # The dune, and the lake
  - {cone: [[312, 14], [312, 62]], radius: [112, 12], rough: 2, over: empty, material: sand}
  - {line: [[130, 4], [230, 8]], radius: 12, rough: 2, over: empty, material: sand}
  - {box: [[72, 0], [290, 46]], over: empty, material: water}

  # A boat
  - {cone: [[184, 42], [184, 52]], radius: [17, 28], material: wood}
  - {box: [[156, 52], [212, 53]], material: brick}
  - {box: [[183, 52], [184, 104]], material: wood}
  - {cone: [[198, 58], [186, 98]], radius: [13, 0], over: empty, material: wax}
  - {cone: [[171, 59], [181, 92]], radius: [9, 0], over: empty, material: wax}
  - {cone: [[185, 102], [194, 102]], radius: [2, 0], material: brick}

  # The volcano's chamber, vent and crater
  - {line: [[426, 26], [448, 24]], radius: 11, rough: 4, material: lava}
  - {line: [[440, 30], [434, 90]], radius: 4, rough: 3, material: lava}
  - {cone: [[436, 84], [436, 98]], radius: [5, 13], material: lava}
  - {cone: [[436, 99], [436, 112]], radius: [13, 17], material: empty}
  - {box: [[408, 8], [466, 98]], over: lava, material: {lava: 0.2}, temperature: 1400, every: 120} # keeps it molten
  - {box: [[427, 99], [445, 100]], material: {fire: 0.3}, every: 8}

  # An island in the sky, from which sand runs down onto the dune for half a minute
  - {cone: [[320, 208], [312, 168]], radius: [36, 3], rough: 4, material: rock}
  - {cone: [[0, 0], [0, -22]], radius: [8, 1], rough: 2, material: rock, places: [[298, 202], [338, 199]]}
  - {line: [[280, 196], [360, 193]], radius: 3, rough: 2, over: rock, material: sandstone}
  - {line: [[280, 184], [360, 183]], radius: 1, rough: 2, over: rock, material: limestone}
  - {box: [[311, 160], [313, 168]], over: empty, material: {sand: 0.4}, velocity: [0, -40], every: 24, until: 7200}

  # Turf and trees, clear of the water, which they would overgrow
  - {box: [[280, 200], [360, 220]], top: 5, material: soil}
  - {box: [[280, 200], [360, 220]], top: 2, material: plant}
  - {box: [[0, 140], [52, 210]], top: 2, material: plant}
  - {cone: [[0, -8], [0, 12]], radius: 1, over: empty, material: wood, places: &pines [[46, 152], [340, 208]]}
  - {cone: [[0, 7], [0, 22]], radius: [10, 2], rough: 1, material: plant, places: *pines}
  - {cone: [[0, 16], [0, 29]], radius: [8, 1], rough: 1, material: plant, places: *pines}
  - {cone: [[0, 25], [0, 38]], radius: [5, 0], rough: 1, material: plant, places: *pines}
  - {cone: [[308, 204], [306, 230]], radius: [3, 1], material: wood}
  - {ball: [0, 0], radius: 9, rough: 3, material: plant, places: [[297, 230], [306, 238], [316, 231]]}

  # The spring, and a skim of the lake's surface that takes as much as it brings
  - {box: [[94, 131], [100, 134]], over: empty, material: water, velocity: [45, -110], every: 4}
  - {box: [[56, 130], [90, 133]], over: empty, material: water}
  - {box: [[72, 47], [104, 47]], over: water, material: empty, every: 4}
  - {box: [[136, 47], [290, 47]], over: water, material: empty, every: 4}
