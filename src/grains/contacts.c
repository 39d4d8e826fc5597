/* Finding the grains that touch. Each grain that is awake takes those that follow it in the hash,
 * and of those before it, the ones that sleep. */
#include "grains/grains.h"

#include <math.h>

/* Pushed evenly, a deep pile would need as many rounds as it has layers, and be a sponge with
 * fewer. So of two grains that are slower than this, the upper takes up to all of the pushing,
 * unless the lower is afloat. */
enum { SLOW = 8 * GRAIN_GRAVITY };

/* Grains do not turn, and with full friction would stack in towers. So one that could roll off
 * slides instead, with this share of it. */
enum { ROLLING = WHOLE_SHARE / 8 };

enum { MOST_NEAR = 256 };

typedef struct Search {
    const Grains *grains;
    Slab *slab;
    int dimensions;
    bool falls;
    uint32_t index;
    const Grain *grain;
    uint32_t near[MOST_NEAR];
    uint32_t near_count;
} Search;

static int64_t mass_of(const Search *search, const Grain *grain) {
    int64_t radius = grain->radius >> 8;
    int64_t volume = radius * radius * (search->dimensions == 3 ? radius : 1);
    return volume * grain->heft * search->grains->stuffs[grain->sort & MATTER_MATERIAL].density;
}

static void share_out(const Search *search, const Grain *other, Contact *contact) {
    int64_t own = mass_of(search, search->grain);
    int64_t others = mass_of(search, other);
    int32_t share = (int32_t)((float)others / (float)(own + others) * WHOLE_SHARE + 0.5f);
    if (tl_grain_sleeps(other)) {
        bool gives_way = !(other->sort & SORT_FOOTED) || contact->normal[Y] < GRAIN_CELL / 2;
        contact->recoil = (uint8_t)(gives_way ? tl_min(WHOLE_SHARE - share, UINT8_MAX) : 0);
        contact->share = WHOLE_SHARE;
        return;
    }
    const Grain *lower = contact->normal[Y] > 0 ? other : search->grain;
    int32_t height = search->falls && lower->sort & SORT_FOOTED && abs(contact->closing) < SLOW
                         ? contact->normal[Y]
                         : 0;
    contact->share =
        (uint16_t)(share + tl_scaled((int64_t)height * (height > 0 ? WHOLE_SHARE - share : share),
                                     GRAIN_BITS));
}

static void add_pair(const Search *search, uint32_t index) {
    const Grain *grain = search->grain;
    const Grain *other = &search->grains->items[index];
    const Stuff *own = &search->grains->stuffs[grain->sort & MATTER_MATERIAL];
    const Stuff *others = &search->grains->stuffs[other->sort & MATTER_MATERIAL];
    Contact contact = {.grain = search->index,
                       .other = (int32_t)index,
                       .rest = tl_radius_of(grain) + tl_radius_of(other),
                       .friction = (uint16_t)((own->friction + others->friction) / 2),
                       .bounce = (uint8_t)((own->bounce + others->bounce) / 2),
                       .cohesion = (uint8_t)tl_min(own->cohesion, others->cohesion)};
    int64_t square = tl_square_between(grain, other);
    /* Both operations are exactly rounded, and so the same everywhere. */
    int64_t inverse =
        square ? (int64_t)((float)((int64_t)GRAIN_CELL << 24) / sqrtf((float)square)) : 0;
    int64_t closing = 0;
    for (int axis = 0; axis < AXES; axis++) {
        int32_t apart = grain->at[axis] - other->at[axis];
        contact.normal[axis] = (int16_t)(square      ? tl_scaled(apart * inverse, 24)
                                         : axis == X ? GRAIN_CELL
                                                     : 0);
        closing += (int64_t)contact.normal[axis] * (grain->was[axis] - other->was[axis] - apart);
    }
    contact.closing = (int16_t)tl_clamp(tl_scaled(closing, GRAIN_BITS), -INT16_MAX, INT16_MAX);
    const Grain *upper = contact.normal[Y] > 0 ? grain : other;
    if (!(upper->sort & SORT_SEATED)) {
        contact.friction = (uint16_t)(contact.friction * ROLLING >> SHARE_BITS);
    }
    share_out(search, other, &contact);
    search->slab->contacts[search->slab->pair_count++] = contact;
}

/* Which are near is a toss-up, so they are listed without a branch. */
static inline void try_range(Search *search, uint32_t first, uint32_t end, bool only_sleepers) {
    const Grain *grain = search->grain;
    const Grain *items = search->grains->items;
    int64_t reach = tl_radius_of(grain) + CONTACT_MARGIN;
    uint32_t count = search->near_count;
    for (uint32_t index = first; index < end && count < MOST_NEAR; index++) {
        const Grain *other = &items[index];
        int64_t most = reach + tl_radius_of(other);
        search->near[count] = index;
        count += (uint32_t)(tl_square_between(grain, other) < most * most) &
                 (uint32_t)(!only_sleepers | tl_grain_sleeps(other));
    }
    search->near_count = count;
}

static int32_t wrapped(int32_t bucket, int32_t side) {
    return bucket < 0 ? side - 1 : bucket == side ? 0 : bucket;
}

/* Three buckets of a column lie together, but at its ends. `order` says whether it comes before the
 * grain's own, is that, or follows it. */
static inline void try_column(Search *search, int32_t column, int32_t y, int order) {
    const Lattice *lattice = &search->grains->lattice;
    bool has_sleepers = lattice->sleepy[column];
    if (order < 0 && !has_sleepers) {
        return;
    }
    int32_t height = lattice->sides[Y];
    const uint32_t *starts = lattice->starts + (size_t)column * (size_t)height;
    uint32_t first = starts[tl_max(y - 1, 0)];
    uint32_t end = starts[tl_min(y + 2, height)];
    if (order == 0 && has_sleepers) {
        try_range(search, first, search->index, true);
    }
    try_range(search, order == 0 ? search->index + 1 : first, end, order < 0);
    if (y == 0 || y == height - 1) {
        int32_t far = height - 1 - y;
        try_range(search, starts[far], starts[far + 1], order < 0 || (order == 0 && y == 0));
    }
}

void tl_find_contacts(const talus_world *world, Slab *slab) {
    Search search = {tl_grains_of(world), slab, world->grid.dimensions,
                     .falls = world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_DOWN};
    const Lattice *lattice = &search.grains->lattice;
    int depth = search.dimensions - 2;
    /* Walls come first, so that they are never what a crowded slab has no room for. */
    for (uint32_t index = slab->first; index < slab->end; index++) {
        if (!tl_grain_sleeps(&search.grains->items[index])) {
            tl_find_walls(world, slab, index);
        }
    }
    for (search.index = slab->first; search.index < slab->end; search.index++) {
        search.grain = &search.grains->items[search.index];
        if (tl_grain_sleeps(search.grain)) {
            continue;
        }
        int32_t x = tl_bucket_along(lattice, search.grain, X);
        int32_t y = tl_bucket_along(lattice, search.grain, Y);
        int32_t z = tl_bucket_along(lattice, search.grain, Z);
        for (int across = -1; across <= 1; across++) {
            for (int deep = -depth; deep <= depth; deep++) {
                int32_t column = wrapped(x + across, lattice->sides[X]) * lattice->sides[Z] +
                                 wrapped(z + deep, lattice->sides[Z]);
                try_column(&search, column, y, across ? across : deep);
            }
        }
        for (uint32_t i = 0;
             i < search.near_count && slab->pair_count + slab->wall_count < slab->capacity; i++) {
            add_pair(&search, search.near[i]);
        }
        search.near_count = 0;
    }
}
