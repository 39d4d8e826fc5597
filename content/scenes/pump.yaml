# A fan pumps a pond up a glass pipe. The water comes back through a filter and two troughs,
# and another fan shoots it across the gap between them. No water is added or taken away.
size: [320, 180]
seed: 1
draw:
  - {box: [[0, 0], [319, 7]], material: rock}
  - {box: [[0, 8], [319, 34]], material: water}

  # The pump, whose pipe stands clear of the pond's floor
  - {box: [[28, 14], [45, 172]], material: glass}
  - {box: [[30, 14], [43, 172]], material: empty}
  - {box: [[30, 14], [43, 135]], material: water}
  - {box: [[30, 14], [43, 17]], material: fan_up}

  # The aqueduct at its top
  - {box: [[44, 151], [45, 172]], material: empty}
  - {line: [[45, 149], [92, 138]], radius: 1.5, material: brick}

  # The filter, which holds the grit back
  - {box: [[84, 108], [131, 134]], material: brick}
  - {box: [[87, 111], [128, 134]], material: empty}
  - {box: [[87, 108], [128, 110]], material: liquid_filter}
  - {box: [[87, 111], [128, 112]], material: {sand: 0.1}}

  # The first trough, with a fan in its end
  - {box: [[78, 68], [139, 92]], material: brick}
  - {box: [[81, 71], [136, 92]], material: empty}
  - {box: [[81, 71], [136, 84]], material: water}
  - {box: [[137, 76], [139, 89]], material: fan_right}

  # The second catches the jet, feeds a fountain, and spills into the pond
  - {box: [[172, 44], [275, 46]], material: brick}
  - {box: [[172, 44], [174, 58]], material: brick}
  - {box: [[273, 44], [275, 54]], material: brick}
  - {box: [[175, 47], [272, 53]], material: water}
  - {box: [[246, 50], [253, 62]], material: fan_up}
