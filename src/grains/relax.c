/* Pushing grains apart, one contact after another. Verlet's method makes each push a change of
 * velocity too. Friction takes back some of the beat's slip, in proportion to the push. */
#include "grains/grains.h"

#include <math.h>

enum {
    STILL = GRAIN_GRAVITY * 3 / 2, /* a speed, which a grain passes in two beats of falling */
    JOLT = 12 * GRAIN_GRAVITY,     /* a grain this fast wakes even those under it */
    LEAST_BOUNCE = 8 * GRAIN_GRAVITY,
    STICKIEST = GRAIN_GRAVITY, /* the pull in each round, at a cohesion of 1 */
    WOKEN = SLEEPY_BEATS + 1,  /* as `still`, of one that counts as asleep until the beat ends */
};

#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE int32_t along(const Contact *contact, const int32_t vector[AXES], int dimensions) {
    int64_t sum = 0;
    for (int axis = 0; axis < dimensions; axis++) {
        sum += (int64_t)contact->normal[axis] * vector[axis];
    }
    return tl_scaled(sum, GRAIN_BITS);
}

/* The push that a contact asks of its grain, if it takes it all. False if there is none. */
ALWAYS_INLINE bool find_push(Contact *contact, const int32_t apart[AXES], const int32_t moved[AXES],
                             int32_t push[AXES], int dimensions) {
    int32_t depth = contact->rest - along(contact, apart, dimensions);
    int32_t pull = contact->cohesion * STICKIEST >> SHARE_BITS;
    if (depth <= 0 && pull == 0) {
        return false;
    }
    depth = tl_max(depth, -pull);
    contact->has_touched |= depth > 0;
    int32_t parting = along(contact, moved, dimensions);
    int32_t slip[AXES];
    int64_t square = 0;
    for (int axis = 0; axis < dimensions; axis++) {
        slip[axis] = moved[axis] - tl_scaled((int64_t)parting * contact->normal[axis], GRAIN_BITS);
        square += (int64_t)slip[axis] * slip[axis];
    }
    int64_t grip = ((int64_t)(depth + 2 * pull) * contact->friction) >> SHARE_BITS;
    int64_t held = square <= grip * grip
                       ? GRAIN_CELL
                       : (int64_t)((float)(grip * GRAIN_CELL) / sqrtf((float)square));
    for (int axis = 0; axis < dimensions; axis++) {
        push[axis] =
            tl_scaled((int64_t)depth * contact->normal[axis] - held * slip[axis], GRAIN_BITS);
    }
    return true;
}

ALWAYS_INLINE void relax_pairs(Grain *items, const Slab *slab, int dimensions) {
    for (Contact *contact = slab->contacts; contact < slab->contacts + slab->pair_count;
         contact++) {
        Grain *grain = &items[contact->grain];
        Grain *other = &items[contact->other];
        int32_t apart[AXES];
        int32_t moved[AXES];
        int32_t push[AXES];
        for (int axis = 0; axis < dimensions; axis++) {
            apart[axis] = grain->at[axis] - other->at[axis];
            moved[axis] = apart[axis] - (grain->was[axis] - other->was[axis]);
        }
        if (find_push(contact, apart, moved, push, dimensions)) {
            for (int axis = 0; axis < dimensions; axis++) {
                int32_t own = tl_scaled((int64_t)push[axis] * contact->share, SHARE_BITS);
                grain->at[axis] += own;
                other->at[axis] -= push[axis] - own;
            }
        }
    }
}

static Contact *first_wall(const Slab *slab) {
    return slab->contacts + slab->capacity - slab->wall_count;
}

static void relax_walls(Grain *items, const Slab *slab) {
    for (Contact *contact = first_wall(slab); contact < slab->contacts + slab->capacity;
         contact++) {
        Grain *grain = &items[contact->grain];
        const int32_t moved[AXES] = {grain->at[X] - grain->was[X], grain->at[Y] - grain->was[Y],
                                     grain->at[Z] - grain->was[Z]};
        int32_t push[AXES];
        if (find_push(contact, moved, moved, push, AXES)) {
            for (int axis = 0; axis < AXES; axis++) {
                grain->at[axis] += push[axis];
            }
        }
    }
}

void tl_relax(const talus_world *world, Slab *slab) {
    Grain *items = tl_grains_of(world)->items;
    relax_walls(items, slab);
    if (world->grid.dimensions == 3) {
        relax_pairs(items, slab, 3);
    } else {
        relax_pairs(items, slab, 2);
    }
}

/* A grain goes no further than it looked for walls, and they have the last word. */
void tl_confine(const talus_world *world, Slab *slab) {
    const Grains *grains = tl_grains_of(world);
    for (uint32_t index = slab->first; index < slab->end; index++) {
        Grain *grain = &grains->items[index];
        int32_t limit = grains->notes[index].limit;
        for (int axis = 0; axis < AXES && !tl_grain_sleeps(grain); axis++) {
            grain->at[axis] =
                tl_clamp(grain->at[axis], grain->was[axis] - limit, grain->was[axis] + limit);
        }
    }
    relax_walls(grains->items, slab);
}

/* By how much two that have touched should part faster. They do so at their restitution, and never
 * by the push that parted them, or a crowded pile would pop. */
static int32_t rebound_of(const Contact *contact, const Grain *grain, const Grain *other) {
    int32_t moved[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        moved[axis] =
            grain->at[axis] - grain->was[axis] - (other ? other->at[axis] - other->was[axis] : 0);
    }
    int32_t parting = along(contact, moved, AXES);
    if (contact->closing >= LEAST_BOUNCE) {
        return (contact->closing * contact->bounce >> SHARE_BITS) - parting;
    }
    return tl_min(0, tl_max(0, -contact->closing) - parting);
}

static void speed_up(Grain *grain, const Contact *contact, int32_t gain) {
    for (int axis = 0; axis < AXES; axis++) {
        grain->was[axis] -= tl_scaled((int64_t)gain * contact->normal[axis], GRAIN_BITS);
    }
}

/* By a grain that moves under it or beside it, that strikes it, or that it may sink under. */
static bool wakes(const talus_world *world, const Contact *contact, const Grain *grain,
                  const Grain *sleeper) {
    bool holds_it = world->modes[TALUS_MODE_GRAVITY] != TALUS_GRAVITY_DOWN ||
                    contact->normal[Y] < GRAIN_CELL / 4;
    return contact->closing > JOLT ||
           (tl_grain_speed(grain) > STILL && (holds_it || tl_liquid_round(world, sleeper) > 0));
}

static void add_support(Note *note, int32_t rise, int supports, bool is_footed) {
    note->is_footed |= is_footed && rise > GRAIN_CELL / 4;
    note->supports =
        (uint8_t)tl_min(note->supports + (rise > -GRAIN_CELL / 4 ? supports : 0), AXES);
}

void tl_rebound(const talus_world *world, Slab *slab) {
    const Grains *grains = tl_grains_of(world);
    for (const Contact *contact = slab->contacts; contact < slab->contacts + slab->pair_count;
         contact++) {
        Grain *grain = &grains->items[contact->grain];
        Grain *other = &grains->items[contact->other];
        int32_t gain = contact->has_touched ? rebound_of(contact, grain, other) : 0;
        if (gain != 0) {
            int32_t own = tl_scaled((int64_t)gain * contact->share, SHARE_BITS);
            speed_up(grain, contact, own);
            speed_up(other, contact, own - gain);
        }
        if (contact->recoil && contact->has_touched && contact->closing > JOLT) {
            /* The sleeper stood as a wall, and now both go on as if it had not. */
            int32_t lost = contact->closing + (contact->closing * contact->bounce >> SHARE_BITS);
            speed_up(grain, contact, -lost * contact->recoil >> SHARE_BITS);
            speed_up(other, contact, -lost * contact->recoil >> SHARE_BITS);
        }
        add_support(&grains->notes[contact->grain], contact->normal[Y], contact->has_touched,
                    other->sort & SORT_FOOTED);
        add_support(&grains->notes[contact->other], -contact->normal[Y], contact->has_touched,
                    grain->sort & SORT_FOOTED);
        if (tl_grain_sleeps(other) && wakes(world, contact, grain, other)) {
            other->still = WOKEN;
        }
    }
}

static void limit_speed(Grain *grain) {
    int32_t most = tl_grain_sleeps(grain) ? 0 : GRAIN_CELL;
    for (int axis = 0; axis < AXES; axis++) {
        grain->was[axis] =
            tl_clamp(grain->was[axis], grain->at[axis] - most, grain->at[axis] + most);
    }
}

static void count_stillness(const talus_world *world, Grain *grain, Note note) {
    grain->sort = (uint16_t)((grain->sort & ~(SORT_FOOTED | SORT_SEATED)) |
                             (note.is_footed ? SORT_FOOTED : 0) |
                             (note.supports >= world->grid.dimensions ? SORT_SEATED : 0));
    grain->still = tl_grain_speed(grain) <= STILL ? grain->still + 1 : 0;
    limit_speed(grain);
    grain->ground = tl_grain_sleeps(grain) ? tl_ground_hash(world, grain) : 0;
}

void tl_finish_beat(const talus_world *world, Slab *slab) {
    const Grains *grains = tl_grains_of(world);
    for (const Contact *contact = first_wall(slab); contact < slab->contacts + slab->capacity;
         contact++) {
        Grain *grain = &grains->items[contact->grain];
        speed_up(grain, contact, contact->has_touched ? rebound_of(contact, grain, NULL) : 0);
        add_support(&grains->notes[contact->grain], contact->normal[Y],
                    contact->has_touched ? AXES : 0, true);
    }
    for (uint32_t index = slab->first; index < slab->end; index++) {
        Grain *grain = &grains->items[index];
        if (grain->still == WOKEN) {
            tl_grain_rouse(grain);
            limit_speed(grain);
        } else if (!tl_grain_sleeps(grain)) {
            count_stillness(world, grain, grains->notes[index]);
        }
    }
}
