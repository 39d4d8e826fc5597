/* Naming, writing and listing saves, and the menu's maps. */
#include "app/files/listing.h"
#include "app/files/maps.h"
#include "app/files/names.h"
#include "app/files/parcel.h"
#include "base/describe.h"
#include "image/still.h"
#include "support/scratch.h"
#include "worlds.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <utime.h>

static char folder[256], path[FILE_PATH_BYTES];
static Parcel parcel;
static talus_error error;

static void begin(void) {
    make_folder(folder, sizeof folder - 1);
    memcpy(folder + strlen(folder), "/", 2);
}

static const char *in_folder(const char *name) {
    static char joined[FILE_PATH_BYTES];
    tl_path_beside(folder, name, joined);
    return joined;
}

static void pack(talus_world *world, const char *name) {
    talus_snapshot_destroy(parcel.snapshot);
    parcel = (Parcel){.snapshot = world ? talus_snapshot_take(world, NULL) : NULL};
    tl_path_beside(folder, name, parcel.path);
}

static void a_world_is_named_after_its_source(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"dam", "dam"}, {"../a.b/my dam.v2.yaml", "my dam.v2"}, {"/x/.hidden", ".hidden"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        char name[NAME_BYTES];
        world_name(cases[index][0], name);
        assert_string_equal(name, cases[index][1]);
    }
}

static void no_name_is_given_twice_and_nothing_is_replaced(void **state) {
    (void)state;
    begin();
    write_text(in_folder("dam-001.talus"), "precious");
    assert_true(name_claim(folder, "dam", ".talus", path, NULL));
    assert_string_equal(path, in_folder("dam-002.talus"));
    assert_true(name_claim(folder, "dam-002", ".talus", path, NULL));
    assert_string_equal(path, in_folder("dam-003.talus"));
    assert_true(name_copy(in_folder("dam-001.talus"), folder, ".talus", path, NULL));
    assert_string_equal(path, in_folder("dam-001.talus"));

    char elsewhere[256];
    char other[FILE_PATH_BYTES];
    make_folder(elsewhere, sizeof elsewhere);
    snprintf(other, sizeof other, "%s/dam-001.talus", elsewhere);
    write_text(other, "PRECIOUS");
    assert_true(name_copy(other, folder, ".talus", path, NULL));
    assert_string_equal(path, in_folder("dam-004.talus"));
    assert_true(name_retire(path, ".removed", NULL));
    assert_true(!tl_path_exists(path) && tl_path_exists(in_folder("dam-001.removed")));
    remove_folder(elsewhere);
    remove_folder(folder);
    assert_false(name_claim(folder, "dam", ".talus", path, &error));
    assert_string_equal(error.message + strlen(folder),
                        "dam-001.talus: cannot save: No such file or directory");
}

static void a_save_holds_its_moment_its_camera_and_its_thumbnail(void **state) {
    (void)state;
    begin();
    const int32_t size[3] = {32, 32, 32};
    const Camera fresh = camera_make(size, size, (Rect){0, 0, 400, 300});
    talus_world *world = make_world(32, 32, 32);
    fill(world, "grit", (talus_region){{4, 20, 4}, {8, 8, 8}});
    uint64_t hash = talus_world_hash(world);
    pack(world, "a.talus");
    parcel.outlook = (Outlook){fresh, 17.5f, -2, {"rain.lua\n"}};
    camera_look(&parcel.outlook.camera, (Point){90, -200});
    parcel.has_thumbnail = true;
    parcel.thumbnail[1][2][0] = 200;
    talus_world_step(world, 40, NULL);
    talus_world_destroy(world);
    assert_true(parcel_write(&parcel, NULL));

    world = talus_world_open(parcel.path, NULL, NULL);
    assert_int_equal(talus_world_hash(world), hash);
    Outlook outlook = {.camera = fresh};
    assert_true(parcel_read_outlook(parcel.path, &outlook) && outlook.hour == 17.5f &&
                outlook.doublings == -2);
    assert_string_equal(outlook.scripts.text, "rain.lua\n");
    assert_true(glms_vec3_distance(camera_pose(&outlook.camera).eye,
                                   camera_pose(&parcel.outlook.camera).eye) < 0.01f);
    assert_true(outlook.camera.pitch == parcel.outlook.camera.pitch && outlook.camera.pitch < 0);
    talus_save_info info;
    uint8_t *thumbnail = NULL;
    assert_true(parcel_read_label(parcel.path, &info, &thumbnail, NULL) && info.size[2] == 32);
    assert_int_equal(thumbnail[(size_t)(SLOT_WIDTH + 2) * 4], 200);
    free(thumbnail);

    const talus_note nonsense[] = {
        {"camera", "nan 1 1 1 1 1", 13}, {"speed", "-4", 2}, {"thumbnail", "\x89PNG", 4}};
    talus_world_save_with(world, parcel.path, nonsense, 3, NULL);
    outlook = (Outlook){.camera = fresh};
    assert_true(parcel_read_outlook(parcel.path, &outlook) && !outlook.camera.moved &&
                !outlook.doublings);
    assert_true(parcel_read_label(parcel.path, &info, &thumbnail, NULL) && !thumbnail);
    talus_world_destroy(world);
    pack(NULL, "");
    remove_folder(folder);
}

static void a_full_disk_leaves_the_old_save_whole_and_no_stub(void **state) {
    (void)state;
    begin();
    talus_world *world = make_world(64, 64, 1);
    uint64_t hash = talus_world_hash(world);
    pack(world, "old.talus");
    assert_true(parcel_write(&parcel, NULL));
    fill(world, "grit", whole(world));
    pack(world, "old.talus");

    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){300, limit.rlim_max});
    bool replaced = parcel_write(&parcel, &error);
    parcel.is_new = name_claim(folder, "new", ".talus", parcel.path, NULL);
    bool added = parcel_write(&parcel, NULL);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_true(!replaced && !added && strstr(error.message, "old.talus"));
    talus_world_destroy(world);
    world = talus_world_open(in_folder("old.talus"), NULL, NULL);
    assert_int_equal(talus_world_hash(world), hash);
    assert_true(parcel.is_new && !tl_path_exists(parcel.path));
    talus_world_destroy(world);
    pack(NULL, "");
    remove_folder(folder);
}

static void pruning_keeps_the_newest_the_only_one_of_a_world_and_the_damaged(void **state) {
    (void)state;
    begin();
    talus_world *world = make_world(8, 8, 1);
    for (time_t age = 1; age <= KEPT_AUTOSAVES + 2; age++) {
        name_claim(folder, "w", ".talus", path, NULL);
        talus_world_save(world, path, NULL);
        utime(path, &(struct utimbuf){1000 - age, 1000 - age});
    }
    talus_world_save(world, in_folder("castle-001.talus"), NULL);
    utime(in_folder("castle-001.talus"), &(struct utimbuf){2, 2});
    static const char *const OLD[] = {"broken.talus", ".talus-1-0.tmp"};
    for (int index = 0; index < 2; index++) {
        write_text(in_folder(OLD[index]), "not a save");
        utime(in_folder(OLD[index]), &(struct utimbuf){1, 1});
    }
    write_text(in_folder(".talus-2-0.tmp"), "being written");
    autosaves_prune(folder);
    Listing listing = {0};
    listing_add_saves(&listing, folder, true);
    assert_int_equal(listing.count, KEPT_AUTOSAVES + 1);
    assert_string_equal(listing.items[0].name, "w-001.talus");
    assert_string_equal(listing.items[KEPT_AUTOSAVES - 1].name, "castle-001.talus");
    assert_string_equal(listing.items[KEPT_AUTOSAVES].name, "broken.talus");
    assert_true(!tl_path_exists(in_folder(OLD[1])) && tl_path_exists(in_folder(".talus-2-0.tmp")));
    listing_release(&listing);
    talus_world_destroy(world);
    remove_folder(folder);
}

static void the_menu_has_every_scene_with_its_size_and_a_picture(void **state) {
    (void)state;
    static Maps maps;
    assert_true(maps_read(&maps, NULL));
    assert_true(talus_scene_name(maps.count - 1) && !talus_scene_name(maps.count));
    for (int32_t index = 0; index < maps.count; index++) {
        const Map *map = maps_find(&maps, talus_scene_name(index));
        assert_true(map && map->preview && map->title[0] && map->about[0]);
        talus_world *world = talus_world_open(map->scene, NULL, NULL);
        talus_world_info info = describe_world(world);
        assert_memory_equal(map->size, info.size, sizeof map->size);
        assert_int_equal(map->is_endless, info.is_streamed != 0);
        talus_world_destroy(world);
        uint8_t *rgba =
            decode_own_jpeg(map->preview->bytes, map->preview->size, SLOT_WIDTH, SLOT_HEIGHT);
        assert_non_null(rgba);
        free(rgba);
    }
    tl_arena_release(&maps.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_is_named_after_its_source),
        cmocka_unit_test(no_name_is_given_twice_and_nothing_is_replaced),
        cmocka_unit_test(a_save_holds_its_moment_its_camera_and_its_thumbnail),
        cmocka_unit_test(a_full_disk_leaves_the_old_save_whole_and_no_stub),
        cmocka_unit_test(pruning_keeps_the_newest_the_only_one_of_a_world_and_the_damaged),
        cmocka_unit_test(the_menu_has_every_scene_with_its_size_and_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
