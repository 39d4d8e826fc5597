/* A world's free grains. Each keeps where it is and where it was, as Verlet's method does, in fixed
 * point. A frame is two *beats*. In each, the grains move on, are sorted into a spatial hash, find
 * their contacts, and are pushed apart. docs/grains.md has more. */
#ifndef TALUS_GRAINS_GRAINS_H
#define TALUS_GRAINS_GRAINS_H

#include "world/commands/selection.h"

#include <talus/grains.h>

enum {
    GRAIN_BITS = 14,
    GRAIN_CELL = 1 << GRAIN_BITS, /* also the furthest that one goes in a beat, along each axis */
    RADIUS_SHIFT = 2,             /* by which a radius is coarser */
    BEATS = 2,
    BEATS_PER_SECOND = BEATS * FRAMES_PER_SECOND,
    GRAIN_GRAVITY = 273, /* gained in a beat: 240 cells/s² */
    SLEEPY_BEATS = 24,
    SHARE_BITS = 8,
    WHOLE_SHARE = 1 << SHARE_BITS,
    USUAL_HEFT = 128,
};

/* Of a grain's `sort`, above its material. */
enum {
    SORT_TINT_SHIFT = 11,
    SORT_SETTLES = 1 << 13,
    SORT_FOOTED = 1 << 14, /* it is over a floor, or over a grain that is, and so not afloat */
    SORT_SEATED = 1 << 15, /* it lies on a wall, or on enough grains that it cannot roll */
};

typedef struct Grain {
    int32_t at[AXES], was[AXES];
    uint16_t radius;
    uint16_t sort;
    uint16_t ground; /* a hash of the cells round it, if it is asleep */
    uint8_t heft;    /* scales its mass */
    uint8_t still;   /* beats, up to SLEEPY_BEATS */
} Grain;

typedef struct GrainBox {
    int32_t low[AXES], high[AXES]; /* cells, both included */
    uint32_t open_faces;
} GrainBox;

/* One in frozen land. Its `grain` is counted from the corner of its `cell`, which is the world's.
 */
typedef struct ParkedGrain {
    Point cell;
    Grain grain;
} ParkedGrain;

/* What a material means to a grain. The shares are out of WHOLE_SHARE. */
typedef struct Stuff {
    int32_t density, friction, bounce, cohesion;
} Stuff;

/* Between a grain and another, or a wall. It is a plane, fixed for one beat. */
typedef struct Contact {
    uint32_t grain;
    int32_t other;        /* a grain, or NO_GRAIN */
    int32_t rest;         /* how far apart they touch, along the normal; for a wall, from `was` */
    int16_t normal[AXES]; /* towards the grain, out of GRAIN_CELL */
    int16_t closing;      /* their speed along it, before the beat's pushing */
    uint16_t share;       /* of the pushing that the grain takes */
    uint16_t friction;
    uint8_t bounce, cohesion;
    uint8_t recoil; /* of a sleeper that can give way: the share of the blow that it takes; or 0 */
    bool has_touched;
} Contact;

enum { NO_GRAIN = -1 };

/* What a beat finds out about a grain that is awake. */
typedef struct Note {
    uint16_t limit; /* how far it may go, along each axis */
    uint8_t supports;
    bool is_footed;
} Note;

/* The spatial hash: a grid of buckets that wraps round, with y varying fastest and x slowest. */
typedef struct Lattice {
    int32_t low[AXES];
    int32_t sides[AXES];
    uint32_t scale;   /* buckets in 2^32 of length */
    uint32_t *starts; /* of each bucket among the grains, and one past the last */
    uint8_t *sleepy;  /* for each column of buckets, whether any grain in it sleeps */
    size_t start_capacity, sleepy_capacity;
} Lattice;

/* Two planes of buckets. Its grains touch none beyond the next slab's nearer half, so every other
 * slab can be worked on at once. */
typedef struct Slab {
    uint32_t first, end; /* grains */
    Contact *contacts;   /* between grains from the front, and with walls from the back */
    uint32_t capacity, pair_count, wall_count;
} Slab;

typedef struct Grains {
    Grain *items;
    size_t count, capacity;
    GrainBox boxes[TALUS_MAX_GRAIN_BOXES];
    size_t box_count;
    ParkedGrain *parked;
    GrainBox *parked_boxes; /* in the world's coordinates */
    size_t parked_count, parked_capacity, parked_box_count, parked_box_capacity;

    /* Working space, kept from frame to frame. */
    Stuff stuffs[TALUS_MAX_MATERIALS + 1];
    uint64_t stuffs_revision; /* 1 more than the world's `tables_revision` */
    uint64_t checked;         /* the grid's revision when sleepers last looked round them */
    bool has_settled;         /* some have, and the rest are yet to be roused */
    KeyedList places;
    Lattice lattice;
    Grain *sorted;
    uint32_t *buckets; /* of each grain */
    Note *notes;       /* likewise */
    Slab *slabs;
    Contact *contacts;
    size_t sorted_capacity, bucket_capacity, note_capacity, slab_count, slab_capacity,
        contact_capacity;
} Grains;

static inline Grains *tl_grains_of(const talus_world *world) {
    return world->states[MODULE_GRAINS];
}

static inline int32_t tl_radius_of(const Grain *grain) {
    return grain->radius << RADIUS_SHIFT;
}

static inline bool tl_grain_sleeps(const Grain *grain) {
    return grain->still >= SLEEPY_BEATS;
}

/* If it still has support, it is soon asleep again. */
static inline void tl_grain_rouse(Grain *grain) {
    grain->still = (uint8_t)tl_min(grain->still, SLEEPY_BEATS * 2 / 3);
    grain->ground = 0;
}

static inline Point tl_grain_cell(const int32_t at[AXES]) {
    return (Point){{at[X] >> GRAIN_BITS, at[Y] >> GRAIN_BITS, at[Z] >> GRAIN_BITS}};
}

/* Along the axis where it is most. */
static inline int32_t tl_grain_speed(const Grain *grain) {
    return tl_max(abs(grain->at[X] - grain->was[X]),
                  tl_max(abs(grain->at[Y] - grain->was[Y]), abs(grain->at[Z] - grain->was[Z])));
}

static inline int64_t tl_square_between(const Grain *a, const Grain *b) {
    int64_t x = a->at[X] - b->at[X];
    int64_t y = a->at[Y] - b->at[Y];
    int64_t z = a->at[Z] - b->at[Z];
    return x * x + y * y + z * z;
}

/* A product with something that is out of 2^bits, to the nearest. */
static inline int32_t tl_scaled(int64_t product, int bits) {
    return (int32_t)((product + ((int64_t)1 << (bits - 1))) >> bits);
}

/* ---- lattice.c ---- */

/* The box round all grains, and the largest radius. */
typedef struct Extent {
    int32_t low[AXES], high[AXES];
    int32_t radius;
} Extent;

Extent tl_grains_extent(const Grains *grains);

/* Lays out the hash for a frame, and finds all the memory for that. False if there is none. */
bool tl_lattice_plan(talus_world *world, Extent extent);

static inline int32_t tl_bucket_along(const Lattice *lattice, const Grain *grain, int axis) {
    int32_t bucket =
        (int32_t)((uint64_t)((uint32_t)grain->at[axis] - (uint32_t)lattice->low[axis]) *
                      lattice->scale >>
                  32);
    return bucket < lattice->sides[axis] ? bucket : bucket % lattice->sides[axis];
}

static inline uint32_t tl_bucket_of(const Lattice *lattice, const Grain *grain) {
    int32_t column =
        tl_bucket_along(lattice, grain, X) * lattice->sides[Z] + tl_bucket_along(lattice, grain, Z);
    return (uint32_t)(column * lattice->sides[Y] + tl_bucket_along(lattice, grain, Y));
}

/* Puts the grains in the order of their `buckets`, and divides them into slabs. */
void tl_lattice_sort(Grains *grains, int dimensions);

/* ---- contacts.c and walls.c ---- */

enum { CONTACT_MARGIN = GRAIN_CELL / 4 }; /* grains this near may touch by the end of the beat */

/* How much further than its speed a grain may be pushed in a beat, and so must look for walls. */
enum { PUSH_LIMIT = GRAIN_CELL * 3 / 8 };

void tl_find_contacts(const talus_world *world, Slab *slab);

/* Adds a grain's contacts with boxes and cells. */
void tl_find_walls(const talus_world *world, Slab *slab, uint32_t index);

/* Whether any cell that stops it is within its reach. */
bool tl_is_grounded(const talus_world *world, const Grain *grain);

/* What its `ground` would be. */
uint16_t tl_ground_hash(const talus_world *world, const Grain *grain);

/* The density of the liquid that it is in, or 0. */
int32_t tl_liquid_round(const talus_world *world, const Grain *grain);

/* ---- relax.c ---- */

/* The passes of a beat over one slab. The first two also write to the slabs beside it. */
void tl_relax(const talus_world *world, Slab *slab);
void tl_rebound(const talus_world *world, Slab *slab);
void tl_confine(const talus_world *world, Slab *slab);
void tl_finish_beat(const talus_world *world, Slab *slab);

/* ---- settle.c, commands.c, parking.c and state.c ---- */

/* Turns into cells the grains that are meant to, and have come to rest on the ground. */
talus_status tl_grains_settle(talus_world *world, talus_error *error);

/* After some were taken away. */
void tl_grains_rouse(Grains *grains);

talus_status tl_grains_run(const Selection *selection, bool has_waited, talus_error *error);
void tl_grains_erase(const Selection *selection);
bool tl_grains_prepare_move(talus_world *world, const Grid *next);
void tl_grains_move(talus_world *world, const Grid *old);
void tl_grains_write(const void *state, Sink *sink);
talus_status tl_grains_read(const talus_world *world, Fields *fields, void **state);

#endif
