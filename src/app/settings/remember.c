#include "app/sandbox.h"

#include <stdlib.h>
#include <string.h>

/* After the last change, so that a dragged slider is written once. */
static const double WRITE_DELAY_SECONDS = 0.5;

static const char PICTURE_FILE[] = "picture.yaml";
static const char HABITS_FILE[] = "interface.yaml";
static const char UNREAD[] = "Some settings were not read. ";

static bool find_file(Sandbox *sandbox, const char *name, char path[FILE_PATH_BYTES],
                      talus_error *error) {
    const char *folder = platform_folder(sandbox->platform, "settings", error);
    if (folder && !tl_path_beside(folder, name, path)) {
        tl_fail(error, TALUS_ERROR_FILE, "%.500s: this path is too long", folder);
        return false;
    }
    return folder != NULL;
}

void settings_recall(Sandbox *sandbox) {
    Remembered *remembered = &sandbox->remembered;
    char path[FILE_PATH_BYTES];
    talus_error problem;
    if (find_file(sandbox, PICTURE_FILE, path, NULL) &&
        !preferences_read(path, &remembered->choices, &problem)) {
        sandbox_tell(sandbox, true, UNREAD, problem.message);
    }
    sandbox->usual = settings_preset(sandbox->is_software ? QUALITY_LOW : QUALITY_HIGH);
    sandbox->settings = picture_chosen(sandbox);
    habits_reset(&sandbox->habits);
    if (find_file(sandbox, HABITS_FILE, path, NULL) &&
        !habits_read(path, &sandbox->habits, &problem)) {
        sandbox_tell(sandbox, true, UNREAD, problem.message);
    }
    sandbox->palette.favourites = &sandbox->habits.favourites;
    platform_magnify(sandbox->platform, habits_magnification(&sandbox->habits));
}

void habit_changed(Sandbox *sandbox, Habit habit) {
    sandbox->remembered.changed_habits[habit] = true;
    sandbox->remembered.write_time = platform_time() + WRITE_DELAY_SECONDS;
}

void habit_set(Sandbox *sandbox, Habit habit, float value) {
    sandbox->habits.values[habit] = value;
    habit_changed(sandbox, habit);
    platform_magnify(sandbox->platform, habits_magnification(&sandbox->habits));
    sandbox->saving.autosave_time = habit == HABIT_AUTOSAVE ? 0 : sandbox->saving.autosave_time;
}

/* A save brings its own, for as long as it is open. */
RenderSettings picture_chosen(const Sandbox *sandbox) {
    RenderSettings remembered = choices_apply(&sandbox->remembered.choices, sandbox->usual);
    return choices_apply(&sandbox->host->choices, remembered);
}

static void forget(Remembered *remembered, const RenderSetting *setting) {
    remembered->choices.chosen[setting - RENDER_SETTINGS] = false;
    remembered->changed[setting - RENDER_SETTINGS] = true;
    remembered->write_time = platform_time() + WRITE_DELAY_SECONDS;
}

void picture_set(Sandbox *sandbox, const RenderSetting *setting, float value) {
    Remembered *remembered = &sandbox->remembered;
    setting_set(setting, &sandbox->settings, value);
    forget(remembered, setting);
    if (setting == setting_named("quality")) {
        for (const RenderSetting *other = RENDER_SETTINGS; other->name; other++) {
            if (setting_is_effect(other)) {
                forget(remembered, other);
            }
        }
    }
    RenderSettings without = choices_apply(&remembered->choices, sandbox->usual);
    if (setting_value(setting, &without) != value) {
        choices_set(&remembered->choices, setting, value);
    }
}

void picture_set_view(Sandbox *sandbox, int32_t view) {
    picture_set(sandbox, setting_named("view"), (float)view);
}

bool picture_shows_decoration(const Sandbox *sandbox) {
    return sandbox->settings.effects & EFFECT_DECORATION;
}

void picture_toggle_decoration(Sandbox *sandbox) {
    picture_set(sandbox, setting_named("decoration"), picture_shows_decoration(sandbox) ? 0 : 1);
}

void picture_reset(Sandbox *sandbox) {
    sandbox->settings = sandbox->usual;
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        forget(&sandbox->remembered, setting);
    }
}

bool settings_adopt(Sandbox *sandbox, const char *path, talus_error *error) {
    PictureChoices choices = {0};
    Habits *habits = malloc(sizeof *habits);
    if (!habits) {
        tl_fail_memory(error);
        return false;
    }
    *habits = sandbox->habits;
    bool is_read = preferences_read(path, &choices, error) && habits_amend(path, habits, error);
    for (const RenderSetting *setting = RENDER_SETTINGS; is_read && setting->name; setting++) {
        if (choices.chosen[setting - RENDER_SETTINGS]) {
            picture_set(sandbox, setting, choices.values[setting - RENDER_SETTINGS]);
        }
    }
    for (int habit = 0; is_read && habit < HABIT_NUMBERS; habit++) {
        if (habits->values[habit] != sandbox->habits.values[habit]) {
            habit_set(sandbox, (Habit)habit, habits->values[habit]);
        }
    }
    free(habits);
    return is_read;
}

static bool write_picture(Sandbox *sandbox, const char *path, char *kept, talus_error *error) {
    return preferences_write(path, &sandbox->remembered.choices, sandbox->remembered.changed, kept,
                             error);
}

static bool write_habits(Sandbox *sandbox, const char *path, char *kept, talus_error *error) {
    return habits_write(path, &sandbox->habits, sandbox->remembered.changed_habits, kept, error);
}

static void remember(Sandbox *sandbox, const char *name, bool *changed, size_t count,
                     bool (*write)(Sandbox *, const char *, char *, talus_error *)) {
    char path[FILE_PATH_BYTES];
    char kept[FILE_PATH_BYTES];
    talus_error error;
    if (!memchr(changed, true, count)) {
        return;
    }
    if (!find_file(sandbox, name, path, &error) || !write(sandbox, path, kept, &error)) {
        sandbox_tell(sandbox, true, "The settings were not saved. ", error.message);
        return;
    }
    memset(changed, false, count);
    if (kept[0]) {
        sandbox_tell(sandbox, true, "The old settings had a mistake, and are kept as ", kept);
    }
}

void settings_remember(Sandbox *sandbox) {
    Remembered *remembered = &sandbox->remembered;
    if (remembered->write_time > 0 &&
        (sandbox->quit || platform_time() >= remembered->write_time)) {
        remembered->write_time = 0;
        remember(sandbox, PICTURE_FILE, remembered->changed, MOST_SETTINGS, write_picture);
        remember(sandbox, HABITS_FILE, remembered->changed_habits, HABIT_COUNT, write_habits);
    }
}
