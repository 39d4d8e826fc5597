/* What the status line says of a cell. */
#include "app/views/readout.h"
#include "worlds.h"

#include <string.h>

static talus_world *open_scene(const char *scene) {
    talus_options options = {.struct_size = sizeof options, .threads = 1};
    talus_error error;
    talus_world *world = talus_world_load(scene, strlen(scene), "scene", &options, &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    return world;
}

static Readout read_at(const talus_world *world, int32_t x, int32_t y, int32_t z) {
    Readout readout;
    assert_true(readout_make(world, (int32_t[]){x, y, z}, UNIT_CELSIUS, &readout));
    return readout;
}

static void a_plain_cell_gives_its_temperature_and_place(void **state) {
    (void)state;
    talus_world *flat = make_world(8, 8, 1);
    assert_string_equal(read_at(flat, 1, 2, 0).name, "Empty");
    assert_string_equal(read_at(flat, 1, 2, 0).details, "20 \u00b0C  \u00b7  0 bar  \u00b7  1, 2");
    Readout outside;
    assert_false(readout_make(flat, (int32_t[]){8, 0, 0}, UNIT_CELSIUS, &outside));
    Readout other;
    readout_make(flat, (int32_t[]){1, 2, 0}, UNIT_FAHRENHEIT, &other);
    assert_string_equal(other.details, "68 \u00b0F  \u00b7  0 bar  \u00b7  1, 2");
    readout_make(flat, (int32_t[]){1, 2, 0}, UNIT_KELVIN, &other);
    assert_string_equal(other.details, "293 K  \u00b7  0 bar  \u00b7  1, 2");
    talus_world_destroy(flat);
    talus_world *deep = make_world(8, 8, 8);
    assert_string_equal(read_at(deep, 1, 2, 3).details,
                        "20 \u00b0C  \u00b7  0 bar  \u00b7  1, 2, 3");
    talus_world_destroy(deep);
}

static void an_origin_follows_the_name(void **state) {
    (void)state;
    talus_world *world = open_scene("size: [8, 8]\n"
                                    "draw:\n"
                                    "- {box: [[0, 0], [0, 0]], material: lava, origin: glass}\n"
                                    "- {box: [[1, 0], [1, 0]], material: clone, origin: water}\n"
                                    "- {box: [[2, 0], [2, 0]], material: lava}\n");
    assert_string_equal(read_at(world, 0, 0, 0).name, "Lava (Glass)");
    assert_string_equal(read_at(world, 1, 0, 0).name, "Clone (Water)");
    assert_string_equal(read_at(world, 2, 0, 0).name, "Lava");
    talus_world_destroy(world);
}

static void pressure_shows_where_there_is_some(void **state) {
    (void)state;
    talus_world *world =
        open_scene("size: [8, 8]\n"
                   "draw:\n"
                   "- {box: [[0, 0], [2, 2]], material: wall}\n"
                   "- {box: [[1, 1], [1, 1]], material: steam, temperature: 300}\n");
    assert_int_equal(talus_world_step(world, TALUS_STEPS_PER_SECOND / 4, NULL), TALUS_OK);
    assert_null(strstr(read_at(world, 1, 1, 0).measures, " 0 bar"));
    assert_non_null(strstr(read_at(world, 6, 6, 0).measures, " 0 bar"));
    assert_string_equal(pressure_text(-0.04).text, "0 bar");
    assert_string_equal(pressure_text(-0.5).text, "-0.5 bar");
    assert_string_equal(pressure_text(12.4).text, "12 bar");
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_cell_gives_its_temperature_and_place),
        cmocka_unit_test(an_origin_follows_the_name),
        cmocka_unit_test(pressure_shows_where_there_is_some),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
