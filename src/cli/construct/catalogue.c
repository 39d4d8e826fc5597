#include "cli/construct/catalogue.h"

#include "world/create.h"

Catalogue *catalogue_of_pack(Pack *pack, talus_error *error) {
    const talus_options options = {.struct_size = sizeof options, .threads = 1};
    talus_world *world = pack ? tl_world_new((int32_t[]){2, 2, 1}, 0, pack, &options, error) : NULL;
    Catalogue *catalogue = world ? catalogue_make(world, error) : NULL;
    talus_world_destroy(world);
    return catalogue;
}

Catalogue *catalogue_on_standard(const PackNames *packs, talus_error *error) {
    const talus_options options = {
        .struct_size = sizeof options, .packs = packs->names, .pack_count = packs->count};
    return catalogue_of_pack(tl_options_pack(&options, NULL, (PackRequest){0}, error), error);
}
