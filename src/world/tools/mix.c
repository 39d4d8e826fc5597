/* Mixing. The picked cells are sorted by their way of moving and then by a die, and neighbours in
 * that list change places. */
#include "world/tools/rewrite.h"
#include "world/tools/tools.h"

/* A key is a movement, a die, and last the place, so that no two are equal. */
enum { MOVEMENT_SHIFT = 62, DIE_SHIFT = 32, DIE_BITS = MOVEMENT_SHIFT - DIE_SHIFT };

typedef struct Mixing {
    const Selection *selection;
    uint32_t salt;
    bool has_memory;
} Mixing;

static uint32_t number_of(const talus_world *world, Point point) {
    const int32_t *size = world->grid.size;
    return (uint32_t)(((int64_t)point.at[Z] * size[Y] + point.at[Y]) * size[X] + point.at[X]);
}

static void list_run(void *context, Point point, int length) {
    Mixing *mixing = context;
    talus_world *world = mixing->selection->world;
    if (!tl_slot_at(&world->grid, point)->chunk) {
        return; /* no fill is loose */
    }
    for (int i = 0; i < length && mixing->has_memory; i++, point.at[X]++) {
        int row = tl_material_at(&world->grid, point);
        const Kind *kind = &world->tables->kinds[row];
        if (kind->is_loose && tl_tool_picks(mixing->selection, point, row)) {
            uint64_t movement = world->pack->materials[kind->shown].movement;
            uint64_t die = tl_dice_at(mixing->salt, point) & tl_low_bits(DIE_BITS);
            uint64_t key = movement << MOVEMENT_SHIFT | die << DIE_SHIFT | number_of(world, point);
            mixing->has_memory =
                tl_keyed_add(&world->allocator, &world->shuffled, key, tl_point_key(point));
        }
    }
}

/* Paint may come to any of the chunks that hold the listed cells. */
static talus_status reserve_coats(Grid *grid, const KeyedList *list, talus_error *error) {
    size_t needed = 0;
    for (size_t i = 0; i < list->count; i++) {
        Slot *slot = tl_slot_at(grid, tl_key_point(list->items[i].value));
        needed += !slot->claimed && !tl_coat_of(slot);
        slot->claimed = true;
    }
    for (size_t i = 0; i < list->count; i++) {
        tl_slot_at(grid, tl_key_point(list->items[i].value))->claimed = false;
    }
    return tl_coats_reserve(grid, needed, 0, error);
}

talus_status tl_mix_cells(const Selection *selection, talus_error *error) {
    talus_world *world = selection->world;
    Grid *grid = &world->grid;
    KeyedList *list = &world->shuffled;
    list->count = 0;
    Mixing mixing = {selection, tl_mix(tl_salt(world, DICE_MIX), selection->command->pattern),
                     true};
    tl_selection_visit(selection, list_run, &mixing);
    if (!mixing.has_memory) {
        return tl_fail_memory(error);
    }
    talus_status status = grid->coat_count ? reserve_coats(grid, list, error) : TALUS_OK;
    if (status != TALUS_OK) {
        return status;
    }
    tl_keyed_sort(list);
    grid->revision++;
    for (size_t i = 0; i + 1 < list->count; i++) {
        const Keyed *pair = &list->items[i];
        if (pair[0].key >> MOVEMENT_SHIFT == pair[1].key >> MOVEMENT_SHIFT) {
            Point first = tl_key_point(pair[0].value);
            Point second = tl_key_point(pair[1].value);
            tl_swap_matter(grid, first, second);
            tl_stir_cell(grid, first, CAUSE_MATTER);
            tl_stir_cell(grid, second, CAUSE_MATTER);
            i++;
        }
    }
    return TALUS_OK;
}
