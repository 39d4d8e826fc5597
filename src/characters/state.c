/* The characters' state as bytes: the CHAR section of docs/save-format.md. */
#include "characters/characters.h"

#include <string.h>

enum { FIGURE_WORDS = 66 };

_Static_assert(sizeof(Figure) == FIGURE_WORDS * sizeof(int32_t) &&
                   offsetof(Figure, counts) + sizeof(int32_t[LOADS]) == sizeof(Figure),
               "it is stored as it is, so it can have no padding");

void tl_characters_write(const void *state, Sink *sink) {
    const Characters *all = state;
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        const Character *character = all->items[number];
        if (character) {
            tl_pour_count(sink, (size_t)number);
            tl_pour(sink, &character->figure, sizeof(Figure));
            for (int load = 0; load < LOADS; load++) {
                tl_pour(sink, character->loads[load],
                        (size_t)character->figure.counts[load] * sizeof(ClipCell));
            }
        }
    }
}

typedef struct Limit {
    size_t offset, count;
    int32_t least, most;
} Limit;

/* From one field up to and including another. */
#define FIELDS(first, last)                                                                        \
    offsetof(Figure, first),                                                                       \
        (offsetof(Figure, last) + sizeof(((Figure *)NULL)->last) - offsetof(Figure, first)) /      \
            sizeof(int32_t)

static bool is_sound(const talus_world *world, const Figure *figure) {
    const int32_t last_material = world->pack->material_count - 1;
    const Limit limits[] = {
        {FIELDS(velocity, velocity), -2 * FASTEST, 2 * FASTEST},
        {FIELDS(home, home), -TALUS_MAX_REACH, TALUS_MAX_REACH},
        {FIELDS(move, aim), -ONE, ONE},
        {FIELDS(existence, existence), 0, IS_FORGOTTEN},
        {FIELDS(height, height), TALUS_MIN_CHARACTER_HEIGHT, TALUS_MAX_CHARACTER_HEIGHT},
        {FIELDS(buttons, is_new), 0, UINT8_MAX},
        {FIELDS(tool, tool), 0, TALUS_TOOLS - 1},
        {FIELDS(health, fuel), 0, ONE},
        {FIELDS(wait, strain), 0, 64 * ONE},
        {FIELDS(wound_cause, wound_cause), 0, TALUS_CAUSE_VOID},
        {FIELDS(round, round), 0, last_material},
        {FIELDS(rounds, rounds), 0, figure->round ? ROUNDS : 0},
        {FIELDS(beam, beam), 0, 256 * ONE},
        {FIELDS(has_paint, has_paint), 0, 1},
        {FIELDS(deed_way, deed_way), -ONE, ONE},
        {FIELDS(deed_tool, deed_tool), 0, TALUS_TOOLS - 1},
        {FIELDS(since_deed, since_deed), 0, LONG_AGO},
        {FIELDS(cause, cause), 0, TALUS_CAUSE_VOID},
        {FIELDS(cause_material, cause_material), TALUS_NO_MATERIAL, last_material},
        {FIELDS(killer, killer), TALUS_NO_CHARACTER, TALUS_MAX_CHARACTERS - 1},
        {FIELDS(killer_tool, killer_tool), 0, TALUS_TOOLS - 1},
        {FIELDS(kills, run), 0, LONG_AGO},
        {FIELDS(counts, counts), 0, MOST_LOAD},
        {FIELDS(counts[LOAD_GUN], counts[LOAD_GUN]), 0, ROUNDS},
    };
    bool is_within = true;
    for (const Limit *limit = limits; limit < limits + TL_COUNT(limits); limit++) {
        for (size_t i = 0; i < limit->count; i++) {
            int32_t value = 0;
            memcpy(&value, (const char *)figure + limit->offset + i * sizeof value, sizeof value);
            is_within &= value >= limit->least && value <= limit->most;
        }
    }
    const Box bounds = tl_box_grown(tl_world_bounds(world), 4 * TALUS_MAX_CHARACTER_HEIGHT);
    for (int axis = 0; axis < AXES; axis++) {
        const int64_t cell = figure->place.at[axis] >> ONE_BITS;
        is_within &= cell >= bounds.low.at[axis] && cell <= bounds.high.at[axis];
    }
    const bool is_flat = figure->place.at[Z] == ONE / 2 && !figure->velocity.at[Z] &&
                         !figure->move.at[Z] && !figure->aim.at[Z] && !figure->home.at[Z];
    return is_within && (world->grid.dimensions == 3 || is_flat);
}

static bool read_loads(const talus_world *world, Fields *fields, Character *character) {
    bool could_exist = true;
    for (int load = 0; load < LOADS; load++) {
        const size_t count = (size_t)character->figure.counts[load];
        tl_take_copy(fields, character->loads[load], count * sizeof(ClipCell));
        for (const ClipCell *cell = character->loads[load]; cell < character->loads[load] + count;
             cell++) {
            could_exist &= tl_clipped_could_exist(world->pack->material_count, cell) &&
                           cell->material != TALUS_EMPTY &&
                           (character->figure.has_paint || !cell->paint[3]);
        }
    }
    return could_exist && !fields->overrun;
}

talus_status tl_characters_read(const talus_world *world, Fields *fields, void **state) {
    Characters *all = *state = tl_allocate(&world->allocator, 1, sizeof *all);
    while (all && fields->size > 0) {
        const uint64_t number = tl_take_number(fields, sizeof(uint32_t));
        Figure figure = {0};
        tl_take_copy(fields, &figure, sizeof figure);
        if (fields->overrun || number >= TALUS_MAX_CHARACTERS || all->items[number] ||
            !is_sound(world, &figure)) {
            return TALUS_ERROR_DAMAGED;
        }
        Character *character = all->items[number] =
            tl_allocate(&world->allocator, 1, sizeof *character);
        if (!character) {
            return TALUS_ERROR_MEMORY;
        }
        character->number = (int32_t)number;
        character->figure = figure;
        all->living |= figure.existence == IS_ALIVE ? tl_bit((int)number) : 0;
        if (!read_loads(world, fields, character)) {
            return TALUS_ERROR_DAMAGED;
        }
    }
    return all ? TALUS_OK : TALUS_ERROR_MEMORY;
}
