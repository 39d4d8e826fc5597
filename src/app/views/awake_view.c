/* The bricks that are being stepped: in 2D each run of them, and in 3D a box round each chunk's. */
#include "app/views/views.h"

enum {
    CHUNK_WIDTH = 64,
    CHUNK_SIDE = 8,
    MOST_BOXES = 700,
    MOST_RUNS = 4000
}; /* the last two leave the rest of the interface room */

static const Color AWAKE_FILL = {120, 214, 150, 56};
static const Color AWAKE_EDGE = {120, 214, 150, 150};

static bool show_flat(Sandbox *sandbox, const talus_region *run) {
    Point low;
    float cell = camera_project(&sandbox->camera, cell_middle(run->origin), &low);
    Rect face = {low.x - cell / 2, low.y + cell / 2 - cell * (float)run->size[1],
                 cell * (float)run->size[0], cell * (float)run->size[1]};
    if (!ui_in_view(&sandbox->ui, face)) {
        return false;
    }
    ui_box(&sandbox->ui, face, 0, AWAKE_FILL);
    ui_outline(&sandbox->ui, face, 0, AWAKE_EDGE);
    return true;
}

static bool share_chunk(const talus_region *one, const talus_region *other) {
    return one->origin[0] / CHUNK_WIDTH == other->origin[0] / CHUNK_WIDTH &&
           one->origin[1] / CHUNK_SIDE == other->origin[1] / CHUNK_SIDE &&
           one->origin[2] / CHUNK_SIDE == other->origin[2] / CHUNK_SIDE;
}

void awake_show(Sandbox *sandbox) {
    const Glance *glance = &sandbox->glance;
    const talus_region *end = glance->awake + glance->awake_count;
    int32_t left = sandbox->camera.is_3d ? MOST_BOXES : MOST_RUNS;
    for (const talus_region *run = glance->awake; run < end && left > 0; run++) {
        if (!sandbox->camera.is_3d) {
            left -= show_flat(sandbox, run);
            continue;
        }
        talus_region box = *run;
        while (run + 1 < end && share_chunk(run, run + 1)) {
            region_join(&box, ++run);
        }
        region_trace(sandbox, box, AWAKE_EDGE);
        left--;
    }
}
