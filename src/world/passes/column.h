/* A pond with lighter liquid lying on it. Each of its top cells carries a column of that, up to the
 * air, and the column's weight counts as height. So oil in one arm of a U-tube lifts the water in
 * the other, and water lifts oil. */
#ifndef TALUS_WORLD_PASSES_COLUMN_H
#define TALUS_WORLD_PASSES_COLUMN_H

#include "world/passes/shore.h"

enum { LOAD_PER_CELL = 16 };

/* Lists the top cells as `surface`, from the least loaded to the most; none if all are bare. False
 * if memory ran out. */
bool tl_columns_find(const Grid *grid, const Pond *pond, uint32_t salt, Shore *shore);

/* A listed cell's height, with its column's weight. */
static inline int32_t tl_column_load(Keyed column) {
    return (int32_t)(column.key >> 43);
}

/* Whether a listed cell has nothing but gas on it. */
static inline bool tl_column_is_bare(Keyed column) {
    return tl_column_load(column) == tl_key_point(column.value).at[Y] * LOAD_PER_CELL;
}

#endif
