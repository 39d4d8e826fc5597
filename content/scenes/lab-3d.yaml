# Four experiments on one bench.
size: [144, 80, 128]
seed: 1
draw:
  - {box: [[0, 0, 0], [143, 2, 127]], material: wall}

  # A slug through two panes, into a keg
  - {box: [[20, 3, 8], [20, 34, 44]], material: glass}
  - {box: [[34, 3, 8], [34, 34, 44]], material: glass}
  - {box: [[50, 3, 20], [62, 16, 32]], material: wood}
  - {box: [[51, 4, 21], [61, 15, 31]], material: gunpowder}
  - {box: [[2, 10, 25], [5, 12, 27]], material: scrap, velocity: [3400, 0, 0], at: 1440}

  # A U-tube
  - {box: [[98, 3, 10], [137, 60, 21]], material: glass}
  - {box: [[99, 4, 11], [136, 60, 20]], material: empty}
  - {box: [[99, 4, 11], [108, 58, 20]], material: water}
  - {box: [[109, 8, 10], [126, 60, 21]], material: glass}
  - {box: [[110, 9, 10], [125, 60, 21]], material: empty}

  # Acid on wood
  - {box: [[8, 3, 84], [43, 22, 119]], material: glass}
  - {box: [[9, 4, 85], [42, 22, 118]], material: empty}
  - {box: [[16, 4, 92], [35, 28, 111]], material: wood}
  - {ball: [26, 56, 102], radius: 2, material: acid, every: 16, until: 2400}

  # Lava poured on ice
  - {box: [[92, 3, 76], [131, 22, 115]], material: ice}
  - {ball: [112, 64, 96], radius: 2, material: lava, every: 12, until: 2400}
