# One spark goes round a ring for ever, and lights the hours. On its way it closes a switch and
# opens it again. So sand pours for part of each turn, and through an inverter, a laser shines for
# the rest.
size: [320, 180]
seed: 1
draw:
  - {box: [[0, 0], [319, 7]], material: brick}
  - {box: [[76, 8], [92, 48]], material: wood}
  - {box: [[60, 8], [108, 13]], material: wood}

  # The hours
  - {ball: [84, 156], radius: 7.5, material: lamp}
  - {ball: [110, 149], radius: 5.5, material: lamp}
  - {ball: [129, 130], radius: 5.5, material: lamp}
  - {ball: [136, 104], radius: 7.5, material: lamp}
  - {ball: [129, 78], radius: 5.5, material: lamp}
  - {ball: [110, 59], radius: 5.5, material: lamp}
  - {ball: [84, 52], radius: 7.5, material: lamp}
  - {ball: [58, 59], radius: 5.5, material: lamp}
  - {ball: [39, 78], radius: 5.5, material: lamp}
  - {ball: [32, 104], radius: 7.5, material: lamp}
  - {ball: [39, 130], radius: 5.5, material: lamp}
  - {ball: [58, 149], radius: 5.5, material: lamp}

  # The ring, round a face of neon. The junction at the top lets the spark go only clockwise.
  - {ball: [84, 104], radius: 48.5, material: gold}
  - {ball: [84, 104], radius: 45.5, material: neon}
  - {ball: [84, 104], radius: 6.5, material: wood}
  - {box: [[82, 150], [84, 152]], material: p_silicon}
  - {box: [[85, 150], [87, 152]], material: n_silicon}
  - {box: [[85, 150], [85, 150]], material: spark}

  # The two taps, and the switch that they work
  - {box: [[117, 137], [118, 168]], material: metal}
  - {box: [[117, 167], [171, 168]], material: metal}
  - {box: [[170, 147], [171, 168]], material: metal}
  - {box: [[168, 143], [173, 146]], material: p_silicon}
  - {box: [[117, 40], [118, 71]], material: metal}
  - {box: [[117, 40], [171, 41]], material: metal}
  - {box: [[170, 40], [171, 130]], material: metal}
  - {box: [[168, 131], [173, 134]], material: n_silicon}
  - {box: [[166, 135], [175, 142]], material: switch}
  - {box: [[148, 134], [155, 143]], material: battery}
  - {box: [[156, 138], [165, 139]], material: metal}
  - {box: [[176, 138], [209, 139]], material: metal}

  # Sand, which runs down through a glass
  - {box: [[202, 137], [207, 137]], material: powered_clone, origin: sand}
  - {line: [[188, 112], [202, 88]], radius: 1, material: glass}
  - {line: [[221, 112], [206, 88]], radius: 1, material: glass}
  - {line: [[202, 88], [186, 60]], radius: 1, material: glass}
  - {line: [[206, 88], [223, 60]], radius: 1, material: glass}
  - {box: [[172, 7], [175, 7]], material: void}
  - {box: [[233, 7], [236, 7]], material: void}

  # The inverter and its laser. Three mirrors take the beam to a solar cell, which lights a lamp.
  - {box: [[210, 138], [229, 139]], material: metal}
  - {box: [[230, 136], [233, 141]], material: p_silicon}
  - {box: [[234, 136], [236, 141]], material: inverter}
  - {box: [[237, 138], [245, 139]], material: metal}
  - {box: [[245, 136], [245, 141]], material: metal}
  - {box: [[246, 136], [246, 141]], material: laser}
  - {line: [[292, 148], [310, 130]], radius: 1, material: mirror}
  - {line: [[310, 109], [292, 91]], radius: 1, material: mirror}
  - {line: [[265, 109], [247, 91]], radius: 1, material: mirror}
  - {box: [[248, 52], [268, 54]], material: solar_cell}
  - {box: [[257, 30], [258, 51]], material: metal}
  - {box: [[257, 30], [278, 31]], material: metal}
  - {ball: [288, 31], radius: 10, material: lamp}
