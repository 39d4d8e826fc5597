# A jet falls back through two bowls. A siphon empties the basin as fast as a drain takes it away.
size: [320, 200]
seed: 1
draw:
  - {box: [[0, 0], [319, 5]], material: rock}
  - {box: [[24, 6], [295, 24]], material: rock}
  - {box: [[30, 6], [289, 24]], material: empty}
  - {box: [[30, 6], [289, 19]], material: water}

  # The stem and its bowls
  - {box: [[154, 6], [165, 92]], material: rock}
  - {line: [[100, 58], [130, 44]], radius: 2, material: rock}
  - {line: [[219, 58], [189, 44]], radius: 2, material: rock}
  - {box: [[130, 42], [189, 46]], material: rock}
  - {line: [[130, 94], [150, 84]], radius: 2, material: rock}
  - {line: [[189, 94], [169, 84]], radius: 2, material: rock}
  - {box: [[150, 82], [169, 86]], material: rock}

  # The jets, and the gutters that take the overflow
  - {box: [[157, 97], [159, 99]], material: water, velocity: [-50, 470], every: 4}
  - {box: [[160, 97], [162, 99]], material: water, velocity: [50, 470], every: 4}
  - {box: [[26, 25], [28, 27]], material: water, velocity: [200, 400], every: 4}
  - {box: [[291, 25], [293, 27]], material: water, velocity: [-200, 400], every: 4}
  - {box: [[0, 6], [20, 8]], material: empty, every: 4}
  - {box: [[299, 6], [319, 8]], material: empty, every: 4}
