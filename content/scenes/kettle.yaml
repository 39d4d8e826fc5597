# Two pots on one stove. The open one boils away and rains; the sealed one bursts.
size: [320, 180]
seed: 1
draw:
  # A range with two fireboxes
  - {box: [[0, 0], [319, 5]], material: wall}
  - {box: [[24, 6], [295, 33]], material: brick}
  - {box: [[20, 34], [299, 37]], material: concrete}
  - {box: [[-26, 8], [26, 22]], material: empty, places: &hearths [[84, 0], [226, 0]]}
  - {cone: [[0, 22], [0, 31]], radius: [26, 16], material: empty, places: *hearths}
  - {line: [[-20, 9], [20, 9]], radius: 3, rough: 2, over: empty, material: coal, places: *hearths}
  - {box: [[-20, 14], [20, 15]], over: empty, material: {fire: 0.2}, every: 8, places: *hearths}
  - {box: [[140, 10], [170, 28]], material: tungsten}
  - {box: [[147, 23], [163, 24]], material: gold}

  # The open pot, under a cold hood
  - {cone: [[84, 42], [84, 84]], radius: [29, 34], material: metal}
  - {box: [[44, 81], [124, 84]], material: metal}
  - {cone: [[84, 44], [84, 84]], radius: [26, 31], material: empty}
  - {cone: [[84, 44], [84, 78]], radius: [26, 30], material: water, temperature: 70}
  - {line: [[30, 134], [84, 156]], radius: 1.5, material: gold, temperature: 2, every: 30}
  - {line: [[84, 156], [138, 134]], radius: 1.5, material: gold, temperature: 2, every: 30}
  - {box: [[83, 157], [85, 179]], material: tungsten}

  # The boiler
  - {ball: [226, 68], radius: 32, material: metal}
  - {ball: [226, 68], radius: 30, material: empty}
  - {ball: [226, 64], radius: 25, material: water, temperature: 20}
  - {box: [[204, 38], [248, 43]], material: metal}

  # The hotplates
  - {box: [[54, 38], [114, 41]], material: metal, temperature: 500, every: 30}
  - {box: [[204, 38], [248, 41]], material: metal, temperature: 600, every: 30}
