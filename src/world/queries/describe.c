/* Facts about a world and its materials. */
#include "base/sized.h"
#include "world/paint/coat.h"
#include "world/queries/looks.h"

#include <string.h>

void talus_world_describe(const talus_world *world, talus_world_info *info) {
    talus_world_info whole = {0};
    if (world) {
        const Grid *grid = &world->grid;
        const int32_t *size = tl_world_size(world);
        whole = (talus_world_info){
            .size = {size[X], size[Y], size[Z]},
            .seed = world->seed,
            .step = world->step,
            .revision = grid->revision,
            .cell_bytes = (uint64_t)grid->resident_count * sizeof(Chunk) +
                          (uint64_t)grid->coat_count * sizeof(Coat),
            .backend = grid->device ? "gpu" : world->backend->name,
            .threads = world->threads,
            .material_count = world->pack->material_count,
            .awake = world->awake,
            .look_count = tl_look_count(world->tables),
            .pack_revision = world->tables_revision,
            .painted = grid->coat_count > 0,
            .is_streamed = grid->is_streamed,
            .bounds = tl_region_of_box(tl_world_bounds(world)),
        };
    }
    tl_sized_write(&whole, sizeof whole, info, "talus_world_info", NULL);
}

int32_t talus_world_mode(const talus_world *world, talus_mode mode) {
    return world && (unsigned)mode < MODES ? world->modes[mode] : -1;
}

talus_material talus_material_find(const talus_world *world, const char *slug) {
    return world && slug ? tl_pack_find(world->pack, slug) : TALUS_NO_MATERIAL;
}

talus_status talus_material_describe(const talus_world *world, talus_material material,
                                     talus_material_info *info, talus_error *error) {
    if (!world || material < 0 || material >= world->pack->material_count) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the world has no material number %d",
                       material);
    }
    const Material *row = &world->pack->materials[material];
    talus_material_info whole = {
        .movement = row->movement,
        .slug = row->slug,
        .name = row->name,
        .description = row->description,
        .emissive = (float)row->emissive,
        .density = (float)row->density,
        .temperature = (float)row->temperature,
        .hidden = row->hidden,
        .group = row->group,
        .hardness = row->debris != TALUS_NO_MATERIAL ? (float)row->hardness : 0,
        .viscosity = row->movement == TALUS_LIQUID ? (float)row->viscosity : 0,
    };
    memcpy(whole.rgba, row->rgba, sizeof whole.rgba);
    return tl_sized_write(&whole, sizeof whole, info, "talus_material_info", error);
}

const char *talus_world_pack(const talus_world *world, int32_t index) {
    if (!world || index < 0 || (size_t)index >= world->pack->source_count) {
        return NULL;
    }
    const PackSource *source = &world->pack->sources[index];
    return source->path ? source->path : source->name;
}

const char *talus_world_warning(const talus_world *world, int32_t index) {
    bool exists = world && index >= 0 && (size_t)index < world->pack->warning_count;
    return exists ? world->pack->warnings[index] : NULL;
}

talus_status talus_tunable_describe(const talus_world *world, int32_t tunable,
                                    talus_tunable_info *info, talus_error *error) {
    if (!world || tunable < 0 || tunable >= world->pack->tunable_count) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the world has no tunable number %d", tunable);
    }
    const Tunable *row = &world->pack->tunables[tunable];
    talus_tunable_info whole = {.name = row->name,
                                .group = row->group,
                                .description = row->description,
                                .value = row->value,
                                .initial = row->initial,
                                .least = row->least,
                                .most = row->most,
                                .step = row->step};
    return tl_sized_write(&whole, sizeof whole, info, "talus_tunable_info", error);
}

int32_t talus_tunable_find(const talus_world *world, const char *name) {
    return world && name ? tl_pack_find_tunable(world->pack, name) : -1;
}
