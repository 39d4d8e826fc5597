/* Coarse views of the land: the terrain's own samples, and over those the chunks that have changed.
 */
#include "world/land/land.h"
#include "world/land/record.h"

#include <string.h>

enum { MOST_SAMPLES = 1 << 28 };

typedef struct Sampler {
    const talus_world *world;
    Sampling sampling;
    uint16_t *materials;
} Sampler;

/* The numbers of the samples that lie in a box of the world. */
static Box samples_in(const Sampling *sampling, Box cells) {
    for (int axis = 0; axis < AXES; axis++) {
        int64_t stride = sampling->stride[axis];
        int64_t low = (int64_t)cells.low.at[axis] - sampling->origin[axis];
        int64_t high = (int64_t)cells.high.at[axis] - sampling->origin[axis];
        cells.low.at[axis] = low < 0 ? 0 : (int32_t)((low + stride - 1) / stride);
        cells.high.at[axis] =
            high < 0 ? -1 : tl_min((int32_t)(high / stride), sampling->count[axis] - 1);
    }
    return cells;
}

/* From a slot, or else from a record's cells. `samples` is not empty. */
static void overlay(const Sampler *sampler, Box samples, const Slot *slot, const Plain *plain) {
    const Grid *grid = &sampler->world->grid;
    const Sampling *sampling = &sampler->sampling;
    FOR_EACH_POINT(sample, samples) {
        Point place;
        size_t index = 0;
        for (int axis = Z; axis >= X; axis--) {
            place.at[axis] = sampling->origin[axis] + sample.at[axis] * sampling->stride[axis];
            index = index * (size_t)sampling->count[axis] + (size_t)sample.at[axis];
        }
        sampler->materials[index] =
            plain ? plain->words[WORD_MATERIAL][tl_brick_at(grid, place)]
                                [place.at[X] & (BRICK_WIDTH - 1)]
                  : (uint16_t)tl_shown_at(
                        grid, tl_point_add(place, grid->tracts[slot->tract].offset, -1));
    }
}

static talus_status overlay_sheaf(const Sampler *sampler, const Sheaf *sheaf, Codec *codec,
                                  talus_error *error) {
    const talus_world *world = sampler->world;
    for (int part = 0; part < sheaf->part_count; part++) {
        Record *record = sheaf->records[part];
        Box samples =
            record ? samples_in(&sampler->sampling, tl_address_cells(&world->grid, record->address))
                   : NO_BOX;
        if (tl_box_volume(samples) == 0) {
            continue;
        }
        talus_status status = tl_record_unpack(codec, world->pack, record, error);
        if (status != TALUS_OK) {
            return status;
        }
        overlay(sampler, samples, NULL, codec->plain);
    }
    return TALUS_OK;
}

static talus_status overlay_changes(const Sampler *sampler, talus_error *error) {
    const Land *land = sampler->world->land;
    const Grid *grid = &sampler->world->grid;
    Codec codec = {0};
    talus_status status = TALUS_OK;
    for (size_t i = 0; i < land->archive->count && status == TALUS_OK; i++) {
        const Sheaf *sheaf = land->archive->sheaves[i];
        if (tl_box_volume(samples_in(&sampler->sampling,
                                     tl_sector_cells(sheaf->sector, grid->dimensions))) > 0 &&
            tl_foci_holder(&land->foci, sheaf->sector, 0) < 0) {
            status = overlay_sheaf(sampler, sheaf, &codec, error);
        }
    }
    tl_codec_end(&codec);
    for (const Slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        Box samples = samples_in(&sampler->sampling, tl_slot_cells(grid, slot));
        if (!slot->is_frozen && tl_box_volume(samples) > 0) {
            overlay(sampler, samples, slot, NULL);
        }
    }
    return status;
}

static talus_status check(const Sampling *sampling, Box bounds, size_t *count, talus_error *error) {
    *count = 1;
    for (int axis = 0; axis < AXES; axis++) {
        int32_t first = sampling->origin[axis];
        int32_t along = sampling->count[axis];
        int32_t stride = sampling->stride[axis];
        if (along < 1 || stride < 1 || first < bounds.low.at[axis] ||
            first + (int64_t)(along - 1) * stride > bounds.high.at[axis]) {
            return tl_fail(
                error, TALUS_ERROR_ARGUMENT,
                "there are %d samples, %d apart, from %c = %d; both must be at least 1, and "
                "the world runs from %d to %d",
                along, stride, "xyz"[axis], first, bounds.low.at[axis], bounds.high.at[axis]);
        }
        if ((size_t)along > MOST_SAMPLES / *count) {
            return tl_fail(error, TALUS_ERROR_LIMIT, "at most %d samples may be taken at once",
                           MOST_SAMPLES);
        }
        *count *= (size_t)along;
    }
    return TALUS_OK;
}

talus_status talus_land_sample(const talus_world *world, const talus_region *samples,
                               const int32_t stride[3], uint16_t *materials, talus_error *error) {
    if (tl_land_require(world, error) != TALUS_OK) {
        return TALUS_ERROR_ARGUMENT;
    }
    if (!samples || !stride || !materials) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "sampling needs a region, strides and a buffer");
    }
    Sampler sampler = {.world = world, .materials = materials};
    memcpy(sampler.sampling.origin, samples->origin, sizeof samples->origin);
    memcpy(sampler.sampling.count, samples->size, sizeof samples->size);
    memcpy(sampler.sampling.stride, stride, sizeof sampler.sampling.stride);
    size_t count = 0;
    talus_status status = check(&sampler.sampling, world->land->bounds, &count, error);
    if (status != TALUS_OK) {
        return status;
    }
    /* The terrain's bytes go in the buffer's upper half, and are widened from the front. */
    uint8_t *bytes = (uint8_t *)materials + count;
    tl_terrain_fill(world->land->terrain, world->seed, &sampler.sampling, bytes);
    for (size_t i = 0; i < count; i++) {
        materials[i] = (uint16_t)world->land->materials[bytes[i]];
    }
    return overlay_changes(&sampler, error);
}
