# Two pots on one stove. The open one boils away and rains; the sealed one bursts.
size: [320, 180]
seed: 1
draw:
  - {box: [[0, 0], [319, 7]], material: wall}

  # The open pot, under a cold roof
  - {box: [[50, 14], [110, 62]], material: metal}
  - {box: [[53, 16], [107, 62]], material: empty}
  - {box: [[53, 16], [107, 48]], material: water, temperature: 60}
  - {line: [[20, 128], [80, 150]], radius: 1, material: metal, temperature: 2, every: 30}
  - {line: [[80, 150], [140, 128]], radius: 1, material: metal, temperature: 2, every: 30}

  # The boiler
  - {ball: [230, 40], radius: 32, material: metal}
  - {ball: [230, 40], radius: 30, material: empty}
  - {line: [[216, 34], [244, 34]], radius: 14, material: water, temperature: 60}
  - {ball: [230, 36], radius: 24, material: water, temperature: 60}
  - {box: [[208, 8], [252, 15]], material: metal}

  # The stove
  - {box: [[50, 8], [110, 13]], material: metal, temperature: 700, every: 30}
  - {box: [[208, 8], [252, 13]], material: metal, temperature: 900, every: 30}
