/* The console, a script's handlers and constructions, in the real window. */
#include "app/files/parcel.h"
#include "author/mock.h"
#include "player.h"

#include <string.h>

static const int32_t SIZE[3] = {160, 100, 1};

static void a_player_types_runs_a_script_and_builds(void **state) {
    (void)state;
    play("size: [160, 100]", SIZE);
    xdotool("key space grave type tpt.create(1,1,'brick')");
    xdotool("key Return");
    assert_int_equal(count_saved("brick"), 1);

    desktop_drop("guard.lua", "event.register(event.mousedown, function(x, y)\n"
                              "  if x < 80 then tpt.create(x, y, 'brick') return false end\n"
                              "end)\n"
                              "event.register(event.beforesim, function() end)\n");
    xdotool("key grave");
    point_at(cell_2d(40, 20), "click 1");
    const talus_world *world = desktop_save();
    assert_int_equal(count_in(world, "brick", (talus_region){{40, 20, 0}, {1, 1, 1}}), 1);
    assert_int_equal(count_in(world, "grit", whole(world)), 0);
    Outlook outlook = {.camera = camera};
    parcel_read_outlook(desktop_last_save(), &outlook);
    assert_string_equal(outlook.scripts.text, "guard.lua\n");

    desktop_drop("post.lua", "box(0, 0, 0, 1, size - 1, 0, 'brick')");
    xdotool("key h bracketright");
    point_at(cell_2d(120, 6), "click 1");
    assert_int_equal(count_saved("brick"), 2 + 2 * 6);
    xdotool("key ctrl+z ctrl+z");
    assert_int_equal(count_saved("brick"), 1);
    desktop_quit();
}

static void a_model_writes_what_the_form_describes(void **state) {
    (void)state;
    static Mock mock;
    static const Reply REPLIES[] = {{.says = FENCED("box(0, 0, 0, 2, 2, 0, 'brick')\n")}, {0}};
    char settings[256];
    forget_providers();
    mock_start(&mock, REPLIES);
    snprintf(settings, sizeof settings, "provider: ollama\nollama: {address: '%s'}\n", mock.url);
    desktop_write("talus/settings/models.yaml", settings);
    play("size: [160, 100]", SIZE);
    xdotool("key space shift+h type plinth");
    xdotool("key Tab Tab type mock-1");
    xdotool("key Tab type " MOCK_KEY);
    xdotool("key Return");
    AWAIT(desktop_file_has("talus/constructions/model-001.lua", "'brick'"));
    point_at(cell_2d(80, 50), "click 1");
    assert_int_equal(count_saved("brick"), 9);
    desktop_quit();

    mock_stop(&mock);
    assert_non_null(strstr(mock.bodies[0], "plinth"));
    assert_non_null(strstr(mock.heads[0], MOCK_KEY));
    mock_release(&mock);
    assert_true(desktop_file_has("talus/settings/models.yaml", "mock-1"));
    assert_false(desktop_file_has("talus/settings/models.yaml", MOCK_KEY));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_player_types_runs_a_script_and_builds, desktop_tidy),
        cmocka_unit_test_teardown(a_model_writes_what_the_form_describes, desktop_tidy),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
