/* The plain colour of a cell, for TALUS_FIELD_RGBA: its material's, its shade, and its glow. */
#ifndef TALUS_WORLD_QUERIES_COLOUR_H
#define TALUS_WORLD_QUERIES_COLOUR_H

#include "world/queries/runs.h"
#include "world/world.h"

void tl_colour_of(const talus_world *world, const Run *run, int i, unsigned char rgba[4]);

#endif
