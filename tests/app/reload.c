/* Reloading packs as editors save them, on a clock of the test's own. */
#include "app/modding/reload.h"
#include "support/scratch.h"
#include "worlds.h"

#include <string.h>

#define CLAY(density) "  clay: {movement: powder, color: '#a64', density: " #density "}\n"
#define SLIP "  slip: {movement: liquid, color: '#a86'}\n"

static Reloader reloader;
static talus_world *world;
static double now;

static void open_pack(const char *path) {
    world = make_world_of(path, NULL);
    reloader.count = 0;
    reloader_follow(&reloader, world);
}

static int reloads_in(int tenths) {
    int reloads = 0;
    for (int tenth = 0; tenth < tenths; tenth++) {
        now += 0.1;
        if (reloader_poll(&reloader, world, now)) {
            reloader_follow(&reloader, world);
            reloads++;
        }
    }
    return reloads;
}

static int density_of_clay(void) {
    talus_material_info info = {.struct_size = sizeof info};
    talus_material_describe(world, talus_material_find(world, "clay"), &info, NULL);
    return (int)info.density;
}

static void each_way_of_saving_reloads_once(void **state) {
    (void)state;
    write_text("pack.yaml", "materials:\n" CLAY(100));
    open_pack("pack.yaml");
    assert_int_equal(reloads_in(30), 0);

    write_text("pack.yaml", "materials:\n" CLAY(2000));
    assert_int_equal(reloads_in(30), 1);
    assert_int_equal(density_of_clay(), 2000);

    write_text("draft", "materials:\n" CLAY(3000));
    assert_int_equal(rename("draft", "pack.yaml"), 0);
    assert_int_equal(reloads_in(30), 1);
    assert_int_equal(density_of_clay(), 3000);

    /* Moved to a backup, made afresh, and written in two parts. */
    assert_int_equal(rename("pack.yaml", "pack.yaml~"), 0);
    assert_int_equal(reloads_in(8), 0);
    write_text("pack.yaml", "");
    assert_int_equal(reloads_in(8), 0);
    write_text("pack.yaml", "materials:\n  clay: {move");
    assert_int_equal(reloads_in(1), 0);
    assert_null(reloader_broken(&reloader));
    write_text("pack.yaml", "materials:\n" CLAY(4000));
    assert_int_equal(reloads_in(30), 1);
    assert_int_equal(density_of_clay(), 4000);
    talus_world_destroy(world);
}

static void a_broken_edit_keeps_the_old_pack_until_it_is_mended(void **state) {
    (void)state;
    write_text("pack.yaml", "materials:\n" CLAY(100));
    open_pack("pack.yaml");
    write_text("pack.yaml", "materials:\n" CLAY(200) "  slip: {movement: liqid, color: '#fff'}\n");
    assert_int_equal(reloads_in(100), 0);
    assert_non_null(strstr(reloader_broken(&reloader)->problem.message, "pack.yaml:3:"));
    assert_int_equal(density_of_clay(), 100);

    assert_int_equal(remove("pack.yaml"), 0);
    assert_int_equal(reloads_in(30), 0);
    assert_int_equal(reloader_broken(&reloader)->problem.status, TALUS_ERROR_FILE);

    write_text("pack.yaml", "materials:\n" CLAY(300));
    assert_int_equal(reloads_in(5), 1);
    assert_null(reloader_broken(&reloader));
    assert_int_equal(density_of_clay(), 300);
    talus_world_destroy(world);
}

static void a_material_can_go_once_its_cells_have(void **state) {
    (void)state;
    write_text("pack.yaml", "materials:\n" CLAY(100) SLIP);
    open_pack("pack.yaml");
    fill(world, "slip", whole(world));
    write_text("pack.yaml", "materials:\n" CLAY(200));
    assert_int_equal(reloads_in(50), 0);
    assert_non_null(strstr(reloader_broken(&reloader)->problem.message, "slip"));
    fill(world, "empty", whole(world));
    assert_int_equal(reloads_in(50), 1);
    assert_null(reloader_broken(&reloader));
    talus_world_destroy(world);
}

static void a_base_that_an_edit_brings_in_is_watched_too(void **state) {
    (void)state;
    write_text("base.yaml", "materials:\n" CLAY(100));
    write_text("pack.yaml", "materials:\n" SLIP);
    open_pack("pack.yaml");
    write_text("pack.yaml", "extends: base.yaml\nmaterials:\n" SLIP);
    assert_int_equal(reloads_in(5), 1);
    write_text("base.yaml", "materials:\n" CLAY(2000));
    assert_int_equal(reloads_in(5), 1);
    assert_int_equal(density_of_clay(), 2000);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_way_of_saving_reloads_once),
        scratch_test(a_broken_edit_keeps_the_old_pack_until_it_is_mended),
        scratch_test(a_material_can_go_once_its_cells_have),
        scratch_test(a_base_that_an_edit_brings_in_is_watched_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
