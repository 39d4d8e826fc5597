/* The grains' state as bytes: the GRAN section of docs/save-format.md. */
#include "grains/grains.h"

_Static_assert(sizeof(Grain) == 32 && sizeof(GrainBox) == 28,
               "these are stored as they are, so they can have no padding");

void tl_grains_write(const void *state, Sink *sink) {
    const Grains *grains = state;
    if (grains->count + grains->box_count > 0) {
        tl_pour_count(sink, grains->box_count);
        tl_pour(sink, grains->boxes, grains->box_count * sizeof(GrainBox));
        tl_pour_count(sink, grains->count);
        tl_pour(sink, grains->items, grains->count * sizeof(Grain));
    }
}

static bool is_sound_box(const Grid *grid, const GrainBox *box) {
    bool is_sound = box->open_faces < 2 * TALUS_FACE_FRONT;
    for (int axis = 0; axis < AXES; axis++) {
        is_sound &= box->low[axis] >= 0 && box->low[axis] <= box->high[axis] &&
                    box->high[axis] < grid->size[axis];
    }
    return is_sound;
}

static bool is_sound_grain(const talus_world *world, const Grain *grain) {
    int material = grain->sort & MATTER_MATERIAL;
    float radius = (float)tl_radius_of(grain) / GRAIN_CELL;
    bool is_sound = tl_inside(&world->grid, tl_grain_cell(grain->at)) && material != TALUS_EMPTY &&
                    material < world->pack->material_count &&
                    (grain->sort >> SORT_TINT_SHIFT & 3) <= TALUS_TINT_SPEED &&
                    radius >= TALUS_MIN_GRAIN_RADIUS && radius <= TALUS_MAX_GRAIN_RADIUS &&
                    grain->heft > 0 && grain->still <= SLEEPY_BEATS;
    for (int axis = 0; axis < AXES; axis++) {
        int64_t speed = (int64_t)grain->at[axis] - grain->was[axis];
        is_sound &= llabs(speed) <=
                    (axis < world->grid.dimensions && !tl_grain_sleeps(grain) ? GRAIN_CELL : 0);
    }
    return is_sound && (world->grid.dimensions == 3 || grain->at[Z] == GRAIN_CELL / 2);
}

talus_status tl_grains_read(const talus_world *world, Fields *fields, void **state) {
    Grains *grains = *state = tl_allocate(&world->allocator, 1, sizeof *grains);
    if (!grains) {
        return TALUS_ERROR_MEMORY;
    }
    grains->box_count = tl_take_count(fields, TALUS_MAX_GRAIN_BOXES, sizeof(GrainBox));
    tl_take_copy(fields, grains->boxes, grains->box_count * sizeof(GrainBox));
    size_t count = tl_take_count(fields, TALUS_MAX_GRAINS, sizeof(Grain));
    if (!tl_reserve(&world->allocator, &grains->items, &grains->capacity, count + 1,
                    sizeof(Grain))) {
        return TALUS_ERROR_MEMORY;
    }
    grains->count = count;
    tl_take_copy(fields, grains->items, count * sizeof(Grain));
    bool is_sound = !fields->overrun;
    for (size_t index = 0; index < grains->box_count; index++) {
        is_sound &= is_sound_box(&world->grid, &grains->boxes[index]);
    }
    for (size_t index = 0; index < count; index++) {
        is_sound &= is_sound_grain(world, &grains->items[index]);
    }
    return is_sound ? TALUS_OK : TALUS_ERROR_DAMAGED;
}
