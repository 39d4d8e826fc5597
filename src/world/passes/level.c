#include "world/passes/level.h"

#include "world/passes/column.h"
#include "world/passes/globe.h"
#include "world/passes/puddle.h"
#include "world/passes/swaps.h"

#include <math.h>

enum {
    FLOW_ONE = 256, /* a flow of one cell a frame */
    FASTEST_FLOW = 4 * FLOW_ONE,
    SLOWEST_UNDERFLOW = FLOW_ONE / 12, /* under a lighter liquid, where nothing else levels it */
    /* A cell that comes out under a head of h has the speed of a fall through h. */
    JET_SPEED_SQUARED = 2 * GRAVITY * SPEED_ONE,
    LEAST_LOADED_DEPTH = 6, /* a shallower pond is a drop, or too shallow to lift anything */
};

struct Leveller {
    uint64_t flood;
    Pond pond;
    Shore shore;
    int32_t *room; /* what each plane of the pond can still pass in this frame, axis by axis */
    size_t room_capacity;
    Slot **seeds;
    size_t seed_count, seed_capacity;
};

/* One pond being levelled against one medium. */
typedef struct Flow {
    talus_world *world;
    Leveller *leveller;
    Medium medium;
    uint32_t salt;
    int32_t *room[AXES]; /* indexed from the pond's low corner */
    size_t next_source;
} Flow;

void tl_leveller_destroy(const Allocator *allocator, Leveller *leveller) {
    if (leveller) {
        tl_release(allocator, leveller->pond.pieces);
        tl_release(allocator, leveller->pond.rims[MEDIUM_GAS].items);
        tl_release(allocator, leveller->pond.rims[MEDIUM_LIQUID].items);
        tl_release(allocator, leveller->shore.surface.items);
        tl_release(allocator, leveller->shore.openings.items);
        tl_release(allocator, leveller->room);
        tl_release(allocator, (void *)leveller->seeds);
        tl_release(allocator, leveller);
    }
}

static int32_t root(int32_t value) {
    return (int32_t)sqrt(value);
}

/* How fast a liquid flows under a head, in FLOW_ONEs. Under a lighter liquid it is much slower. */
static int32_t flow_speed_of(const Flow *flow, int row, int32_t head) {
    int traits = flow->world->tables->kinds[row].traits;
    int32_t thinness = TRAIT_LEVELS - tl_grip(traits);
    int32_t speed = tl_min(FASTEST_FLOW, root(tl_min(head, 1000) * FLOW_ONE * FLOW_ONE / 2));
    speed = speed * thinness * thinness * thinness / (TRAIT_LEVELS * TRAIT_LEVELS * TRAIT_LEVELS);
    return flow->medium == MEDIUM_GAS ? tl_max(1, speed) : tl_max(SLOWEST_UNDERFLOW, speed / 4);
}

static int32_t flow_speed(const Flow *flow, int32_t head) {
    return flow_speed_of(flow, flow->leveller->pond.material, head);
}

/* Counts the pond's cells in every plane, and turns that into what the plane can pass. */
static bool measure_room(Flow *flow, int32_t speed) {
    Leveller *leveller = flow->leveller;
    const Pond *pond = &leveller->pond;
    size_t planes = (size_t)tl_box_side(pond->bounds, X) + 1 +
                    (size_t)tl_box_side(pond->bounds, Y) + (size_t)tl_box_side(pond->bounds, Z);
    if (!tl_reserve(&flow->world->allocator, &leveller->room, &leveller->room_capacity, planes,
                    sizeof(int32_t))) {
        return false;
    }
    for (size_t i = 0; i < planes; i++) {
        leveller->room[i] = 0;
    }
    flow->room[X] = leveller->room;
    flow->room[Y] = flow->room[X] + tl_box_side(pond->bounds, X) + 1;
    flow->room[Z] = flow->room[Y] + tl_box_side(pond->bounds, Y);
    for (const Piece *piece = pond->pieces; piece < pond->pieces + pond->count; piece++) {
        int32_t first = piece->origin.at[X] - pond->bounds.low.at[X];
        FOR_EACH_BIT(x, piece->cells & ~(piece->cells << 1)) {
            flow->room[X][first + x]++;
        }
        FOR_EACH_BIT(x, piece->cells & ~(piece->cells >> 1)) {
            flow->room[X][first + x + 1]--;
        }
        for (int axis = Y; axis < AXES; axis++) {
            flow->room[axis][piece->origin.at[axis] - pond->bounds.low.at[axis]] +=
                __builtin_popcountll(piece->cells);
        }
    }
    for (int32_t x = 1; x <= tl_box_side(pond->bounds, X); x++) {
        flow->room[X][x] += flow->room[X][x - 1];
    }
    int64_t rounding = tl_dice_at(flow->salt, pond->bounds.low) % FLOW_ONE;
    for (size_t i = 0; i < planes; i++) {
        leveller->room[i] = (int32_t)(((int64_t)leveller->room[i] * speed + rounding) / FLOW_ONE);
    }
    return true;
}

/* Charges a swap to the planes from its source up to its opening, if they all have room. */
static bool take_room(const Flow *flow, Point source, Point opening) {
    const Pond *pond = &flow->leveller->pond;
    int32_t first[AXES];
    int32_t end[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        int32_t from = source.at[axis] - pond->bounds.low.at[axis];
        int32_t to = opening.at[axis] - pond->bounds.low.at[axis];
        first[axis] = from < to ? from : tl_max(to + 1, 0);
        end[axis] = from < to ? tl_min(to, tl_box_side(pond->bounds, axis)) : from + 1;
        int32_t full = 0;
        for (int32_t i = first[axis]; i < end[axis]; i++) {
            full |= flow->room[axis][i] == 0;
        }
        if (full) {
            return false;
        }
    }
    for (int axis = 0; axis < AXES; axis++) {
        int32_t *room = flow->room[axis];
        for (int32_t i = first[axis], last = end[axis]; i < last; i++) {
            room[i]--;
        }
    }
    return true;
}

static talus_status plan_swap(Flow *flow, Point source, Point opening, int face,
                              talus_error *error) {
    int32_t head = tl_min(source.at[Y] - opening.at[Y], SPEED_ONE);
    int32_t speed = tl_min(root(JET_SPEED_SQUARED * (head - 1)), SPEED_LIMIT);
    speed = face / 2 == Y ? 0 : speed * flow_speed(flow, SPEED_ONE) / FASTEST_FLOW;
    return tl_plan_swap(flow->world, source, opening, face, speed, error);
}

/* The cell that it flows from may be a variant with a viscosity of its own. */
static int mouth_at(const Flow *flow, Point point) {
    int material = flow->leveller->pond.material;
    bool varies = flow->world->tables->kinds[material].conduct.variants.count > 0;
    return varies ? tl_material_at(&flow->world->grid, point) : material;
}

/* Fills an opening, and at speed the ones that lie on from it. */
static talus_status pour_into(Flow *flow, Keyed entry, talus_error *error) {
    const Leveller *leveller = flow->leveller;
    int face = (int)(entry.value >> 48);
    Point opening = tl_key_point(entry.value);
    const Grid *grid = &flow->world->grid;
    Point behind = tl_point_along(opening, face / 2, -tl_face_direction(face));
    int32_t covered = (int32_t)(tl_dice_at(~flow->salt, opening) % FLOW_ONE);
    for (; flow->next_source < leveller->shore.surface.count; covered += FLOW_ONE) {
        Point source = tl_key_point(leveller->shore.surface.items[flow->next_source].value);
        int32_t head = source.at[Y] - opening.at[Y];
        if (head <= 0 || covered >= flow_speed_of(flow, mouth_at(flow, behind), head) ||
            !tl_is_opening(grid, &leveller->pond, flow->medium, opening) ||
            !take_room(flow, source, opening)) {
            break;
        }
        flow->next_source++;
        talus_status status = plan_swap(flow, source, opening, face, error);
        if (status != TALUS_OK) {
            return status;
        }
        opening.at[face / 2] += tl_face_direction(face);
    }
    return TALUS_OK;
}

static talus_status plan_flow(talus_world *world, Medium medium, talus_error *error) {
    Flow flow = {world, world->leveller, medium, tl_salt(world, DICE_LEVELLING), {NULL}, 0};
    Shore *shore = &flow.leveller->shore;
    if (!tl_shore_find(&world->grid, &flow.leveller->pond, medium, flow.salt, shore)) {
        return tl_fail_memory(error);
    }
    if (shore->surface.count == 0) {
        return TALUS_OK;
    }
    Point top = tl_key_point(shore->surface.items[0].value);
    if (!measure_room(&flow, flow_speed(&flow, shore->head))) {
        return tl_fail_memory(error);
    }
    /* The dice may hold everything back this time; the pond must stay awake for the next. */
    tl_stir_cell(&world->grid, top, CAUSE_MATTER);
    talus_status status = TALUS_OK;
    for (size_t i = 0; i < shore->openings.count && status == TALUS_OK; i++) {
        status = pour_into(&flow, shore->openings.items[i], error);
    }
    return status;
}

/* Takes from under the heaviest columns, and puts under the lightest. */
static talus_status plan_lifts(talus_world *world, talus_error *error) {
    Flow flow = {world, world->leveller, MEDIUM_GAS, tl_salt(world, DICE_LEVELLING), {NULL}, 0};
    const KeyedList *columns = &flow.leveller->shore.surface;
    if (!tl_columns_find(&world->grid, &flow.leveller->pond, flow.salt, &flow.leveller->shore)) {
        return tl_fail_memory(error);
    }
    talus_status status = TALUS_OK;
    for (size_t i = 0; 2 * i + 1 < columns->count && status == TALUS_OK; i++) {
        Keyed light = columns->items[i];
        Keyed heavy = columns->items[columns->count - 1 - i];
        int32_t head = (tl_column_load(heavy) - tl_column_load(light)) / LOAD_PER_CELL - 1;
        Point source = tl_key_point(heavy.value);
        Point opening = tl_key_point(light.value);
        opening.at[Y]++;
        if (head <= 0) {
            break;
        }
        if (i == 0) {
            if (!measure_room(&flow, flow_speed(&flow, head))) {
                return tl_fail_memory(error);
            }
            tl_stir_cell(&world->grid, source, CAUSE_MATTER);
        }
        bool in_turn =
            (int32_t)(tl_dice_at(~flow.salt, opening) % FLOW_ONE) < flow_speed(&flow, head) / 2;
        bool both_bare = tl_column_is_bare(light) && tl_column_is_bare(heavy);
        if (in_turn && !both_bare && take_room(&flow, source, opening)) {
            status = tl_plan_lift(world, source, opening, error);
        }
    }
    return status;
}

static void add_seed(Leveller *leveller, Slot *slot) {
    if (slot->calm && !slot->claimed) {
        slot->claimed = true;
        leveller->seeds[leveller->seed_count++] = slot;
    }
}

/* A pond weighs on any that it lies on, however far below the change. */
static void seed_beneath(const Grid *grid, Leveller *leveller) {
    const Pond *pond = &leveller->pond;
    for (const Piece *piece = pond->pieces; piece < pond->pieces + pond->count; piece++) {
        Point below = tl_piece_beside(*piece, 2 * Y).origin;
        Slot *slot = below.at[Y] >= 0 ? tl_slot_at(grid, below) : NULL;
        if (slot && slot->chunk && !slot->claimed &&
            piece->cells & tl_unflooded(slot->chunk, tl_brick_at(grid, below), leveller->flood)) {
            add_seed(leveller, slot);
        }
    }
}

static talus_status plan_pond(talus_world *world, talus_error *error) {
    const Pond *pond = &world->leveller->pond;
    if (world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_RADIAL) {
        return tl_plan_globe(world, pond, &world->leveller->shore, error);
    }
    seed_beneath(&world->grid, world->leveller);
    if (tl_box_side(pond->bounds, Y) == 1) {
        return tl_plan_puddle(world, pond, error);
    }
    talus_status status = TALUS_OK;
    bool held = tl_pond_is_held(&world->grid, pond);
    for (int medium = 0; medium < MEDIA && held && status == TALUS_OK; medium++) {
        status = plan_flow(world, (Medium)medium, error);
    }
    bool lifts = status == TALUS_OK && held && tl_box_side(pond->bounds, Y) >= LEAST_LOADED_DEPTH;
    return lifts ? plan_lifts(world, error) : status;
}

static talus_status plan_slot(talus_world *world, const Slot *slot, talus_error *error) {
    Leveller *leveller = world->leveller;
    FOR_EACH_BIT(brick, slot->calm) {
        for (uint64_t left; (left = tl_unflooded(slot->chunk, brick, leveller->flood)) != 0;) {
            Point seed = tl_brick_origin(&world->grid, slot, brick);
            seed.at[X] += __builtin_ctzll(left);
            if (!tl_pond_find(&world->grid, seed, leveller->flood, &leveller->pond)) {
                return tl_fail_memory(error);
            }
            slot->chunk->marks[brick] |= left & -left;
            talus_status status = plan_pond(world, error);
            if (status != TALUS_OK) {
                return status;
            }
        }
    }
    return TALUS_OK;
}

/* A pond can have changed only if it lies in or next to a slot where something moved. */
static void list_seeds(talus_world *world) {
    Grid *grid = &world->grid;
    world->leveller->seed_count = 0;
    tl_grid_list_active(grid);
    for (size_t i = 0; i < grid->active_count; i++) {
        Slot *around[27];
        bool stirred = !world->sleeps || tl_awake_to_motion(grid->active[i]);
        for (int n = stirred ? tl_slots_around(grid, grid->active[i], around) : 0; n-- > 0;) {
            add_seed(world->leveller, around[n]);
        }
    }
}

talus_status tl_level_plan(talus_world *world, talus_error *error) {
    if (world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_OFF) {
        return TALUS_OK;
    }
    if (!world->leveller) {
        world->leveller = tl_allocate(&world->allocator, 1, sizeof(Leveller));
    }
    Leveller *leveller = world->leveller;
    if (!leveller ||
        !tl_reserve(&world->allocator, (void *)&leveller->seeds, &leveller->seed_capacity,
                    world->grid.resident_count, sizeof(Slot *))) {
        return tl_fail_memory(error);
    }
    leveller->flood++;
    world->swaps.count = 0;
    list_seeds(world);
    talus_status status = TALUS_OK;
    for (size_t i = 0; i < leveller->seed_count && status == TALUS_OK; i++) {
        status = plan_slot(world, leveller->seeds[i], error);
    }
    for (size_t i = 0; i < leveller->seed_count; i++) {
        leveller->seeds[i]->claimed = false;
    }
    return status;
}
