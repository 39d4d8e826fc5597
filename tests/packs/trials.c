#include "packs/trials.h"

talus_material_info describe(const talus_world *world, const char *slug) {
    talus_material_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_material_describe(world, material(world, slug), &info, NULL), TALUS_OK);
    return info;
}

talus_tunable_info tunable(const talus_world *world, const char *name) {
    talus_tunable_info info = {.struct_size = sizeof info};
    if (talus_tunable_describe(world, talus_tunable_find(world, name), &info, NULL) != TALUS_OK) {
        fail_msg("the world has no tunable `%s`", name);
    }
    return info;
}

void tune(talus_world *world, const char *name, double value) {
    int32_t number = talus_tunable_find(world, name);
    submit(world, (talus_command){.kind = TALUS_TUNE, .value = number, .amount = value});
}

bool sinks_through(const char *pack_text, const char *upper, const char *lower) {
    talus_world *world = world_of(pack_text, 32, 8, 1);
    draw(world, lower, box(0, 0, 31, 3));
    draw(world, upper, box(0, 4, 31, 7));
    step(world, 4 * SECOND);
    Census first = census(world, upper);
    Census second = census(world, lower);
    talus_world_destroy(world);
    assert_int_equal(first.count + second.count, 32 * 8);
    return first.centre[Y] < second.centre[Y];
}

double climb(const char *pack_text, const char *slug, const char *beside, int steps) {
    enum { WIDTH = 512, HEIGHT = 256, START = HEIGHT / 2, SPACING = 4 };
    talus_world *world = world_of(pack_text, WIDTH, HEIGHT, 1);
    for (int x = 0; x < WIDTH; x += SPACING) {
        draw(world, beside, box(x, 0, x, HEIGHT - 1));
        draw(world, slug, dot(x + 1, START, 0));
    }
    step(world, (uint64_t)steps);
    Census found = census(world, slug);
    talus_world_destroy(world);
    assert_true(found.count > 0);
    return found.centre[Y] - START;
}

double reach(const char *pack_text, const char *slug, int steps) {
    talus_world *world = world_of(pack_text, 192, 64, 1);
    draw(world, slug, box(0, 0, 15, 63));
    step(world, (uint64_t)steps);
    double distance = census(world, slug).centre[X];
    talus_world_destroy(world);
    return distance;
}

void check_materials(const talus_world *world, const char *const *slugs, int slug_count) {
    assert_int_equal(info_of(world).material_count, 1 + slug_count);
    for (int i = 0; i < slug_count; i++) {
        talus_material_info info = describe(world, slugs[i]);
        assert_near(info.temperature, 20, 0.01);
        assert_true(info.description[0] && info.group[0]);
    }
}

/* Without gravity or wind, heat has no way to move matter, so only a rule could show it. */
static uint16_t *mixture_after(const char *pack_text, float celsius) {
    talus_world *world = world_of(pack_text, 64, 64, 1);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    set_mode(world, TALUS_MODE_AIR, TALUS_AIR_OFF);
    int kinds = info_of(world).material_count;
    for (int kind = 1; kind < kinds; kind++) {
        talus_command command = heated(sprinkled(everywhere(), 1.0F / (float)kinds), celsius);
        command.share_start = (float)(kind - 1) / (float)kinds;
        command.material = kind;
        submit(world, command);
    }
    step(world, SECOND / 2);
    uint16_t *cells = read_all(world, TALUS_FIELD_MATERIAL);
    talus_world_destroy(world);
    return cells;
}

void check_heat_is_unused(const char *pack_text) {
    uint16_t *cold = mixture_after(pack_text, -200);
    uint16_t *hot = mixture_after(pack_text, 3000);
    assert_memory_equal(cold, hot, sizeof *cold * 64 * 64);
    free(cold);
    free(hot);
}
