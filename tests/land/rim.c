#include "world/world.h"

#include <string.h>

bool rim_is_untouched(const talus_world *world);

bool rim_is_untouched(const talus_world *world) {
    const Grid *grid = &world->grid;
    Brick border;
    tl_brick_fill(grid->tables, &border, MATERIAL_BORDER, BRICK_WIDTH);
    bool is_so = true;
    for (const Slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        for (int brick = 0; slot->is_frozen && brick < CHUNK_BRICKS; brick++) {
            Brick scratch;
            is_so &= memcmp(tl_slot_brick(grid, slot, brick, &scratch)->words, border.words,
                            sizeof border.words) == 0;
        }
    }
    return is_so;
}
