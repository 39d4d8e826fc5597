/* What the sandbox's own files of a set mean. */
#include "app/building/contacts.h"
#include "app/console/recall.h"
#include "app/files/parcel.h"
#include "app/settings/habits.h"
#include "app/settings/preferences.h"
#include "app/settings/sheet.h"
#include "formats/sets.h"

#include <stdlib.h>

static bool is_habit(const char *key) {
    for (int habit = 0; habit < HABIT_COUNT; habit++) {
        if (strcmp(HABITS[habit].key, key) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_picture_setting(const char *key) {
    return setting_named(key) != NULL;
}

/* The sandbox passes over a key that it does not know, so a setting would be lost in silence. */
static void assert_keys_are_known(const char *path, bool (*is_known)(const char *key), int least) {
    Sheet sheet;
    sheet_open(&sheet, path, "a map");
    for (const Node *entry = sheet.first; entry; entry = entry->next, least--) {
        if (!is_known(entry->key->text)) {
            fail_msg("%s: `%s` is no longer a setting", path, entry->key->text);
        }
    }
    assert_true(least <= 0);
    SURE(sheet_close(&sheet, &error));
}

static void read_interface(void) {
    static Habits habits;
    assert_keys_are_known("interface.yaml", is_habit, 33);
    SURE(habits_read("interface.yaml", &habits, &error));
    assert_int_equal(habits_unit(&habits), UNIT_FAHRENHEIT);
    assert_true(habit_is_on(&habits, HABIT_MUTE) && !habit_is_on(&habits, HABIT_SHAKE));
    assert_float_equal(habits.values[HABIT_FIELD_OF_VIEW], 30, 0);
    assert_string_equal(chord_text(habits.keymap.chosen[ACTION_PAUSE]).text, "Ctrl+F9");
    assert_true(favourites_hold(&habits.favourites, "syrup"));
    assert_string_equal(habits.tunings.items[0].name, "glow");
    assert_float_equal(habits.tunings.items[0].value, 0.75, 0);
    assert_string_equal(habits.name, "Zo\u00eb");
    assert_string_equal(habits.relay, "wss://relay.example/");
}

static void assert_chosen(const PictureChoices *choices, const char *name, const char *text) {
    const RenderSetting *setting = setting_named(name);
    assert_true(setting && choices->chosen[setting - RENDER_SETTINGS]);
    assert_string_equal(setting_text(setting, choices->values[setting - RENDER_SETTINGS]).text,
                        text);
}

static void read_picture(void) {
    PictureChoices choices = {0};
    assert_keys_are_known("picture.yaml", is_picture_setting, 40);
    SURE(preferences_read("picture.yaml", &choices, &error));
    assert_chosen(&choices, "quality", "medium");
    assert_chosen(&choices, "bloom", "0.5");
    assert_chosen(&choices, "lights", "off");
}

static void read_models_and_history(void) {
    static Contacts contacts;
    SURE(contacts_read(&contacts, "models.yaml", &error));
    const Provider *provider = &contacts.providers[contacts.chosen];
    assert_string_equal(provider->name, "ollama");
    assert_string_equal(provider->url, "http://models.example/v1");
    assert_string_equal(provider->model, "tiny");

    Recall recall = {.path = "history.txt"};
    SURE(recall_read(&recall, &error));
    assert_int_equal(recall.count, 2);
    assert_string_equal(recall.commands[0], "print(1)");
    assert_string_equal(recall.commands[1], "do\n  x = 2\nend");
    recall_release(&recall);
}

static void read_notes(void) {
    const int32_t size[3] = {128, 64, 1};
    Outlook outlook = {.camera = camera_make(size, size, (Rect){0, 0, 640, 480})};
    assert_true(parcel_read_outlook("sandbox.talus", &outlook));
    assert_true(outlook.hour == 18.5f && outlook.doublings == -1);
    assert_true(outlook.camera.target.x == 50 && outlook.camera.target.y == 30);
    assert_float_equal(outlook.camera.span, 40, 0);
    assert_non_null(strstr(outlook.scripts.text, "script.lua"));
    talus_save_info info;
    uint8_t *thumbnail = NULL;
    SURE(parcel_read_label("sandbox.talus", &info, &thumbnail, &error));
    assert_true(info.size[0] == 128 && thumbnail && thumbnail[0] == 200);
    free(thumbnail);
}

void read_sandbox_files(void) {
    read_interface();
    read_picture();
    read_models_and_history();
    read_notes();
}
