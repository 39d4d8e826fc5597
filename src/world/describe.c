/* Facts about a world and its materials. */
#include "base/sized.h"
#include "world/world.h"

#include <string.h>

void talus_world_describe(const talus_world *world, talus_world_info *info) {
    talus_world_info whole = {0};
    if (world) {
        const Grid *grid = &world->grid;
        whole = (talus_world_info){
            .size = {grid->size[X], grid->size[Y], grid->size[Z]},
            .seed = world->seed,
            .step = world->step,
            .revision = grid->revision,
            .cell_bytes = (uint64_t)grid->resident_count * sizeof(Chunk),
            .backend = world->backend->name,
            .threads = world->threads,
            .material_count = world->pack->material_count,
            .awake = world->awake,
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
    };
    memcpy(whole.rgba, row->rgba, sizeof whole.rgba);
    return tl_sized_write(&whole, sizeof whole, info, "talus_material_info", error);
}
