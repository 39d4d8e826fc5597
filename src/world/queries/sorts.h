/* What the queries of talus/game.h share. */
#ifndef TALUS_WORLD_QUERIES_SORTS_H
#define TALUS_WORLD_QUERIES_SORTS_H

#include "world/solid.h"
#include "world/world.h"

/* Checks a set of TALUS_SORT_ bits, and turns 0 into what it stands for. */
static inline talus_status tl_sorts_read(uint32_t *sorts, talus_error *error) {
    if (*sorts >= 2 * TALUS_SORT_GAS) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "0x%x is not a set of TALUS_SORT_ bits",
                       *sorts);
    }
    *sorts = *sorts ? *sorts : TALUS_SORT_TERRAIN | TALUS_SORT_BODY | TALUS_SORT_POWDER;
    return TALUS_OK;
}

static inline uint32_t tl_sort_at(const Grid *grid, Point point) {
    const Slot *slot = tl_slot_at(grid, point);
    int matter =
        slot->chunk ? (uint16_t)*tl_word(tl_cell_at(grid, point), PLANE_MATTER) : slot->fill;
    return slot->is_frozen ? 0 : tl_sort_of(grid->tables, matter);
}

static inline uint32_t tl_owner_at(const talus_world *world, Point point) {
    const Module *bodies = tl_modules[MODULE_BODIES];
    Point place = tl_world_point(&world->grid, point);
    return bodies ? bodies->owner_at(world, place.at[X], place.at[Y], place.at[Z]) : 0;
}

#endif
