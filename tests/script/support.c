#include "script/support.h"

talus_world *load_world(const char *scene) {
    talus_error error;
    const talus_options options = {.struct_size = sizeof options, .threads = 1};
    talus_world *world = talus_world_load(scene, strlen(scene), "scene", &options, &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    return world;
}

static void say(void *context, const char *text, bool is_error) {
    Stage *stage = context;
    const size_t used = strlen(stage->said);
    snprintf(stage->said + used, sizeof stage->said - used, "%s%s\n", is_error ? "!" : "", text);
}

static void count_change(void *context) {
    ((Stage *)context)->changes++;
}

void stage_open(Stage *stage, const char *scene, ScriptDesc desc) {
    *stage = (Stage){.world = load_world(scene)};
    desc.say = say;
    desc.before_change = count_change;
    desc.context = stage;
    talus_error error;
    stage->script = script_create(stage->world, &desc, &error);
    if (!stage->script) {
        fail_msg("%s", error.message);
    }
}

void stage_close(Stage *stage) {
    talus_world_destroy(stage->world);
    script_destroy(stage->script);
}

void run(Stage *stage, const char *text) {
    talus_error error;
    if (!script_run(stage->script, text, strlen(text), "test.lua", &error)) {
        fail_msg("%s\nin: %s", error.message, text);
    }
}

void step(Stage *stage, uint64_t steps) {
    talus_error error;
    if (script_step(stage->script, steps, &error) != TALUS_OK) {
        fail_msg("%s", error.message);
    }
}

void assert_says(const char *text, const char *mention) {
    if (!strstr(text, mention)) {
        fail_msg("'%s' lacks '%s'", text, mention);
    }
}

void assert_fails(Stage *stage, const char *text, const char *mention) {
    talus_error error;
    if (script_run(stage->script, text, strlen(text), "test.lua", &error)) {
        fail_msg("this did not fail: %s", text);
    }
    assert_says(error.message, mention);
}

talus_cell cell_at(const Stage *stage, int32_t x, int32_t y, int32_t z) {
    talus_cell cell = {.struct_size = sizeof cell};
    assert_int_equal(talus_world_cell(stage->world, x, y, z, &cell, NULL), TALUS_OK);
    return cell;
}

const char *slug_at(const Stage *stage, int32_t x, int32_t y, int32_t z) {
    return material_slug(stage->world, cell_at(stage, x, y, z).material);
}
