/* The library's descriptions as values, for callers that know their arguments are good. */
#ifndef TALUS_CLI_DESCRIBE_H
#define TALUS_CLI_DESCRIBE_H

#include <talus/talus.h>

static inline talus_world_info describe_world(const talus_world *world) {
    talus_world_info info = {.struct_size = sizeof info};
    talus_world_describe(world, &info);
    return info;
}

static inline const char *material_slug(const talus_world *world, talus_material material) {
    talus_material_info info = {.struct_size = sizeof info, .slug = ""};
    talus_material_describe(world, material, &info, NULL);
    return info.slug;
}

#endif
