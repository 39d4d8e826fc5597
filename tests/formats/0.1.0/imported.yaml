# Converted from a materials.xml of Noita.
extends: standard
materials:
  goo:
    group: Noita
    movement: liquid
    color: "#a0a0a0"
    density: 1250
