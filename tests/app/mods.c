/* The mods folder and its switches. */
#include "app/modding/mods.h"
#include "support/scratch.h"
#include "worlds.h"

#include <sys/stat.h>

#include <string.h>

static const char SLIME[] = "materials: {slime: {movement: liquid, color: '#0f0'}}";

static Mods mods;

static talus_world *begin(const char *pack) {
    memset(&mods, 0, sizeof mods);
    snprintf(mods.folder, sizeof mods.folder, "./");
    talus_world *world = pack ? make_world_of(pack, NULL) : make_world(8, 8, 1);
    mods_scan(&mods, world);
    return world;
}

static bool offers(const talus_world *world, const char *slug) {
    talus_material_info info = {.struct_size = sizeof info};
    talus_material material = talus_material_find(world, slug);
    return talus_material_describe(world, material, &info, NULL) == TALUS_OK && !info.hidden;
}

static void packs_are_listed_by_name_as_they_come_and_go(void **state) {
    (void)state;
    const char *files[] = {"b.json", "C.YML", "a.yaml", "a.yaml~", ".#a.yaml", "notes.txt"};
    for (size_t index = 0; index < TL_COUNT(files); index++) {
        write_text(files[index], SLIME);
    }
    talus_world *world = begin(NULL);
    assert_int_equal(mods.count, 3);
    assert_string_equal(mods.items[0].name, "a.yaml");
    assert_string_equal(mods.items[2].name, "C.YML");
    mods_switch(&mods, &mods.items[2], world, true);
    assert_true(remove("C.YML") == 0 && remove("a.yaml") == 0);
    mods_scan(&mods, world);
    assert_int_equal(mods.count, 2);
    mods_switch(&mods, &mods.items[1], world, false);
    assert_false(offers(world, "slime"));
    mods_scan(&mods, world);
    assert_int_equal(mods.count, 1);
    talus_world_destroy(world);
}

static void a_mod_stays_on_while_its_cells_are_in_the_world(void **state) {
    (void)state;
    write_text("slime.yaml", SLIME);
    talus_world *world = begin(NULL);
    Mod *mod = &mods.items[0];
    mods_switch(&mods, mod, world, true);
    fill(world, "slime", whole(world));
    mods_switch(&mods, mod, world, false);
    assert_true(mod->wanted && mod_is_loaded(&mods, mod, world));
    assert_non_null(strstr(mod->problem.message, "slime"));
    fill(world, "empty", whole(world));
    mods_switch(&mods, mod, world, false);
    assert_false(mod->wanted || mod->problem.status || offers(world, "slime"));
    talus_world_destroy(world);
}

static void a_broken_mod_comes_on_when_it_is_mended(void **state) {
    (void)state;
    write_text("slime.yaml", "materials: {slime: {movement: ooze}}");
    talus_world *world = begin(NULL);
    mods_switch(&mods, &mods.items[0], world, true);
    assert_int_equal(mods.items[0].problem.status, TALUS_ERROR_CONTENT);
    write_text("slime.yaml", SLIME);
    assert_false(mods_poll(&mods, world, 1));
    assert_true(mods_poll(&mods, world, 2));
    assert_true(offers(world, "slime") && mods.items[0].problem.status == TALUS_OK);
    talus_world_destroy(world);
}

static void mods_go_to_the_next_world_in_the_order_switched_on(void **state) {
    (void)state;
    write_text("a.yaml", "materials: {slime: {density: 1500}}");
    write_text("b.yaml", SLIME);
    write_text("c.yaml", "materials: {ooze: {movement: liquid, color: '#0f0'}}");
    talus_world *world = begin(NULL);
    mods_switch(&mods, &mods.items[1], world, true);
    mods_switch(&mods, &mods.items[0], world, true);
    talus_world *next = make_world(8, 8, 8);
    assert_null(mods_carry(&mods, next));
    assert_string_equal(tl_path_name(talus_world_pack(next, 2)), "a.yaml");
    assert_null(talus_world_pack(next, 3));
    talus_world_destroy(next);
    talus_world_destroy(world);
}

static void a_mod_for_another_base_waits_for_a_world_that_it_fits(void **state) {
    (void)state;
    write_text("slime.yaml",
               "{extends: standard, materials: {slime: {movement: liquid, color: '#0f0'}}}");
    talus_world *world = begin("standard");
    mods_switch(&mods, &mods.items[0], world, true);
    talus_world *other = make_world(8, 8, 1);
    assert_ptr_equal(mods_carry(&mods, other), &mods.items[0]);
    assert_null(talus_world_pack(other, 1));
    assert_true(offers(other, "grit") && !offers(other, "slime"));
    talus_world *again = make_world_of("standard", NULL);
    assert_null(mods_carry(&mods, again));
    assert_true(offers(again, "slime"));
    talus_world_destroy(again);
    talus_world_destroy(other);
    talus_world_destroy(world);
}

static void the_copy_in_a_save_gives_way_to_the_file(void **state) {
    (void)state;
    write_text("slime.yaml", SLIME);
    talus_world *world = begin(NULL);
    mods_switch(&mods, &mods.items[0], world, true);
    assert_int_equal(talus_world_save(world, "world.talus", NULL), TALUS_OK);
    talus_world *saved = talus_world_open("world.talus", NULL, NULL);
    assert_null(mods_carry(&mods, saved));
    assert_string_equal(talus_world_pack(saved, 1), "./slime.yaml");
    assert_null(talus_world_pack(saved, 2));
    talus_world_destroy(saved);
    talus_world_destroy(world);
}

static void a_mod_is_not_laid_over_the_file_that_it_was_copied_from(void **state) {
    (void)state;
    write_text("slime.yaml", SLIME);
    talus_world *world = begin(NULL);
    mods_switch(&mods, &mods.items[0], world, true);
    assert_int_equal(mkdir("original", S_IRWXU), 0);
    write_text("original/slime.yaml", SLIME);
    talus_world *next = make_world_of("original/slime.yaml", NULL);
    assert_null(mods_carry(&mods, next));
    assert_null(talus_world_pack(next, 1));
    assert_string_equal(mods.items[0].problem.message, "this world has a slime.yaml of its own");
    talus_world_destroy(next);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(packs_are_listed_by_name_as_they_come_and_go),
        scratch_test(a_mod_stays_on_while_its_cells_are_in_the_world),
        scratch_test(a_broken_mod_comes_on_when_it_is_mended),
        scratch_test(mods_go_to_the_next_world_in_the_order_switched_on),
        scratch_test(a_mod_for_another_base_waits_for_a_world_that_it_fits),
        scratch_test(the_copy_in_a_save_gives_way_to_the_file),
        scratch_test(a_mod_is_not_laid_over_the_file_that_it_was_copied_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
