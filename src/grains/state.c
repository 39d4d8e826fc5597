/* The grains' state as bytes: the GRAN section of docs/save-format.md. */
#include "grains/grains.h"

_Static_assert(sizeof(Grain) == 32 && sizeof(ParkedGrain) == 44 && sizeof(GrainBox) == 28,
               "these are stored as they are, so they can have no padding");

void tl_grains_write(const void *state, Sink *sink) {
    const Grains *grains = state;
    bool has_parked = grains->parked_count + grains->parked_box_count > 0;
    if (has_parked || grains->count + grains->box_count > 0) {
        tl_pour_count(sink, grains->box_count);
        tl_pour(sink, grains->boxes, grains->box_count * sizeof(GrainBox));
        tl_pour_count(sink, grains->count);
        tl_pour(sink, grains->items, grains->count * sizeof(Grain));
    }
    if (has_parked) {
        tl_pour_count(sink, grains->parked_box_count);
        tl_pour(sink, grains->parked_boxes, grains->parked_box_count * sizeof(GrainBox));
        tl_pour_count(sink, grains->parked_count);
        tl_pour(sink, grains->parked, grains->parked_count * sizeof(ParkedGrain));
    }
}

static bool is_sound_box(Box bounds, const GrainBox *box) {
    Box cells = {tl_point_of(box->low), tl_point_of(box->high)};
    return box->open_faces < 2 * TALUS_FACE_FRONT && tl_box_holds(bounds, cells.low) &&
           tl_box_holds((Box){cells.low, bounds.high}, cells.high);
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

static talus_status read_parked(const talus_world *world, Fields *fields, Grains *grains) {
    size_t boxes = tl_take_count(fields, INT32_MAX, sizeof(GrainBox));
    if (!tl_reserve(&world->allocator, &grains->parked_boxes, &grains->parked_box_capacity,
                    boxes + 1, sizeof(GrainBox))) {
        return TALUS_ERROR_MEMORY;
    }
    tl_take_copy(fields, grains->parked_boxes, boxes * sizeof(GrainBox));
    size_t count = tl_take_count(fields, INT32_MAX, sizeof(ParkedGrain));
    if (!tl_reserve(&world->allocator, &grains->parked, &grains->parked_capacity, count + 1,
                    sizeof(ParkedGrain))) {
        return TALUS_ERROR_MEMORY;
    }
    tl_take_copy(fields, grains->parked, count * sizeof(ParkedGrain));
    bool is_sound = !fields->overrun;
    for (; grains->parked_box_count < boxes; grains->parked_box_count++) {
        is_sound &=
            is_sound_box(tl_world_bounds(world), &grains->parked_boxes[grains->parked_box_count]);
    }
    for (; grains->parked_count < count; grains->parked_count++) {
        const Grain *grain = &grains->parked[grains->parked_count].grain;
        is_sound &=
            is_sound_grain(world, grain) && tl_same_point(tl_grain_cell(grain->at), (Point){{0}});
    }
    return is_sound ? TALUS_OK : TALUS_ERROR_DAMAGED;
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
        is_sound &= is_sound_box(tl_box_of_size(world->grid.size), &grains->boxes[index]);
    }
    for (size_t index = 0; index < count; index++) {
        is_sound &= is_sound_grain(world, &grains->items[index]);
    }
    if (is_sound && world->land && fields->size > 0) {
        return read_parked(world, fields, grains);
    }
    return is_sound ? TALUS_OK : TALUS_ERROR_DAMAGED;
}
