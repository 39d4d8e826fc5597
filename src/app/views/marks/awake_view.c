/* The bricks that are being stepped: in 2D each run of them, and in 3D a box round each chunk's. */
#include "app/views/marks/marks.h"

enum {
    CHUNK_WIDTH = 64,
    CHUNK_SIDE = 8,
    MOST_BOXES = 1024,
    MOST_RUNS = 4000
}; /* the last two leave the rest of the interface room */

static const Color AWAKE_FILL = {120, 214, 150, 56};
static const Color AWAKE_EDGE = {120, 214, 150, 150};

static bool show_flat(Sandbox *sandbox, const talus_region *run) {
    const Rect face = region_face(&sandbox->camera, *run);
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

/* Whether `next` begins where `box` ends along an axis, and is the same along the others. */
static bool goes_on(const talus_region *box, const talus_region *next, int along) {
    bool does = true;
    for (int axis = 0; axis < 3; axis++) {
        does &= axis == along ? next->origin[axis] == box->origin[axis] + box->size[axis]
                              : next->origin[axis] == box->origin[axis] &&
                                    next->size[axis] == box->size[axis];
    }
    return does;
}

/* Returns how many are left. */
static int32_t merge_along(talus_region *boxes, int32_t count, int axis) {
    int32_t kept = 0;
    for (int32_t index = 0; index < count; index++) {
        int32_t earlier = kept - 1;
        while (earlier >= 0 && !goes_on(&boxes[earlier], &boxes[index], axis)) {
            earlier--;
        }
        if (earlier >= 0) {
            boxes[earlier].size[axis] += boxes[index].size[axis];
        } else {
            boxes[kept++] = boxes[index];
        }
    }
    return kept;
}

/* Chunk by chunk they would be a thicket of lines, so those that make one box are drawn as one. */
static void show_deep(Sandbox *sandbox, const talus_region *runs, size_t run_count) {
    talus_region boxes[MOST_BOXES];
    int32_t count = 0;
    for (size_t index = 0; index < run_count; index++) {
        if (index > 0 && share_chunk(&runs[index - 1], &runs[index])) {
            region_join(&boxes[count - 1], &runs[index]);
        } else if (count < MOST_BOXES) {
            boxes[count++] = runs[index];
        } else {
            break;
        }
    }
    for (int axis = 2; axis >= 0; axis--) {
        count = merge_along(boxes, count, axis);
    }
    for (int32_t index = 0; index < count; index++) {
        region_trace(sandbox, boxes[index], AWAKE_EDGE);
    }
}

void awake_show(Sandbox *sandbox) {
    const Glance *glance = &sandbox->glance;
    if (sandbox->camera.is_3d) {
        show_deep(sandbox, glance->awake, glance->awake_count);
        return;
    }
    for (size_t index = 0, shown = 0; index < glance->awake_count && shown < MOST_RUNS; index++) {
        shown += show_flat(sandbox, &glance->awake[index]);
    }
}
