# A few neutrons start a chain reaction among four tubes of fuel, which then keeps itself going.
# The water in the tubes boils. Hot fuel gives fewer neutrons, so the core cannot run away.
size: [320, 180]
seed: 1
edges: void
draw:
  - {box: [[0, 0], [319, 7]], material: rock}

  # The core, inside a neutron mirror and a shield
  - {box: [[18, 8], [151, 116]], material: concrete}
  - {box: [[24, 24], [145, 93]], material: graphite}
  - {box: [[28, 28], [141, 90]], material: empty}
  - {box: [[40, 44], [51, 93]], material: fuel_rod}
  - {box: [[42, 46], [49, 93]], material: water, temperature: 97}
  - {box: [[66, 44], [77, 93]], material: fuel_rod}
  - {box: [[68, 46], [75, 93]], material: water, temperature: 97}
  - {box: [[92, 44], [103, 93]], material: fuel_rod}
  - {box: [[94, 46], [101, 93]], material: water, temperature: 97}
  - {box: [[118, 44], [129, 93]], material: fuel_rod}
  - {box: [[120, 46], [127, 93]], material: water, temperature: 97}
  - {ball: [85, 66], radius: 3, material: neutron}

  # The pool, with two springs and a drain to keep its level, under a hood
  - {box: [[24, 94], [145, 116]], material: empty}
  - {box: [[24, 94], [145, 100]], material: water, temperature: 97}
  - {box: [[24, 109], [31, 109]], material: clone, origin: water}
  - {box: [[138, 109], [145, 109]], material: clone, origin: water}
  - {box: [[82, 94], [87, 101]], material: concrete}
  - {box: [[82, 102], [87, 103]], material: void}
  - {line: [[20, 116], [68, 140]], radius: 2.5, material: concrete}
  - {line: [[149, 116], [101, 140]], radius: 2.5, material: concrete}

  # Every 30 seconds the control rods rise and quench all but the outer channels, from which the
  # reaction spreads again when they drop.
  - {box: [[58, 8], [59, 27]], material: control_rod}
  - {box: [[84, 8], [85, 27]], material: control_rod}
  - {box: [[110, 8], [111, 27]], material: control_rod}
  - {box: [[58, 28], [59, 48]], material: control_rod, at: 5520, every: 7200}
  - {box: [[84, 28], [85, 48]], material: control_rod, at: 5520, every: 7200}
  - {box: [[110, 28], [111, 48]], material: control_rod, at: 5520, every: 7200}
  - {box: [[58, 28], [59, 68]], material: control_rod, at: 5640, every: 7200}
  - {box: [[84, 28], [85, 68]], material: control_rod, at: 5640, every: 7200}
  - {box: [[110, 28], [111, 68]], material: control_rod, at: 5640, every: 7200}
  - {box: [[58, 28], [59, 88]], material: control_rod, at: 5760, every: 7200}
  - {box: [[84, 28], [85, 88]], material: control_rod, at: 5760, every: 7200}
  - {box: [[110, 28], [111, 88]], material: control_rod, at: 5760, every: 7200}
  - {box: [[58, 69], [59, 88]], material: empty, at: 6960, every: 7200}
  - {box: [[84, 69], [85, 88]], material: empty, at: 6960, every: 7200}
  - {box: [[110, 69], [111, 88]], material: empty, at: 6960, every: 7200}
  - {box: [[58, 49], [59, 88]], material: empty, at: 7040, every: 7200}
  - {box: [[84, 49], [85, 88]], material: empty, at: 7040, every: 7200}
  - {box: [[110, 49], [111, 88]], material: empty, at: 7040, every: 7200}
  - {box: [[58, 28], [59, 88]], material: empty, at: 7120, every: 7200}
  - {box: [[84, 28], [85, 88]], material: empty, at: 7120, every: 7200}
  - {box: [[110, 28], [111, 88]], material: empty, at: 7120, every: 7200}

  # A heat sensor on a tube lights the town
  - {box: [[129, 76], [130, 77]], material: heat_sensor}
  - {box: [[133, 76], [181, 77]], material: tungsten}
  - {box: [[180, 8], [181, 77]], material: metal}
  - {box: [[200, 8], [227, 58]], material: brick}
  - {box: [[236, 8], [263, 86]], material: sandstone}
  - {box: [[272, 8], [299, 44]], material: brick}
  - {box: [[180, 8], [286, 9]], material: metal}
  - {box: [[213, 8], [214, 45]], material: metal}
  - {box: [[205, 16], [212, 23]], material: lamp}
  - {box: [[215, 16], [222, 23]], material: lamp}
  - {box: [[205, 30], [212, 37]], material: lamp}
  - {box: [[215, 30], [222, 37]], material: lamp}
  - {box: [[205, 44], [212, 51]], material: lamp}
  - {box: [[215, 44], [222, 51]], material: lamp}
  - {box: [[249, 8], [250, 73]], material: metal}
  - {box: [[241, 16], [248, 23]], material: lamp}
  - {box: [[251, 16], [258, 23]], material: lamp}
  - {box: [[241, 30], [248, 37]], material: lamp}
  - {box: [[251, 30], [258, 37]], material: lamp}
  - {box: [[241, 44], [248, 51]], material: lamp}
  - {box: [[251, 44], [258, 51]], material: lamp}
  - {box: [[241, 58], [248, 65]], material: lamp}
  - {box: [[251, 58], [258, 65]], material: lamp}
  - {box: [[241, 72], [248, 79]], material: lamp}
  - {box: [[251, 72], [258, 79]], material: lamp}
  - {box: [[285, 8], [286, 31]], material: metal}
  - {box: [[277, 16], [284, 23]], material: lamp}
  - {box: [[287, 16], [294, 23]], material: lamp}
  - {box: [[277, 30], [284, 37]], material: lamp}
  - {box: [[287, 30], [294, 37]], material: lamp}
