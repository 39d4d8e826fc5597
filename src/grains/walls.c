/* What a grain meets that is not a grain: the faces of boxes, and cells. Each becomes a plane, seen
 * from where the grain was, so that it cannot pass through however thin a wall. */
#include "grains/grains.h"

#include <math.h>

enum {
    MOST_ROWS = 2 * ((int)TALUS_MAX_GRAIN_RADIUS + 2) + 1,
    CLIMB = GRAIN_CELL / 4, /* in a beat, out of cells that have buried it */
};

/* The cells round a grain that stop it: bit x of a row, from `low`. */
typedef struct Vicinity {
    Point low, size;
    uint32_t rows[MOST_ROWS][MOST_ROWS];
} Vicinity;

typedef struct Walls {
    Slab *slab;
    const Grain *grain;
    const Stuff *stuff;
    uint32_t index;
    int32_t margin;
} Walls;

/* `gap` is from where it was. */
static void add_wall(const Walls *walls, const int32_t normal[AXES], int32_t gap) {
    Slab *slab = walls->slab;
    if (slab->wall_count == slab->capacity) {
        return;
    }
    Contact contact = {.grain = walls->index,
                       .other = NO_GRAIN,
                       .rest = -gap,
                       .share = WHOLE_SHARE,
                       .friction = (uint16_t)walls->stuff->friction,
                       .bounce = (uint8_t)walls->stuff->bounce};
    int64_t closing = 0;
    for (int axis = 0; axis < AXES; axis++) {
        contact.normal[axis] = (int16_t)normal[axis];
        closing += (int64_t)normal[axis] * (walls->grain->was[axis] - walls->grain->at[axis]);
    }
    contact.closing = (int16_t)tl_scaled(closing, GRAIN_BITS);
    slab->contacts[slab->capacity - ++slab->wall_count] = contact;
}

/* A face has no thickness. The grain is pushed out along the axis where they overlap least. */
static void meet_face(const Walls *walls, const GrainBox *box, int face, int dimensions) {
    int32_t normal[AXES] = {0};
    int32_t least = INT32_MAX;
    int least_axis = 0;
    for (int axis = 0; axis < dimensions; axis++) {
        int32_t low = box->low[axis] * GRAIN_CELL;
        int32_t high = (box->high[axis] + 1) * GRAIN_CELL;
        low = axis == face / 2 && face % 2 ? high : low;
        high = axis == face / 2 ? low : high;
        int32_t at = walls->grain->was[axis];
        int32_t overlap = tl_radius_of(walls->grain) - tl_max(low - at, at - high);
        if (overlap < -walls->margin) {
            return;
        }
        if (overlap < least) {
            least = overlap;
            normal[least_axis] = 0;
            least_axis = axis;
            normal[axis] = low - at > at - high ? -GRAIN_CELL : GRAIN_CELL;
        }
    }
    add_wall(walls, normal, -least);
}

static bool is_well_inside(const Walls *walls, const GrainBox *box, int dimensions) {
    int32_t reach = tl_radius_of(walls->grain) + walls->margin;
    bool is_inside = true;
    for (int axis = 0; axis < dimensions; axis++) {
        int32_t at = walls->grain->was[axis];
        is_inside &= at - reach > box->low[axis] * GRAIN_CELL &&
                     at + reach < (box->high[axis] + 1) * GRAIN_CELL;
    }
    return is_inside;
}

/* Static matter and powder, as this frame's survey found them. A loop's edge is a wall too. */
static uint64_t stops_in_brick(const talus_world *world, Point point) {
    const Grid *grid = &world->grid;
    uint64_t outside = tl_outside(world) == TALUS_EMPTY ? 0 : UINT64_MAX;
    if (!tl_inside(grid, point)) {
        return outside;
    }
    const Slot *slot = tl_slot_at(grid, point);
    uint64_t inside = tl_low_bits(slot->extent[X]);
    uint64_t stops = slot->fill == TALUS_EMPTY ? 0 : UINT64_MAX;
    if (slot->chunk) {
        const Survey *survey = &slot->chunk->surveys[tl_brick_at(grid, point)];
        stops = ~(survey->fluid | survey->flying);
    }
    return (stops & inside) | (outside & ~inside);
}

static bool has_matter(const Slot *slot, uint64_t unused) {
    (void)unused;
    return slot->chunk || slot->fill != TALUS_EMPTY;
}

/* Whether it is all in chunks of nothing but air, which is quick to see. */
static bool is_in_the_open(const Grid *grid, const Vicinity *near) {
    Point high = {{near->low.at[X] + near->size.at[X] - 1, near->low.at[Y] + near->size.at[Y] - 1,
                   near->low.at[Z] + near->size.at[Z] - 1}};
    return tl_inside(grid, near->low) && tl_inside(grid, high) &&
           !tl_any_slot(grid, near->low, high, has_matter, 0);
}

/* False if there are none. */
static bool look_round(const talus_world *world, const int32_t at[AXES], int32_t reach,
                       Vicinity *near) {
    for (int axis = 0; axis < AXES; axis++) {
        int32_t way = axis < world->grid.dimensions ? reach : 0;
        near->low.at[axis] = (at[axis] - way) >> GRAIN_BITS;
        near->size.at[axis] = ((at[axis] + way) >> GRAIN_BITS) - near->low.at[axis] + 1;
    }
    if (is_in_the_open(&world->grid, near)) {
        return false;
    }
    int shift = near->low.at[X] & (BRICK_WIDTH - 1);
    uint32_t any = 0;
    for (int z = 0; z < near->size.at[Z]; z++) {
        for (int y = 0; y < near->size.at[Y]; y++) {
            Point point = {{near->low.at[X] - shift, near->low.at[Y] + y, near->low.at[Z] + z}};
            uint64_t row = stops_in_brick(world, point) >> shift;
            if (shift + near->size.at[X] > BRICK_WIDTH) {
                point.at[X] += BRICK_WIDTH;
                row |= stops_in_brick(world, point) << (BRICK_WIDTH - shift);
            }
            any |= near->rows[z][y] = (uint32_t)(row & tl_low_bits(near->size.at[X]));
        }
    }
    return any != 0;
}

/* From the nearest point of a cell to the grain. False if another cell hides that point. */
static bool find_way(const Walls *walls, const Vicinity *near, Point cell, int32_t way[AXES]) {
    for (int axis = 0; axis < AXES; axis++) {
        int32_t low = (near->low.at[axis] + cell.at[axis]) * GRAIN_CELL;
        int32_t at = walls->grain->was[axis];
        way[axis] = at < low ? at - low : at < low + GRAIN_CELL ? 0 : at - low - GRAIN_CELL + 1;
        Point next = cell;
        next.at[axis] += way[axis] > 0 ? 1 : -1;
        /* The next cell is towards the grain, so its row has been read. */
        /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult) */
        if (way[axis] != 0 && near->rows[next.at[Z]][next.at[Y]] >> next.at[X] & 1) {
            return false;
        }
    }
    return true;
}

static void meet_cell(const Walls *walls, const Vicinity *near, Point cell) {
    int32_t way[AXES];
    if (!find_way(walls, near, cell, way)) {
        return;
    }
    int64_t square = (int64_t)way[X] * way[X] + (int64_t)way[Y] * way[Y] + (int64_t)way[Z] * way[Z];
    if (square == 0) {
        add_wall(walls, (int32_t[]){0, GRAIN_CELL, 0}, -CLIMB);
        return;
    }
    int32_t distance = (int32_t)sqrtf((float)square);
    int32_t gap = distance - tl_radius_of(walls->grain);
    for (int axis = 0; axis < AXES; axis++) {
        way[axis] = tl_clamp((int32_t)((int64_t)way[axis] * GRAIN_CELL / distance), -GRAIN_CELL,
                             GRAIN_CELL);
    }
    if (gap <= walls->margin) {
        add_wall(walls, way, gap);
    }
}

void tl_find_walls(const talus_world *world, Slab *slab, uint32_t index) {
    const Grains *grains = tl_grains_of(world);
    int dimensions = world->grid.dimensions;
    Grain *grain = &grains->items[index];
    Walls walls = {slab, grain, &grains->stuffs[grain->sort & MATTER_MATERIAL], index,
                   tl_grain_speed(grain) + PUSH_LIMIT};
    grains->notes[index] = (Note){.limit = (uint16_t)tl_min(walls.margin, GRAIN_CELL)};
    for (const GrainBox *box = grains->boxes; box < grains->boxes + grains->box_count; box++) {
        FOR_EACH_BIT(face, is_well_inside(&walls, box, dimensions)
                               ? 0
                               : tl_low_bits(2 * dimensions) & ~(uint64_t)box->open_faces) {
            meet_face(&walls, box, face, dimensions);
        }
    }
    int32_t reach = tl_radius_of(grain) + walls.margin;
    Vicinity near;
    if (look_round(world, grain->was, reach, &near)) {
        for (int z = 0; z < near.size.at[Z]; z++) {
            for (int y = 0; y < near.size.at[Y]; y++) {
                FOR_EACH_BIT(x, near.rows[z][y]) {
                    meet_cell(&walls, &near, (Point){{x, y, z}});
                }
            }
        }
    }
}

int32_t tl_liquid_round(const talus_world *world, const Grain *grain) {
    const Grid *grid = &world->grid;
    Point cell = tl_grain_cell(grain->at);
    const Slot *slot = tl_inside(grid, cell) ? tl_slot_at(grid, cell) : NULL;
    if (!slot || !slot->chunk) {
        return 0;
    }
    const Survey *survey = &slot->chunk->surveys[tl_brick_at(grid, cell)];
    const Kind *kind = (survey->fluid & ~survey->gas) >> cell.at[X] % BRICK_WIDTH & 1
                           ? &grid->tables->kinds[tl_material_at(grid, cell)]
                           : NULL;
    return kind && tl_is_liquid(kind->traits) ? kind->mass : 0;
}

bool tl_is_grounded(const talus_world *world, const Grain *grain) {
    Vicinity near;
    return look_round(world, grain->at, tl_radius_of(grain) + CONTACT_MARGIN, &near);
}

uint16_t tl_ground_hash(const talus_world *world, const Grain *grain) {
    int32_t reach = tl_radius_of(grain) + CONTACT_MARGIN;
    uint32_t hash =
        (uint32_t)(tl_liquid_round(world, grain) * 4 + world->modes[TALUS_MODE_GRAVITY]);
    Vicinity near;
    if (look_round(world, grain->at, reach, &near)) {
        for (int z = 0; z < near.size.at[Z]; z++) {
            for (int y = 0; y < near.size.at[Y]; y++) {
                hash = tl_mix(hash, near.rows[z][y]);
            }
        }
    }
    return (uint16_t)tl_mix(hash, 0);
}
