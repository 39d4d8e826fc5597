#include "worlds.h"

#include <stdio.h>
#include <stdlib.h>

const char TEST_PACK[] = "materials:\n"
                         "  brick: {movement: static, color: '#2040f0'}\n"
                         "  grit: {movement: powder, color: '#f02010', density: 1600}\n"
                         "  mist: {movement: gas, color: '#ffffff80', density: 0.5}\n";

static talus_world *create(talus_world_desc desc) {
    desc.struct_size = sizeof desc;
    talus_options options = {.struct_size = sizeof options, .threads = 1};
    talus_error error;
    talus_world *world = talus_world_create(&desc, &options, &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    return world;
}

talus_world *make_world(int32_t width, int32_t height, int32_t depth) {
    return create((talus_world_desc){.size = {width, height, depth}, .pack_text = TEST_PACK});
}

talus_world *make_world_of(const char *pack, const char *pack_text) {
    return create((talus_world_desc){.size = {16, 16}, .pack = pack, .pack_text = pack_text});
}

void fill(talus_world *world, const char *slug, talus_region region) {
    talus_command command = {.struct_size = sizeof command,
                             .material = talus_material_find(world, slug)};
    for (int axis = 0; axis < 3; axis++) {
        command.from[axis] = region.origin[axis];
        command.to[axis] = region.origin[axis] + region.size[axis] - 1;
    }
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
}

talus_region whole(const talus_world *world) {
    talus_world_info info = {.struct_size = sizeof info};
    talus_world_describe(world, &info);
    return (talus_region){.size = {info.size[0], info.size[1], info.size[2]}};
}

uint64_t step_of(const talus_world *world) {
    talus_world_info info = {.struct_size = sizeof info};
    talus_world_describe(world, &info);
    return info.step;
}

int64_t count_in(const talus_world *world, const char *slug, talus_region region) {
    size_t count = (size_t)region.size[0] * (size_t)region.size[1] * (size_t)region.size[2];
    uint16_t *cells = test_calloc(count, sizeof *cells);
    assert_int_equal(talus_world_read(world, &region, TALUS_FIELD_MATERIAL, cells, 0, NULL),
                     TALUS_OK);
    talus_material material = talus_material_find(world, slug);
    int64_t found = 0;
    for (size_t index = 0; index < count; index++) {
        found += cells[index] == material;
    }
    test_free(cells);
    return found;
}
