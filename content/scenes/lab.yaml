# Six experiments, each in a booth of its own.
size: [480, 240]
seed: 1
draw:
  - {box: [[0, 0], [479, 3]], material: wall}
  - {box: [[0, 118], [479, 121]], material: wall}
  - {box: [[158, 0], [161, 239]], material: wall}
  - {box: [[318, 0], [321, 239]], material: wall}

  # A slug through three panes, into a keg
  - {box: [[50, 122], [50, 190]], material: glass}
  - {box: [[70, 122], [70, 190]], material: glass}
  - {box: [[90, 122], [90, 190]], material: glass}
  - {box: [[118, 122], [140, 150]], material: wood}
  - {box: [[119, 123], [139, 149]], material: gunpowder}
  - {box: [[6, 139], [9, 141]], material: scrap, velocity: [3400, 0], at: 480}

  # Water lifting oil in a U-tube
  - {box: [[180, 122], [300, 226]], material: glass}
  - {box: [[183, 125], [297, 226]], material: empty}
  - {box: [[183, 125], [213, 222]], material: water}
  - {box: [[214, 131], [266, 226]], material: glass}
  - {box: [[217, 134], [263, 226]], material: empty}
  - {box: [[214, 125], [297, 130]], material: water}
  - {box: [[267, 131], [297, 138]], material: water}
  - {box: [[267, 139], [297, 168]], material: oil}

  # Acid on wood, rock and metal
  - {box: [[350, 122], [450, 226]], material: glass}
  - {box: [[353, 125], [447, 226]], material: empty}
  - {box: [[353, 150], [447, 156]], material: metal}
  - {box: [[353, 157], [447, 166]], material: rock}
  - {box: [[353, 167], [447, 178]], material: wood}
  - {ball: [400, 206], radius: 20, material: acid}

  # Lava poured on ice
  - {box: [[50, 4], [130, 40]], material: ice}
  - {box: [[86, 104], [93, 106]], material: lava, every: 16, until: 1400}

  # Sand melted in a furnace, which sets as glass
  - {box: [[196, 50], [284, 53]], material: wall}
  - {box: [[196, 54], [199, 90]], material: wall}
  - {box: [[281, 54], [284, 90]], material: wall}
  - {box: [[200, 54], [280, 66]], material: sand}
  - {box: [[200, 54], [280, 63]], material: sand, temperature: 2800, at: 240}
  - {box: [[235, 50], [245, 53]], material: empty, at: 480}

  # A plant in a tank
  - {box: [[350, 4], [450, 80]], material: glass}
  - {box: [[353, 7], [447, 80]], material: empty}
  - {box: [[353, 7], [447, 70]], material: water}
  - {ball: [400, 8], radius: 2, material: plant}
