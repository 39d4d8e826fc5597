# Two pots on one stove. The open one boils away; the sealed one bursts.
size: [128, 96, 64]
seed: 1
draw:
  # A range with two fireboxes, and a shelf
  - {box: [[0, 0, 0], [127, 1, 63]], material: wall}
  - {box: [[8, 2, 0], [119, 17, 55]], material: brick}
  - {box: [[6, 18, 0], [121, 19, 57]], material: concrete}
  - {box: [[6, 20, 0], [121, 40, 2]], material: limestone}
  - {box: [[4, 41, 0], [123, 42, 5]], material: wood}
  - {cone: [[0, 4, 46], [0, 4, 55]], radius: 11, over: brick, material: empty, places: &hearths [[34, 0, 0], [92, 0, 0]]}
  - {box: [[-8, 2, 47], [8, 3, 53]], material: {broken_coal: 0.8}, places: *hearths}
  - {box: [[-7, 4, 48], [7, 4, 52]], over: empty, material: {fire: 0.15}, every: 16, places: *hearths}
  - {box: [[54, 5, 56], [72, 14, 56]], material: tungsten}
  - {box: [[59, 12, 57], [67, 12, 57]], material: gold}

  # The open pot
  - {cone: [[34, 22, 30], [34, 40, 30]], radius: 17, material: metal}
  - {cone: [[34, 39, 30], [34, 40, 30]], radius: 18, material: gold}
  - {cone: [[34, 22, 30], [34, 40, 30]], radius: 15.5, material: empty}
  - {cone: [[34, 23, 30], [34, 37, 30]], radius: 15.5, material: water, temperature: 80}

  # The boiler is glass, so that it bursts before it could wreck the stove.
  - {ball: [92, 37, 30], radius: 18, material: glass}
  - {ball: [92, 37, 30], radius: 16, material: empty}
  - {ball: [92, 37, 30], radius: 16, material: water}
  - {box: [[74, 42, 12], [110, 55, 48]], over: water, material: empty}

  # The hotplates. The second comes on late.
  - {cone: [[34, 20, 30], [34, 22, 30]], radius: 19, material: metal, temperature: 190, every: 30}
  - {cone: [[92, 20, 30], [92, 22, 30]], radius: 13, material: metal}
  - {cone: [[92, 20, 30], [92, 22, 30]], radius: 13, material: metal, temperature: 300, at: 840, every: 30}

  # The steam thins out before it can gather under the ceiling, and the floor drains.
  - {box: [[0, 2, 0], [127, 3, 63]], over: water, material: empty, every: 16}
  - {box: [[0, 92, 0], [127, 95, 63]], material: empty, every: 8}
