/* The spatial hash. A counting sort puts neighbours side by side in memory, at a cost that is
 * linear in the grains. The buckets wrap round only if the grains are too scattered for each to
 * have its own.
 */
#include "grains/grains.h"

#include <string.h>

enum {
    BUCKETS_PER_GRAIN = 4,
    LEAST_BUCKETS = 1 << 12,
    LEAST_SIDE = 4,      /* so that a bucket's two neighbours differ, and slabs come in pairs */
    SPARE_CONTACTS = 16, /* in each slab */
};

static size_t contacts_per_grain(int dimensions) {
    return dimensions == 3 ? 12 : 6;
}

Extent tl_grains_extent(const Grains *grains) {
    Extent extent = {{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}, 0};
    for (const Grain *grain = grains->items; grain < grains->items + grains->count; grain++) {
        for (int axis = 0; axis < AXES; axis++) {
            extent.low[axis] = tl_min(extent.low[axis], grain->at[axis]);
            extent.high[axis] = tl_max(extent.high[axis], grain->at[axis]);
        }
        extent.radius = tl_max(extent.radius, tl_radius_of(grain));
    }
    return extent;
}

static uint64_t bucket_count(const Lattice *lattice) {
    return (uint64_t)lattice->sides[X] * (uint64_t)lattice->sides[Y] * (uint64_t)lattice->sides[Z];
}

static int32_t whole_side(int32_t buckets) {
    return (buckets + LEAST_SIDE - 1) / LEAST_SIDE * LEAST_SIDE;
}

bool tl_lattice_plan(talus_world *world, Extent extent) {
    Grains *grains = tl_grains_of(world);
    Lattice *lattice = &grains->lattice;
    int dimensions = world->grid.dimensions;
    int32_t width = 2 * extent.radius + CONTACT_MARGIN;
    lattice->scale = UINT32_MAX / (uint32_t)width;
    for (int axis = 0; axis < AXES; axis++) {
        lattice->low[axis] = extent.low[axis] - BEATS * GRAIN_CELL;
        int32_t length = extent.high[axis] - lattice->low[axis] + BEATS * GRAIN_CELL;
        lattice->sides[axis] = axis < dimensions ? whole_side(length / width + 1) : 1;
    }
    while (bucket_count(lattice) > BUCKETS_PER_GRAIN * grains->count + LEAST_BUCKETS) {
        int32_t *sides = lattice->sides;
        int longest = sides[Y] >= tl_max(sides[X], sides[Z]) ? Y : sides[Z] >= sides[X] ? Z : X;
        sides[longest] = whole_side(sides[longest] / 2);
    }
    const Allocator *allocator = &world->allocator;
    grains->slab_count = (size_t)lattice->sides[X] / 2;
    size_t contacts =
        contacts_per_grain(dimensions) * grains->count + SPARE_CONTACTS * grains->slab_count;
    return tl_reserve(allocator, &lattice->starts, &lattice->start_capacity,
                      (size_t)bucket_count(lattice) + 2, sizeof(uint32_t)) &&
           tl_reserve(allocator, &lattice->sleepy, &lattice->sleepy_capacity,
                      (size_t)lattice->sides[X] * (size_t)lattice->sides[Z], 1) &&
           tl_reserve(allocator, &grains->sorted, &grains->sorted_capacity, grains->count,
                      sizeof(Grain)) &&
           tl_reserve(allocator, &grains->buckets, &grains->bucket_capacity, grains->count,
                      sizeof(uint32_t)) &&
           tl_reserve(allocator, &grains->notes, &grains->note_capacity, grains->count,
                      sizeof(Note)) &&
           tl_reserve(allocator, &grains->slabs, &grains->slab_capacity, grains->slab_count,
                      sizeof(Slab)) &&
           tl_reserve(allocator, &grains->contacts, &grains->contact_capacity, contacts,
                      sizeof(Contact));
}

static void divide(Grains *grains, int dimensions) {
    const Lattice *lattice = &grains->lattice;
    size_t stride = 2 * (size_t)lattice->sides[Z] * (size_t)lattice->sides[Y];
    Contact *contacts = grains->contacts;
    for (size_t index = 0; index < grains->slab_count; index++) {
        Slab *slab = &grains->slabs[index];
        *slab = (Slab){lattice->starts[index * stride], lattice->starts[(index + 1) * stride],
                       .contacts = contacts};
        slab->capacity =
            (uint32_t)(contacts_per_grain(dimensions) * (slab->end - slab->first) + SPARE_CONTACTS);
        contacts += slab->capacity;
    }
}

void tl_lattice_sort(Grains *grains, int dimensions) {
    Lattice *lattice = &grains->lattice;
    size_t buckets = (size_t)bucket_count(lattice);
    /* Each start is counted two places on, and moves back by one as its bucket fills. */
    uint32_t *starts = memset(lattice->starts, 0, (buckets + 2) * sizeof *starts);
    memset(lattice->sleepy, 0, buckets / (size_t)lattice->sides[Y]);
    for (size_t index = 0; index < grains->count; index++) {
        starts[grains->buckets[index] + 2]++;
    }
    for (size_t bucket = 2; bucket < buckets + 2; bucket++) {
        starts[bucket] += starts[bucket - 1];
    }
    for (size_t index = 0; index < grains->count; index++) {
        uint32_t bucket = grains->buckets[index];
        grains->sorted[starts[bucket + 1]++] = grains->items[index];
        if (tl_grain_sleeps(&grains->items[index])) {
            lattice->sleepy[bucket / (uint32_t)lattice->sides[Y]] = true;
        }
    }
    Grain *items = grains->items;
    size_t capacity = grains->capacity;
    grains->items = grains->sorted;
    grains->capacity = grains->sorted_capacity;
    grains->sorted = items;
    grains->sorted_capacity = capacity;
    divide(grains, dimensions);
}
