/* The library's descriptions as values, for callers that know their arguments are good. */
#ifndef TALUS_BASE_DESCRIBE_H
#define TALUS_BASE_DESCRIBE_H

#include <talus/bodies.h>
#include <talus/replay.h>
#include <talus/talus.h>

static inline talus_world_info describe_world(const talus_world *world) {
    talus_world_info info = {.struct_size = sizeof info};
    talus_world_describe(world, &info);
    return info;
}

/* All zeros for NULL. */
static inline talus_replay_info describe_replay(const talus_replay *replay) {
    talus_replay_info info = {.struct_size = sizeof info};
    talus_replay_describe(replay, &info);
    return info;
}

/* All zeros, with empty texts, if the world has no such material. */
static inline talus_material_info describe_material(const talus_world *world,
                                                    talus_material material) {
    talus_material_info info = {sizeof info, .slug = "", .name = "", .description = "",
                                .group = ""};
    talus_material_describe(world, material, &info, NULL);
    return info;
}

static inline int32_t count_bodies(const talus_world *world) {
    talus_body_info body = {.struct_size = sizeof body};
    int32_t count = 0;
    while (talus_world_body(world, count, &body, NULL) == TALUS_OK) {
        count++;
    }
    return count;
}

static inline const char *material_slug(const talus_world *world, talus_material material) {
    return describe_material(world, material).slug;
}

#endif
