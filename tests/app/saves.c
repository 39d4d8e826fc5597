/* The names of saves. */
#include "app/saves.h"
#include "support/scratch.h"
#include "worlds.h"

#include <string.h>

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

static void a_save_takes_the_first_free_name(void **state) {
    (void)state;
    char folder[256];
    char prefix[300];
    char path[FILE_PATH_BYTES];
    char other[FILE_PATH_BYTES];
    make_folder(folder, sizeof folder);
    snprintf(prefix, sizeof prefix, "%s/", folder);
    snprintf(other, sizeof other, "%sdam-001.talus", prefix);
    write_text(other, "precious");
    talus_world *world = make_world(8, 8, 1);
    assert_true(save_new(world, prefix, "dam", path, NULL));
    assert_string_equal(path + strlen(prefix), "dam-002.talus");
    assert_true(save_new(world, prefix, "dam-002", path, NULL));
    assert_string_equal(path + strlen(prefix), "dam-003.talus");

    FileBytes kept;
    Allocator allocator = {0};
    assert_int_equal(tl_file_read(&allocator, other, 100, &kept, NULL), TALUS_OK);
    assert_string_equal(kept.bytes, "precious");
    tl_release(&allocator, kept.bytes);

    remove_folder(folder);
    talus_error error;
    assert_false(save_new(world, prefix, "dam", path, &error));
    assert_int_equal(error.status, TALUS_ERROR_FILE);
    assert_string_equal(error.message + strlen(prefix),
                        "dam-001.talus: cannot save: No such file or directory");
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_is_named_after_its_source),
        cmocka_unit_test(a_save_takes_the_first_free_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
