/* What must hold of files on every system, Windows included. */
#include "base/system.h"
#include "land/support.h"
#include "support/scratch.h"

#include <talus/replay.h>

/* No one code page has all its letters. */
#define FOREIGN "sable \xc3\xa9t\xc3\xa9 \xe7\xa0\x82 \xd0\xbf\xd0\xb5\xd1\x81\xd0\xbe\xd0\xba"

static const char PACK[] = "materials: {grit: {movement: powder, color: '#c0a060', density: 1500}}";

static void assert_opens_as(const char *path, talus_world *world) {
    talus_error error = {0};
    talus_world *opened = talus_world_open(path, OPTIONS(), &error);
    assert_string_equal(error.message, "");
    assert_same_hash(opened, world);
    talus_world_destroy(opened);
}

static void a_save_with_a_foreign_name_is_replaced_and_reopened(void **state) {
    (void)state;
    talus_world *world = world_of(PACK, 16, 16, 1);
    assert_int_equal(talus_world_save(world, FOREIGN, NULL), TALUS_OK);
    draw(world, "grit", box(2, 8, 5, 12));
    step(world, 10);
    assert_int_equal(talus_world_save(world, FOREIGN, NULL), TALUS_OK);
    assert_opens_as(FOREIGN, world);
    assert_true(tl_path_is_file(FOREIGN));
    assert_true(tl_path_same_file(FOREIGN, "./" FOREIGN));
    assert_false(tl_path_exists(FOREIGN "!"));
    talus_world_destroy(world);
}

static void a_recording_with_a_foreign_name_plays(void **state) {
    (void)state;
    talus_world *world = world_of(PACK, 16, 16, 1);
    const talus_recorder_desc desc = {sizeof desc, .path = FOREIGN};
    talus_recorder *recorder = talus_recorder_create(world, &desc, NULL);
    assert_non_null(recorder);
    draw(world, "grit", box(2, 8, 5, 12));
    step(world, 10);
    assert_int_equal(talus_recorder_finish(recorder, NULL), TALUS_OK);
    talus_world *played = NULL;
    talus_replay *replay = talus_replay_open(FOREIGN, OPTIONS(), &played, NULL);
    assert_non_null(replay);
    assert_int_equal(talus_replay_step(replay, 10, NULL), TALUS_OK);
    assert_same_hash(played, world);
    talus_replay_destroy(replay);
    talus_world_destroy(played);
    talus_world_destroy(world);
}

/* On Windows the folder has a drive and backslashes. */
static void a_scene_finds_its_pack_from_another_folder(void **state) {
    (void)state;
    char folder[FILE_PATH_BYTES / 2];
    char scene[FILE_PATH_BYTES];
    char pack[FILE_PATH_BYTES];
    make_folder(folder, sizeof folder);
    snprintf(scene, sizeof scene, "%s/scene.yaml", folder);
    snprintf(pack, sizeof pack, "%s/grit.yaml", folder);
#ifdef _WIN32
    scene[strlen(folder)] = '\\';
#endif
    assert_true(tl_path_is_absolute(scene));
    write_text(pack, PACK);
    write_text(scene, "{size: [8, 8], pack: grit.yaml}");
    talus_world *world = talus_world_open(scene, OPTIONS(), NULL);
    assert_non_null(world);
    assert_int_not_equal(talus_material_find(world, "grit"), TALUS_NO_MATERIAL);
    talus_world_destroy(world);
    remove_folder(folder);
}

static void folders_and_missing_files_are_named_as_such(void **state) {
    (void)state;
    talus_error error;
    assert_null(talus_world_open(".", OPTIONS(), &error));
    assert_mentions(error.message, "folder");
    assert_null(talus_world_open("./nothing.talus", OPTIONS(), &error));
    assert_mentions(error.message, "no such file");
    talus_world *world = world_of(PACK, 8, 8, 1);
    assert_int_equal(talus_world_save(world, ".", &error), TALUS_ERROR_FILE);
    assert_mentions(error.message, "it is a folder");
    assert_int_equal(talus_world_save(world, "nowhere/save", &error), TALUS_ERROR_FILE);
    assert_mentions(error.message, "its folder does not exist");
    talus_world_destroy(world);
}

static void a_store_is_its_worlds_alone_until_that_ends(void **state) {
    (void)state;
    talus_error error;
    talus_world *world = land_world(false, NULL);
    assert_int_equal(talus_store_create(world, FOREIGN, NULL), TALUS_OK);
    build_room(world, 8, 16);
    assert_int_equal(talus_store_commit(world, NULL, 0, NULL), TALUS_OK);
    assert_int_equal(talus_store_wait(world, NULL), TALUS_OK);
    assert_null(talus_world_open(FOREIGN, OPTIONS(), &error));
    assert_mentions(error.message, "in use");
    assert_int_equal(talus_world_save(world, FOREIGN, NULL), TALUS_ERROR_FILE);
    const uint64_t hash = talus_world_hash(world);
    talus_world_destroy(world);
    world = talus_world_open(FOREIGN, OPTIONS(), NULL);
    assert_non_null(world);
    assert_int_equal(talus_world_hash(world), hash);
    talus_world_destroy(world);
}

/* The tests' own clearing of folders knows only the code page. */
static int leave(void **state) {
    tl_system_remove(FOREIGN);
    return leave_scratch_folder(state);
}

#define path_test(test) cmocka_unit_test_setup_teardown(test, enter_scratch_folder, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        path_test(a_save_with_a_foreign_name_is_replaced_and_reopened),
        path_test(a_recording_with_a_foreign_name_plays),
        path_test(a_scene_finds_its_pack_from_another_folder),
        path_test(folders_and_missing_files_are_named_as_such),
        path_test(a_store_is_its_worlds_alone_until_that_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
