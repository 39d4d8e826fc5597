# In a picture or a voxel model, a colour that is no material's own becomes one of these. None is a
# gas, explodes or spreads, so a picture does not destroy itself, except where it shows lava.
plain: [sand, stone, snow, soil, water, oil, lava, rock, glass, wood, coal, wax, gold, metal,
  sandstone, concrete, clay, brick, plant, crystal]
