# NXSand's materials in six bays.
size: [420, 220]
seed: 1
pack: nxsand
draw:
  # Glass divides the bays, because plants would climb wall.
  - {box: [[0, 0], [419, 3]], material: glass}
  - {box: [[0, 108], [419, 111]], material: glass}
  - {box: [[138, 0], [141, 219]], material: glass}
  - {box: [[278, 0], [281, 219]], material: glass}

  # A plant crosses a pond, flowers and climbs some canes. Later it is set alight.
  - {box: [[0, 112], [137, 130]], material: water}
  - {line: [[24, 132], [24, 160]], material: wall}
  - {line: [[27, 132], [27, 176]], material: wall}
  - {line: [[30, 132], [30, 168]], material: wall}
  - {line: [[56, 132], [56, 184]], material: wall}
  - {line: [[59, 132], [59, 204]], material: wall}
  - {line: [[62, 132], [62, 196]], material: wall}
  - {line: [[65, 132], [65, 176]], material: wall}
  - {line: [[96, 132], [96, 170]], material: wall}
  - {line: [[99, 132], [99, 190]], material: wall}
  - {line: [[102, 132], [102, 180]], material: wall}
  - {line: [[120, 132], [120, 156]], material: wall}
  - {line: [[123, 132], [123, 164]], material: wall}
  - {box: [[4, 131], [6, 132]], material: plant}
  - {ball: [54, 140], radius: 2, material: fire, at: 2880}

  # Lava glazes a dune.
  - {ball: [210, 90], radius: 56, material: sand}
  - {box: [[142, 4], [277, 107]], material: empty}
  - {box: [[142, 108], [277, 111]], material: glass}
  - {box: [[207, 190], [212, 190]], material: lava, at: 120, every: 16, until: 1800}

  # A hut burns, and its smoke chars the roof into coal.
  - {box: [[310, 112], [390, 160]], material: wood}
  - {line: [[304, 158], [350, 190]], radius: 4, material: wood}
  - {line: [[396, 158], [350, 190]], radius: 4, material: wood}
  - {box: [[316, 112], [384, 155]], material: empty}
  - {box: [[316, 112], [384, 117]], material: oil}
  - {ball: [350, 118], radius: 2, material: fire, at: 720}

  # Salt dissolves under a slick of oil, and then ice takes the water.
  - {box: [[0, 4], [137, 40]], material: water}
  - {box: [[0, 41], [137, 48]], material: oil}
  - {ball: [90, 20], radius: 12, material: salt}
  - {ball: [20, 8], radius: 3, material: ice, at: 720}

  # Acid works through wood, stone and metal.
  - {box: [[170, 30], [250, 90]], material: glass}
  - {box: [[176, 30], [244, 90]], material: empty}
  - {box: [[176, 30], [244, 33]], material: metal}
  - {box: [[176, 34], [244, 39]], material: stone}
  - {box: [[176, 40], [244, 54]], material: wood}
  - {box: [[204, 100], [215, 100]], material: acid, every: 24, until: 2000}

  # A few grains fall on a mast of TNT. The blast lights gunpowder, and spares the bricks.
  - {box: [[290, 4], [318, 40]], material: brick}
  - {box: [[372, 4], [410, 36]], material: gunpowder}
  - {box: [[352, 4], [361, 30]], material: wall}
  - {box: [[353, 31], [360, 80]], material: tnt}
  - {box: [[338, 62], [396, 68]], material: tnt}
  - {box: [[390, 40], [392, 62]], material: tnt}
  - {box: [[356, 104], [357, 105]], material: sand, at: 1200}
