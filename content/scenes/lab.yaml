# Six experiments, each in a booth of its own.
size: [480, 240]
seed: 1
draw:
  - {box: [[0, 0], [479, 3]], material: wall}
  - {box: [[0, 118], [479, 121]], material: wall}
  - {box: [[158, 0], [161, 239]], material: wall}
  - {box: [[318, 0], [321, 239]], material: wall}

  # A slug from a cannon through three panes, into a keg
  - {cone: [[4, 146], [34, 146]], radius: [8, 6], material: tungsten}
  - {box: [[8, 144], [34, 148]], material: empty}
  - {cone: [[16, 122], [16, 138]], radius: [12, 5], over: empty, material: gold}
  - {box: [[0, 0], [0, 68]], material: glass, places: &panes [[56, 122], [76, 122], [96, 122]]}
  - {cone: [[0, 0], [0, 5]], radius: [5, 2], material: metal, places: *panes}
  - {cone: [[132, 122], [132, 140]], radius: [11, 14], material: wood}
  - {cone: [[132, 140], [132, 158]], radius: [14, 11], material: wood}
  - {box: [[118, 0], [146, 1]], over: wood, material: iron, places: [[0, 127], [0, 152]]}
  - {cone: [[132, 124], [132, 140]], radius: [10, 13], material: gunpowder}
  - {cone: [[132, 140], [132, 156]], radius: [13, 10], material: gunpowder}
  - {box: [[36, 145], [39, 147]], material: scrap, velocity: [3400, 0], at: 1440}

  # Water lifting oil in a U-tube
  - {ball: [240, 172], radius: 46, material: glass}
  - {box: [[194, 172], [286, 228]], material: glass}
  - {ball: [240, 172], radius: 43, material: water}
  - {box: [[197, 172], [283, 228]], material: empty}
  - {box: [[197, 172], [240, 224]], material: water}
  - {box: [[240, 150], [283, 176]], over: water, material: oil}
  - {line: [[240, 172], [240, 228]], radius: 23, over: water, material: glass}
  - {line: [[240, 172], [240, 228]], radius: 23, over: oil, material: glass}
  - {box: [[217, 172], [263, 228]], material: glass}
  - {line: [[240, 172], [240, 218]], radius: 20, material: empty}
  - {box: [[220, 172], [260, 228]], material: empty}
  - {cone: [[240, 122], [240, 140]], radius: [36, 30], over: empty, material: wood}

  # Acid dripping on wood, rock and metal
  - {cone: [[400, 122], [400, 196]], radius: [52, 14], material: glass}
  - {cone: [[400, 196], [400, 214]], radius: 14, material: glass}
  - {cone: [[400, 125], [400, 196]], radius: [47, 11], material: empty}
  - {cone: [[400, 196], [400, 214]], radius: 11, material: empty}
  - {cone: [[400, 125], [400, 134]], radius: 32, material: metal}
  - {cone: [[400, 135], [400, 148]], radius: 27, material: rock}
  - {cone: [[400, 149], [400, 164]], radius: 21, material: wood}
  - {cone: [[400, 226], [400, 239]], radius: [2, 5], material: glass}
  - {ball: [400, 222], radius: 2, material: acid, every: 24, until: 3600}

  # Lava poured on ice
  - {cone: [[80, 4], [84, 48]], radius: [50, 22], rough: 4, over: empty, material: ice}
  - {cone: [[84, 106], [84, 117]], radius: [5, 14], material: tungsten}
  - {box: [[81, 103], [87, 105]], material: lava, every: 16, until: 2000}

  # Sand melted in a crucible, which runs into a mould and sets as glass
  - {cone: [[240, 56], [240, 98]], radius: [22, 38], material: wall}
  - {cone: [[240, 60], [240, 98]], radius: [18, 33], material: empty}
  - {box: [[162, 92], [204, 94]], material: wall, places: [[0, 0], [113, 0]]}
  - {cone: [[240, 60], [240, 82]], radius: [18, 26], material: sand}
  - {box: [[210, 60], [270, 79]], over: sand, material: sand, temperature: 2800, at: 240}
  - {box: [[238, 56], [242, 59]], material: empty, at: 480}
  - {box: [[196, 4], [284, 26]], material: brick}
  - {cone: [[240, 9], [240, 26]], radius: [26, 38], material: empty}

  # A plant in a bowl
  - {ball: [400, 48], radius: 46, over: empty, material: glass}
  - {ball: [400, 49], radius: 43, material: water}
  - {box: [[350, 6], [450, 16]], rough: 2, over: water, material: sand}
  - {box: [[350, 72], [450, 100]], over: water, material: empty}
  - {box: [[350, 84], [450, 100]], material: empty}
  - {cone: [[0, 0], [0, 10]], radius: [1, 0], material: plant, places: [[388, 14], [414, 12]]}
