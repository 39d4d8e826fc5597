#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <talus/land.h>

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

static void focus_on(talus_world *world, Sampling box) {
    talus_command focus = {.struct_size = sizeof focus, .kind = TALUS_FOCUS};
    for (int axis = 0; axis < 3; axis++) {
        focus.from[axis] = box.origin[axis];
        focus.to[axis] = box.origin[axis] + box.count[axis] - 1;
    }
    assert_int_equal(talus_world_submit(world, &focus, NULL), TALUS_OK);
}

/* The place of the first cell whose material is not the terrain's, or -1. */
static int32_t first_change(const talus_world *world, const Terrain *terrain, uint64_t seed,
                            Sampling box) {
    const TerrainFacts *facts = tl_terrain_facts(terrain);
    talus_material materials[TERRAIN_MOST_MATERIALS] = {0};
    for (int i = 0; i < facts->material_count; i++) {
        materials[i] = talus_material_find(world, facts->slugs[i]);
    }
    talus_region region = {{box.origin[0], box.origin[1], box.origin[2]},
                           {box.count[0], box.count[1], box.count[2]}};
    int32_t count = (int32_t)samples_in(&box);
    uint8_t *made = filled(terrain, seed, box);
    uint16_t *now = calloc((size_t)count, sizeof *now);
    assert_int_equal(talus_world_read(world, &region, TALUS_FIELD_MATERIAL, now, 0, NULL),
                     TALUS_OK);
    int32_t at = 0;
    while (at < count && now[at] == materials[made[at]]) {
        at++;
    }
    free(made);
    free(now);
    return at < count ? at : -1;
}

const char *unrest_in(const Terrain *terrain, uint64_t seed, Sampling box) {
    static char text[200];
    const TerrainFacts *facts = tl_terrain_facts(terrain);
    talus_world_desc desc = {sizeof desc,
                             {64, 64, facts->height ? 64 : 1},
                             seed,
                             .terrain = facts->name,
                             .terrain_text = facts->text};
    talus_error error;
    talus_world *world =
        talus_world_create(&desc, &(talus_options){sizeof(talus_options), .threads = 1}, &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    focus_on(world, box);
    assert_int_equal(talus_world_step(world, STEPS_TO_SLEEP, NULL), TALUS_OK);
    /* Sleep is exact, so what sleeps now will never change. */
    bool is_awake = talus_world_awake(world, NULL, 0) > 0;
    int32_t at = first_change(world, terrain, seed, box);
    focus_on(world, box_at(box.origin[0] + 100000, 0, 0, 1, 1, 1));
    talus_land_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_land_describe(world, &info, NULL), TALUS_OK);
    talus_world_destroy(world);
    if (at < 0) {
        return is_awake ? "it stays awake" : info.changed_chunks ? "a chunk has changed" : NULL;
    }
    int32_t x = box.origin[0] + at % box.count[0];
    int32_t y = box.origin[1] + at / box.count[0] % box.count[1];
    int32_t z = box.origin[2] + at / box.count[0] / box.count[1];
    snprintf(text, sizeof text, "the %s at %d, %d, %d has changed", slug_at(terrain, seed, x, y, z),
             x, y, z);
    return text;
}

void assert_at_rest(const Terrain *terrain, uint64_t seed, Sampling box) {
    const char *unrest = unrest_in(terrain, seed, box);
    if (unrest) {
        fail_msg("%s, with the seed %d: %s", tl_terrain_facts(terrain)->name, (int)seed, unrest);
    }
}
