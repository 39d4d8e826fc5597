# Nothing here conducts or reacts, so the worlds keep their meaning under any physics.
tunables:
  glow: {default: 0.25, range: [0, 1]}
materials:
  slab: {movement: static, color: "#405060", conductance: 0}
  ingot: {movement: static, color: "#c08040", conductance: 0, emissive: glow, name: Glühender Barren}
  plank: {movement: static, color: "#806030", density: 600, falls: true}
  marker: {movement: static, color: "#ff00ff"}
  grit: {movement: powder, color: "#d0c090"}
  syrup: {movement: liquid, color: "#a05010e0", viscosity: 0.8, lifetime: 600}
  spring: {movement: static, color: "#20a0a0", reactions: [{do: clone}]}
