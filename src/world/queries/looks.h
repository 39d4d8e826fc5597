/* What a renderer reads: looks, which are the rows of the tables numbered without their gap, and
 * texels. */
#ifndef TALUS_WORLD_QUERIES_LOOKS_H
#define TALUS_WORLD_QUERIES_LOOKS_H

#include "world/queries/runs.h"
#include "world/world.h"

static inline int32_t tl_look_count(const Tables *tables) {
    return tables->material_count + tables->rows_end - FIRST_DERIVED;
}

/* The material, or the variant of it, that gives a row its look. */
static inline const Material *tl_row_look(const talus_world *world, int row) {
    const Kind *kind = &world->tables->kinds[row];
    const Material *material = &world->pack->materials[kind->shown];
    return kind->variant ? &material->variants.items[kind->variant - 1] : material;
}

/* Terrain takes its shade from its place. */
static inline int tl_shade_of(CellAt at, Point point) {
    int shade = (uint16_t)*tl_word(at, PLANE_MATTER) >> MATTER_SHADE_SHIFT;
    return shade ? shade : 1 + (int)(tl_dice_at(0, point) % (SHADES - 1));
}

/* `out` need not be aligned. */
void tl_read_texels(const talus_world *world, const Run *run, bool with_air, unsigned char *out);

#endif
