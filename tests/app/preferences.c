/* Choices of picture, and the file that remembers them. */
#include "app/settings/preferences.h"

#include "support/scratch.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

static const char PATH[] = "picture.yaml";

static talus_error problem;
static char kept[FILE_PATH_BYTES];

static RenderSettings recall(const char *text) {
    write_text(PATH, text);
    PictureChoices choices;
    preferences_read(PATH, &choices, &problem);
    return choices_apply(&choices, settings_preset(QUALITY_LOW));
}

/* A NULL value forgets the setting. */
static void change(const char *name, const char *value) {
    PictureChoices choices = {0};
    bool changed[MOST_SETTINGS] = {0};
    changed[setting_named(name) - RENDER_SETTINGS] = true;
    assert_true(!value || choices_read(&choices, name, value, NULL));
    assert_true(preferences_write(PATH, &choices, changed, kept, NULL));
}

static void assert_holds(const char *path, const char *text) {
    char found[1024] = "";
    FILE *stream = fopen(path, "rb");
    assert_non_null(stream);
    assert_true(fread(found, 1, sizeof found - 1, stream) < sizeof found - 1);
    fclose(stream);
    assert_string_equal(found, text);
}

static void every_setting_has_room_and_survives_the_file(void **state) {
    (void)state;
    PictureChoices all = {0};
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        assert_in_range(setting - RENDER_SETTINGS, 0, MOST_SETTINGS - 1);
        choices_set(&all, setting, setting->kind == SETTING_NUMBER ? 0.35f : 1);
    }
    PictureChoices read;
    assert_true(preferences_write(PATH, &all, all.chosen, kept, NULL));
    assert_true(preferences_read(PATH, &read, &problem));
    assert_memory_equal(&read, &all, sizeof all);
}

static void the_quality_undoes_no_other_choice(void **state) {
    (void)state;
    RenderSettings settings = recall("lights: off\nquality: ultra\n");
    assert_int_equal(settings.effects, settings_preset(QUALITY_ULTRA).effects & ~EFFECT_LIGHTS);
}

static void an_untidy_file_reads_like_a_clean_one(void **state) {
    (void)state;
    RenderSettings clean = recall("view: heat\nbloom: 0.5\nreduced_flashing: on\n");
    RenderSettings untidy = recall("\xEF\xBB\xBFView :  HEAT \r\n\r\nbloom: \"0.50\"\r\n"
                                   "Reduced Flashing: true\r\n");
    assert_int_equal(problem.status, TALUS_OK);
    assert_true(clean.view == VIEW_HEAT && settings_equal(&clean, &untidy));
    recall("# nothing\n\n");
    assert_int_equal(problem.status, TALUS_OK);
}

static void writing_keeps_comments_and_keys_that_it_does_not_know(void **state) {
    (void)state;
    recall("# mine\ngrain: 2\nlater:\n  keys: [a, 'B \"c\"']\nbloom: 0\n");
    assert_int_equal(problem.status, TALUS_OK);
    change("view", "xray");
    change("bloom", NULL);
    assert_holds(PATH, "# mine\nview: xray\ngrain: 2\nlater: {keys: [a, \"B \\\"c\\\"\"]}\n");
    assert_string_equal(kept, "");
    recall("blom: 0\n");
    assert_non_null(strstr(problem.message, "did you mean `bloom`?"));
}

static void a_bad_value_is_named_and_its_file_is_kept(void **state) {
    (void)state;
    static const char TEXT[] = "view: flow\nbloom: 7\ngrain: 0\n";
    RenderSettings settings = recall(TEXT);
    assert_true(settings.view == VIEW_FLOW && settings.bloom == 1 && settings.grain == 0);
    assert_non_null(strstr(problem.message, "picture.yaml:2:8: "));
    change("view", "heat");
    assert_holds(kept, TEXT);
    assert_holds(PATH, "view: heat\ngrain: 0\n");

    recall("view: [");
    assert_non_null(strstr(problem.message, "picture.yaml:"));
    change("view", "heat");
    assert_holds("picture.yaml.damaged-1", TEXT);
    assert_holds("picture.yaml.damaged-2", "view: [");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_setting_has_room_and_survives_the_file),
        scratch_test(the_quality_undoes_no_other_choice),
        scratch_test(an_untidy_file_reads_like_a_clean_one),
        scratch_test(writing_keeps_comments_and_keys_that_it_does_not_know),
        scratch_test(a_bad_value_is_named_and_its_file_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
