/* Where loose matter is landing, for the ear. It looks at one brick in several each frame, chosen
 * by place and time, so what it finds does not depend on what is asleep. It changes nothing. */
#include "world/world.h"

#include <string.h>

enum {
    SAMPLED_BRICKS = 8, /* one in so many */
    LEAST_FALL = SPEED_ONE / 3,
    LOOK_DOWN = TALUS_STEPS_PER_FRAME, /* cells */
};

static const uint64_t EVERY_EIGHTH = 0x0101010101010101;

/* These are in the order of a brick's words: the even cells, and then the odd. The loops over them
 * have no branches, so that they become vector code. A cell in flight stores a fraction of its
 * speed, and may be missed; it has an event of its own. */
typedef struct Fallers {
    int16_t aloft[BRICK_WIDTH];  /* 1 for each that has only gas below it, so far */
    int16_t landed[BRICK_WIDTH]; /* 1 for each that is about to land */
} Fallers;

typedef struct Words {
    int16_t rise[BRICK_WIDTH], traits[BRICK_WIDTH];
} Words;

static void read_words(Brick *brick, Words *words) {
    for (int odd = 0; odd < 2; odd++) {
        const CellAt at = tl_cell_in(brick, odd);
        const int first = odd * BRICK_LANES;
        memcpy(&words->rise[first], tl_word(at, PLANE_RISE), sizeof(int16_t[BRICK_LANES]));
        memcpy(&words->traits[first], tl_word(at, PLANE_TRAITS), sizeof(int16_t[BRICK_LANES]));
    }
}

static bool find_fallers(Brick *brick, Fallers *fallers) {
    Words words;
    read_words(brick, &words);
    int16_t any = 0;
    for (int i = 0; i < BRICK_WIDTH; i++) {
        const int16_t is_gas = tl_is_gas(words.traits[i]);
        fallers->aloft[i] = (int16_t)((words.rise[i] <= -LEAST_FALL) & ~is_gas);
        any = (int16_t)(any | fallers->aloft[i]);
    }
    return any;
}

/* Returns whether any is still aloft. */
static bool meet_brick(Brick *brick, Fallers *fallers) {
    Words words;
    read_words(brick, &words);
    int16_t any = 0;
    for (int i = 0; i < BRICK_WIDTH; i++) {
        const int16_t is_gas = tl_is_gas(words.traits[i]);
        const int16_t is_ground = (int16_t)((words.rise[i] > -LEAST_FALL) & ~is_gas);
        fallers->landed[i] = (int16_t)(fallers->landed[i] | (fallers->aloft[i] & is_ground));
        fallers->aloft[i] = (int16_t)(fallers->aloft[i] & is_gas);
        any = (int16_t)(any | fallers->aloft[i]);
    }
    return any;
}

static void look_down(const Grid *grid, Point point, Fallers *fallers) {
    for (int fall = 0; fall < LOOK_DOWN; fall++) {
        const Slot *slot = tl_step_point(grid, &point, Y, -1) ? tl_slot_at(grid, point) : NULL;
        if (slot && slot->chunk) {
            if (!meet_brick(&slot->chunk->bricks[tl_brick_at(grid, point)], fallers)) {
                return;
            }
        } else if (!slot || !tl_is_gas(grid->tables->kinds[slot->fill].traits)) {
            for (int i = 0; i < BRICK_WIDTH; i++) {
                fallers->landed[i] = (int16_t)(fallers->landed[i] | fallers->aloft[i]);
            }
            return;
        }
    }
}

/* Counts those that are landing, and gives the place of one. */
static int sample_brick(const Grid *grid, const Slot *slot, int brick, Point *point) {
    Fallers fallers = {0};
    if (!find_fallers(&slot->chunk->bricks[brick], &fallers)) {
        return 0;
    }
    const Point origin = tl_brick_origin(grid, slot, brick);
    look_down(grid, origin, &fallers);
    int count = 0;
    for (int i = 0; i < BRICK_WIDTH; i++) {
        count += fallers.landed[i];
    }
    for (int i = 0; count > 0 && i < BRICK_WIDTH; i++) {
        const int x = i % BRICK_LANES * 2 + i / BRICK_LANES;
        if (fallers.landed[i] && x < slot->extent[X]) {
            *point = tl_point_add(origin, (Point){{x}}, 1);
            return count;
        }
    }
    return 0;
}

static talus_material ground_under(const Grid *grid, Point point) {
    while (tl_step_point(grid, &point, Y, -1)) {
        const int row = tl_material_at(grid, point);
        if (!tl_is_gas(grid->tables->kinds[row].traits)) {
            return row == MATERIAL_BORDER ? TALUS_NO_MATERIAL : grid->tables->kinds[row].shown;
        }
    }
    return TALUS_NO_MATERIAL;
}

static talus_event pour_at(const Grid *grid, Point point, int count) {
    return (talus_event){
        .kind = TALUS_EVENT_POUR,
        .cell = {point.at[X], point.at[Y], point.at[Z]},
        .was = {tl_shown_at(grid, point), ground_under(grid, point)},
        .became = {TALUS_NO_MATERIAL, TALUS_NO_MATERIAL},
        .speed = (float)-tl_read_cell(grid, point).velocity[Y] * FULL_SPEED / SPEED_ONE,
        .amount = (float)(count * SAMPLED_BRICKS),
    };
}

talus_status tl_note_pouring(talus_world *world, talus_error *error) {
    Grid *grid = &world->grid;
    if (!world->events.are_wanted || grid->device) {
        return TALUS_OK;
    }
    tl_grid_list_active(grid);
    if (tl_events_reserve(world, grid->active_count, error) != TALUS_OK) {
        return TALUS_ERROR_MEMORY;
    }
    /* Three is prime to eight, and keeps the sample from falling along with the matter. */
    const uint64_t sampled = EVERY_EIGHTH << tl_frame(world) * 3 % SAMPLED_BRICKS;
    for (size_t i = 0; i < grid->active_count; i++) {
        const Slot *slot = grid->active[i];
        Point point = {{0}};
        int count = 0;
        FOR_EACH_BIT(brick, slot->chunk
                                ? tl_awake_to_motion(slot) & sampled & tl_bricks_inside(grid, slot)
                                : 0) {
            count += sample_brick(grid, slot, brick, &point);
        }
        if (count > 0) {
            tl_note_event(world, pour_at(grid, point, count));
        }
    }
    return TALUS_OK;
}
