/* The cells that changes leave behind. */
#ifndef TALUS_WORLD_CHANGES_PRODUCT_H
#define TALUS_WORLD_CHANGES_PRODUCT_H

#include "world/world.h"

/* A new cell to take the place of `old`, with its velocity and pressure. It has its own temperature
 * if it is born hot or cold, and otherwise the old one, as far as it can bear that. `row` may be
 * MATERIAL_ORIGIN, or MATERIAL_SELF for the old cell itself. */
Cell tl_product(const talus_world *world, Point point, const Cell *old, int row);

/* The same, at a given temperature. */
Cell tl_hot_product(const talus_world *world, Point point, const Cell *old, int row,
                    int32_t temperature);

/* Adds the heat that would raise a cell by so much, were there no latent heat. */
void tl_warm(const Tables *tables, Cell *cell, int32_t rise);

#endif
