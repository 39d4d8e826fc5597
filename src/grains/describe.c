/* Reading grains, and colouring them. */
#include "base/sized.h"
#include "grains/grains.h"

#include <math.h>

size_t talus_world_grains(const talus_world *world, talus_grain *grains, size_t capacity) {
    const Grains *all = world ? tl_grains_of(world) : NULL;
    for (size_t index = 0; all && grains && index < all->count && index < capacity; index++) {
        const Grain *grain = &all->items[index];
        grains[index] = (talus_grain){.radius = (float)tl_radius_of(grain) / GRAIN_CELL,
                                      .material = grain->sort & MATTER_MATERIAL,
                                      .tint = grain->sort >> SORT_TINT_SHIFT & 3,
                                      .is_asleep = tl_grain_sleeps(grain)};
        Point offset = tl_offset_at(&world->grid, tl_grain_cell(grain->at));
        for (int axis = 0; axis < AXES; axis++) {
            grains[index].position[axis] =
                (float)((double)grain->at[axis] / GRAIN_CELL + offset.at[axis]);
            grains[index].velocity[axis] =
                (float)(grain->at[axis] - grain->was[axis]) * BEATS_PER_SECOND / GRAIN_CELL;
        }
    }
    return all ? all->count : 0;
}

talus_status talus_world_grain_box(const talus_world *world, int32_t index, talus_grain_box *box,
                                   talus_error *error) {
    const Grains *grains = world ? tl_grains_of(world) : NULL;
    if (!grains || index < 0 || (size_t)index >= grains->box_count) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the world has no box for grains number %d",
                       index);
    }
    const GrainBox *own = &grains->boxes[index];
    talus_grain_box whole = {.open_faces = own->open_faces};
    for (int axis = 0; axis < AXES; axis++) {
        whole.region.origin[axis] = tl_world_point(&world->grid, tl_point_of(own->low)).at[axis];
        whole.region.size[axis] = own->high[axis] - own->low[axis] + 1;
    }
    return tl_sized_write(&whole, sizeof whole, box, "talus_grain_box", error);
}

static const float LEAST_SPAN = 24; /* cells of altitude, so that one layer is not every colour */
static const float SLOW = 12;       /* cells/s */

static float speed_of(const talus_grain *grain) {
    const float *velocity = grain->velocity;
    return sqrtf(velocity[X] * velocity[X] + velocity[Y] * velocity[Y] + velocity[Z] * velocity[Z]);
}

static void put_ramp(float share, float color[3]) {
    static const float stops[][3] = {
        {58, 78, 206}, {40, 176, 222}, {96, 208, 130}, {246, 212, 68}, {226, 62, 44}};
    const int last = (int)TL_COUNT(stops) - 1;
    float place = fmaxf(0, fminf(share, 1)) * (float)last;
    int low = tl_min((int)place, last - 1);
    for (int channel = 0; channel < 3; channel++) {
        color[channel] = stops[low][channel] +
                         (stops[low + 1][channel] - stops[low][channel]) * (place - (float)low);
    }
}

void talus_grains_color(const talus_world *world, const talus_grain *grains, size_t count,
                        uint8_t *rgba) {
    if (!world || !grains || !rgba) {
        return;
    }
    float lowest = INFINITY;
    float highest = -INFINITY;
    for (const talus_grain *grain = grains; grain < grains + count; grain++) {
        lowest = fminf(lowest, grain->position[Y]);
        highest = speed_of(grain) < SLOW ? fmaxf(highest, grain->position[Y]) : highest;
    }
    for (const talus_grain *grain = grains; grain < grains + count; grain++, rgba += 4) {
        const Material *material =
            &world->pack->materials[grain->material < world->pack->material_count ? grain->material
                                                                                  : TALUS_EMPTY];
        /* Nothing else of a grain stays the same, to take its shade from. */
        float shade =
            (float)(tl_mix(0, (uint32_t)fminf(fmaxf(grain->radius, 0) * GRAIN_CELL, 1e9f)) % 256) /
                256 -
            0.5f;
        float color[3];
        for (int channel = 0; channel < 3; channel++) {
            color[channel] = (float)material->rgba[channel] * (1 + shade * (float)material->grain);
        }
        if (grain->tint == TALUS_TINT_ALTITUDE) {
            put_ramp((grain->position[Y] - lowest) / fmaxf(highest - lowest, LEAST_SPAN), color);
        } else if (grain->tint == TALUS_TINT_SPEED) {
            put_ramp(sqrtf(speed_of(grain) / TALUS_MAX_GRAIN_SPEED), color);
        }
        for (int channel = 0; channel < 3; channel++) {
            rgba[channel] = (uint8_t)fminf(color[channel], UINT8_MAX);
        }
        rgba[3] = UINT8_MAX;
    }
}
