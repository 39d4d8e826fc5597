#include "support.h"

#include "base/describe.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_TO_SLEEP = 96 };

static Terrain *read_or_fail(const void *text, size_t size, const char *name) {
    talus_error error;
    Terrain *terrain = tl_terrain_read(&(Allocator){0}, text, size, name, &error);
    if (!terrain) {
        fail_msg("%s", error.message);
    }
    return terrain;
}

Terrain *terrain_from(const char *text) {
    return read_or_fail(text, strlen(text), "t.yaml");
}

Terrain *builtin_terrain(const char *name) {
    const EmbeddedFile *file = tl_embedded_find(tl_builtin_terrains, name);
    assert_non_null(file);
    return read_or_fail(file->bytes, file->size, name);
}

Sampling box_at(int32_t x, int32_t y, int32_t z, int32_t width, int32_t height, int32_t depth) {
    return (Sampling){{x, y, z}, {width, height, depth}, {1, 1, 1}};
}

size_t samples_in(const Sampling *sampling) {
    return (size_t)sampling->count[0] * (size_t)sampling->count[1] * (size_t)sampling->count[2];
}

uint8_t *filled(const Terrain *terrain, uint64_t seed, Sampling sampling) {
    uint8_t *cells = malloc(samples_in(&sampling));
    assert_non_null(cells);
    tl_terrain_fill(terrain, seed, &sampling, cells);
    return cells;
}

const char *slug_at(const Terrain *terrain, uint64_t seed, int32_t x, int32_t y, int32_t z) {
    Sampling one = box_at(x, y, z, 1, 1, 1);
    uint8_t cell = 0;
    tl_terrain_fill(terrain, seed, &one, &cell);
    return tl_terrain_facts(terrain)->slugs[cell];
}

size_t count_of(const Terrain *terrain, const uint8_t *cells, size_t count, const char *slug) {
    const TerrainFacts *facts = tl_terrain_facts(terrain);
    int wanted = 0;
    while (wanted < facts->material_count && strcmp(facts->slugs[wanted], slug) != 0) {
        wanted++;
    }
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        found += cells[i] == wanted;
    }
    return found;
}

static void draw_row(talus_world *world, const talus_material *materials, const uint8_t *row,
                     int32_t width, int32_t y, int32_t z) {
    for (int32_t x = 0, end = 0; x < width; x = end) {
        while (end < width && row[end] == row[x]) {
            end++;
        }
        talus_command draw = {sizeof draw, TALUS_DRAW, .from = {x, y, z}, .to = {end - 1, y, z},
                              .material = materials[row[x]]};
        if (draw.material != TALUS_EMPTY) {
            assert_int_equal(talus_world_submit(world, &draw, NULL), TALUS_OK);
        }
    }
}

talus_world *boxed_world(const Terrain *terrain, uint64_t seed, Sampling box) {
    const TerrainFacts *facts = tl_terrain_facts(terrain);
    const int32_t *size = box.count;
    talus_world_desc desc = {sizeof desc, {size[0], size[1], size[2]}, .pack = facts->pack};
    talus_options options = {sizeof options, .threads = 1};
    talus_world *world = talus_world_create(&desc, &options, NULL);
    assert_non_null(world);
    talus_material materials[TERRAIN_MOST_MATERIALS] = {0};
    for (int i = 0; i < facts->material_count; i++) {
        materials[i] = talus_material_find(world, facts->slugs[i]);
        if (materials[i] == TALUS_NO_MATERIAL) {
            fail_msg("%s names %s, which its pack lacks", facts->name, facts->slugs[i]);
        }
    }
    uint8_t *cells = filled(terrain, seed, box);
    for (int32_t row = 0; row < size[1] * size[2]; row++) {
        draw_row(world, materials, &cells[(size_t)row * (size_t)size[0]], size[0], row % size[1],
                 row / size[1]);
    }
    free(cells);
    return world;
}

static talus_texel *texels_of(const talus_world *world, size_t count) {
    talus_texel *texels = calloc(count, sizeof *texels);
    assert_non_null(texels);
    assert_int_equal(talus_world_read(world, NULL, TALUS_FIELD_TEXEL_AIR, texels, 0, NULL),
                     TALUS_OK);
    return texels;
}

void assert_at_rest(const Terrain *terrain, uint64_t seed, Sampling box) {
    size_t count = samples_in(&box);
    talus_world *world = boxed_world(terrain, seed, box);
    int64_t energy = talus_world_energy(world);
    talus_texel *before = texels_of(world, count);
    assert_int_equal(talus_world_step(world, STEPS_TO_SLEEP, NULL), TALUS_OK);
    talus_texel *after = texels_of(world, count);
    for (size_t i = 0; i < count; i++) {
        if (memcmp(&before[i], &after[i], sizeof *after) != 0) {
            int32_t x = box.origin[0] + (int32_t)i % box.count[0];
            int32_t y = box.origin[1] + (int32_t)i / box.count[0] % box.count[1];
            int32_t z = box.origin[2] + (int32_t)i / box.count[0] / box.count[1];
            fail_msg("%s, seed %d: the %s at %d, %d, %d changed", tl_terrain_facts(terrain)->name,
                     (int)seed, slug_at(terrain, seed, x, y, z), x, y, z);
        }
    }
    /* Sleep is exact, so what sleeps now will never change. */
    talus_region awake;
    if (talus_world_awake(world, &awake, 1) > 0) {
        fail_msg("%s, seed %d: the row at %d, %d, %d is awake", tl_terrain_facts(terrain)->name,
                 (int)seed, box.origin[0] + awake.origin[0], box.origin[1] + awake.origin[1],
                 box.origin[2] + awake.origin[2]);
    }
    assert_int_equal(talus_world_energy(world), energy);
    free(before);
    free(after);
    talus_world_destroy(world);
}
