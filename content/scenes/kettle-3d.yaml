# Two pots on one stove. The open one boils away; the sealed one bursts.
size: [128, 96, 64]
seed: 1
draw:
  - {box: [[0, 0, 0], [127, 3, 63]], material: wall}

  # The open pot
  - {box: [[14, 6, 16], [45, 30, 47]], material: glass}
  - {box: [[15, 8, 17], [44, 30, 46]], material: empty}
  - {box: [[15, 8, 17], [44, 22, 46]], material: water, temperature: 60}

  # The boiler
  - {ball: [92, 22, 32], radius: 20, material: metal}
  - {ball: [92, 22, 32], radius: 18, material: empty}
  - {ball: [92, 19, 32], radius: 15, material: water, temperature: 20}

  # The stove
  - {box: [[12, 4, 14], [47, 7, 49]], material: metal, temperature: 500, every: 30}
  - {box: [[78, 4, 18], [106, 7, 46]], material: metal, temperature: 700, every: 30}
