#include "app/editing/ghost.h"

#include <stdlib.h>
#include <string.h>

/* A block takes the colour of any matter in it, so that thin walls show. */
static Color find_matter(const Ghost *ghost, const Color *cells, const int32_t at[3]) {
    const int32_t *size = ghost->size;
    for (int32_t z = tl_min(at[2] + ghost->side, size[2]) - 1; z >= at[2]; z--) {
        for (int32_t y = at[1]; y < tl_min(at[1] + ghost->side, size[1]); y++) {
            for (int32_t x = at[0]; x < tl_min(at[0] + ghost->side, size[0]); x++) {
                if (cells[index_in(size, x, y, z)].alpha > 0) {
                    return cells[index_in(size, x, y, z)];
                }
            }
        }
    }
    return (Color){0};
}

static bool gather_blocks(Ghost *ghost, const Color *cells, int32_t most) {
    ghost->count = 0;
    for (int32_t z = 0; z < ghost->size[2]; z += ghost->side) {
        for (int32_t y = 0; y < ghost->size[1]; y += ghost->side) {
            for (int32_t x = 0; x < ghost->size[0]; x += ghost->side) {
                Block block = {{x, y, z}, find_matter(ghost, cells, (int32_t[]){x, y, z})};
                if (block.color.alpha == 0) {
                    continue;
                }
                if (ghost->count == most) {
                    return false;
                }
                ghost->blocks[ghost->count++] = block;
            }
        }
    }
    return true;
}

void ghost_make(Ghost *ghost, const talus_clip *clip, int32_t most) {
    talus_clip_info info = {.struct_size = sizeof info};
    talus_clip_describe(clip, &info);
    memcpy(ghost->size, info.size, sizeof ghost->size);
    ghost->side = 1;
    ghost->count = 0;
    Color *cells = calloc((size_t)index_in(info.size, 0, 0, info.size[2]), sizeof *cells);
    if (cells && talus_clip_read(clip, cells, 0, NULL) == TALUS_OK) {
        while (!gather_blocks(ghost, cells, most)) {
            ghost->side += 1 + ghost->side / 4;
        }
    }
    free(cells);
}
