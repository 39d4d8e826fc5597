/* In a closed world where nothing reacts, random scenes neither lose nor invent matter or heat.
 * The one exception is that matter in flight turns its speed into heat when it hits something. */
#include "engine/packs.h"
#include "engine/random_scene.h"

enum { MOST_MATERIALS = 16, STEPS_BETWEEN_CHECKS = 13 };

static void check_totals(const RandomScene *scene) {
    talus_world *world = start_scene(scene, OPTIONS());
    assert_in_range(info_of(world).material_count, 1, MOST_MATERIALS);
    uint64_t before[MOST_MATERIALS];
    talus_world_count(world, before, MOST_MATERIALS);
    int64_t energy = talus_world_energy(world);
    for (int done = 0; done < scene->steps; done += STEPS_BETWEEN_CHECKS) {
        step(world, STEPS_BETWEEN_CHECKS);
        uint64_t now[MOST_MATERIALS];
        talus_world_count(world, now, MOST_MATERIALS);
        if (scene->recipe.invention) {
            assert_int_equal(now[TALUS_EMPTY], before[TALUS_EMPTY]);
        } else {
            assert_memory_equal(now, before, sizeof now);
        }
        if (scene->recipe.insulated && scene->recipe.gentle) {
            assert_int_equal(talus_world_energy(world), energy);
        } else if (scene->recipe.insulated) {
            assert_true(talus_world_energy(world) >= energy);
            energy = talus_world_energy(world);
        }
    }
    talus_world_destroy(world);
}

static void matter_is_conserved(void **state) {
    for_each_scene((Recipe){INERT_PACK, is_3d(state), .closed = true}, 24, check_totals);
}

static void heat_is_conserved(void **state) {
    Recipe recipe = {INERT_PACK, is_3d(state), .closed = true, .insulated = true, .gentle = true};
    for_each_scene(recipe, 24, check_totals);
}

static void phase_changes_conserve_heat(void **state) {
    Recipe recipe = {.is_3d = is_3d(state), .closed = true, .insulated = true, .gentle = true};
    recipe.invention = INVENT_PHASES;
    for_each_scene(recipe, 24, check_totals);
}

static void impacts_only_ever_add_heat(void **state) {
    Recipe recipe = {INERT_PACK, is_3d(state), .closed = true, .insulated = true};
    for_each_scene(recipe, 12, check_totals);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(matter_is_conserved),
        IN_2D_AND_3D(heat_is_conserved),
        IN_2D_AND_3D(phase_changes_conserve_heat),
        IN_2D_AND_3D(impacts_only_ever_add_heat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
