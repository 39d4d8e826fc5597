/* The plain colour of a cell, for TALUS_FIELD_RGBA: its material's, its shade, and its glow. */
#ifndef TALUS_WORLD_COLOUR_H
#define TALUS_WORLD_COLOUR_H

#include "world/world.h"

void tl_colour_of(const talus_world *world, CellAt at, Point point, unsigned char rgba[4]);

#endif
