/* Every scene without a source finally sleeps. TALUS_TEST_WHOLE_SCENES=1 turns the short cuts off.
 */
#include "engine/random_scene.h"
#include "physics/apparatus.h"

enum { PATIENCE = 20000 * SECOND };

/* A whole scene can take hours of its own time to cool, and minutes of ours. */
static bool takes_short_cuts(void) {
    return !getenv("TALUS_TEST_WHOLE_SCENES");
}

static talus_command dot_at(talus_world_info info, int index) {
    int row = index / info.size[X];
    return dot(index % info.size[X], row % info.size[Y], row / info.size[Y]);
}

/* What can go on for ever. A spark can circle a ring, a lasting gas mixes with air, a filter
 * hands the top row of a liquid to and fro, and porous rock keeps trying to pass one on. */
static const char *const sources[] = {
    "clone",    "powered_clone", "battery",       "inverter",        "held_inverter",
    "spark",    "afterglow",     "heat_sensor",   "pressure_sensor", "fan",
    "fan_left", "fan_right",     "fan_down",      "fan_up",          "primed_fan",
    "surge",    "uranium",       "fuel_rod",      "active_rod",      "flower",
    "hydrogen", "oxygen",        "co2",           "chlorine",        "propane",
    "neon",     "glowing_neon",  "liquid_filter", "powder_filter",   "gas_filter",
    "sandstone"};

/* Stops the commands that repeat, and turns those materials into wall. */
static void remove_sources(talus_world *world) {
    cancel_waiting(world);
    talus_world_info info = info_of(world);
    bool is_source[TALUS_MAX_MATERIALS + 1] = {false};
    for (int i = 0; i < COUNT(sources); i++) {
        talus_material found = talus_material_find(world, sources[i]);
        if (found != TALUS_NO_MATERIAL) {
            is_source[found] = true;
        }
    }
    uint16_t *materials = read_all(world, TALUS_FIELD_MATERIAL);
    for (int i = 0; i < (int)volume_of(world); i++) {
        if (is_source[materials[i]]) {
            draw(world, "wall", dot_at(info, i));
        }
    }
    free(materials);
}

/* Cooling has a very long tail, which this cuts short. Whatever makes heat will go on making it. */
static void quench(talus_world *world) {
    talus_world_info info = info_of(world);
    float *temperatures = read_all(world, TALUS_FIELD_TEMPERATURE);
    for (int i = 0; i < (int)volume_of(world); i++) {
        if (fabsf(temperatures[i] - 20) > 1) {
            talus_command place = heated(dot_at(info, i), temperatures[i] > 20 ? 21 : 19);
            talus_cell cell = cell_at(world, place.from[X], place.from[Y], place.from[Z]);
            place.material = cell.material;
            place.origin = cell.origin;
            submit(world, place);
        }
    }
    free(temperatures);
}
static void list_materials(talus_world *world) {
    uint64_t counts[TALUS_MAX_MATERIALS + 1];
    talus_world_count(world, counts, COUNT(counts));
    for (int material = 1; material < info_of(world).material_count; material++) {
        talus_material_info info = {.struct_size = sizeof info};
        if (counts[material] && talus_material_describe(world, material, &info, NULL) == TALUS_OK) {
            print_message("%s: %d\n", info.slug, (int)counts[material]);
        }
    }
}

/* A slow reaction sleeps between its rolls, so one quiet frame is not enough. */
static void assert_comes_to_rest(talus_world *world, int quench_at) {
    int steps = 0;
    for (int quiet = 0; quiet < 5 * SECOND; steps += FRAME) {
        if (steps >= (takes_short_cuts() ? quench_at + 600 * SECOND : PATIENCE)) {
            list_materials(world);
            fail_msg("%.2f%% is still awake", 100 * info_of(world).awake);
        }
        /* The second time is for what the first made change phase. */
        if ((steps == quench_at || steps == quench_at + SECOND) && takes_short_cuts()) {
            remove_sources(world);
            quench(world);
        }
        step(world, FRAME);
        quiet = info_of(world).awake > 0 ? 0 : quiet + FRAME;
    }
}

/* Twelve seeds see every pair of a gravity and an air mode. Three things are left out because they
 * are sources of motion: frozen air, a fall through looped edges, and a gas that wanders and, with
 * no ambient heat, never condenses. */
static void check_random_scene(const RandomScene *scene) {
    talus_world *world = start_scene(scene, OPTIONS());
    step(world, (uint64_t)scene->steps);
    remove_sources(world);
    talus_gravity gravity = (talus_gravity)(scene->seed % 3);
    set_mode(world, TALUS_MODE_GRAVITY, gravity);
    set_mode(world, TALUS_MODE_AIR, (int32_t)(scene->seed % 4));
    set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_ON);
    if (gravity == TALUS_GRAVITY_DOWN &&
        talus_world_mode(world, TALUS_MODE_EDGES) == TALUS_EDGES_LOOP) {
        set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_SOLID);
    }
    assert_comes_to_rest(world, 120 * SECOND);
    talus_world_destroy(world);
}

static void random_scenes_come_to_rest(void **state) {
    for_each_scene((Recipe){STANDARD, is_3d(state), .small = true}, 12, check_random_scene);
}

/* Erases all but a shaft down the middle, whose matter can then spread out and cool. */
static void keep_a_sample(talus_world *world) {
    talus_world_info info = info_of(world);
    int half = info.size[Z] > 1 ? 3 : 10;
    for (int axis = X; axis <= Z; axis += Z) {
        talus_command before = everywhere();
        talus_command after = everywhere();
        before.from[axis] = -TALUS_MAX_SIDE;
        before.to[axis] = info.size[axis] / 2 - half - 1;
        after.from[axis] = info.size[axis] / 2 + half;
        draw(world, "empty", before);
        draw(world, "empty", after);
    }
}

static void built_in_scenes_come_to_rest(void **state) {
    int scenes = 0;
    for (int32_t index = 0; talus_scene_name(index); index++) {
        talus_error error;
        talus_world *world = talus_world_open(talus_scene_name(index), OPTIONS(), &error);
        assert_non_null(world);
        /* The terrains have a stricter test of their own. */
        if ((info_of(world).size[Z] > 1) == is_3d(state) && !info_of(world).is_streamed) {
            print_message("%s\n", talus_scene_name(index));
            step(world, SECOND / 4);
            if (takes_short_cuts()) {
                keep_a_sample(world);
            }
            remove_sources(world);
            assert_comes_to_rest(world, 10 * SECOND);
            scenes++;
        }
        talus_world_destroy(world);
    }
    assert_true(scenes > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(random_scenes_come_to_rest),
        IN_2D_AND_3D(built_in_scenes_come_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
