/* Changing the settings, and remembering them for the next run. */
#include "app/sandbox.h"

#include <string.h>

/* After the last change, so that a dragged slider is written once. */
static const double WRITE_DELAY_SECONDS = 0.5;

static const char PICTURE_FILE[] = "picture.yaml";
static const char HABITS_FILE[] = "interface.yaml";

static bool find_file(Sandbox *sandbox, const char *name, char path[FILE_PATH_BYTES],
                      talus_error *error) {
    const char *folder = platform_folder(sandbox->platform, "settings", error);
    if (folder && !tl_path_beside(folder, name, path)) {
        tl_fail(error, TALUS_ERROR_FILE, "%.500s: this path is too long", folder);
        return false;
    }
    return folder != NULL;
}

/* The terminal keeps it after the notice has gone, or if the window is closing. */
static void tell(Sandbox *sandbox, const char *words, const char *subject) {
    sandbox_notify(sandbox, true, "%s %s", words, subject);
    fprintf(stderr, "%s\n", sandbox->notice.text);
}

void picture_recall(Sandbox *sandbox) {
    Remembered *remembered = &sandbox->remembered;
    char path[FILE_PATH_BYTES];
    talus_error problem;
    if (find_file(sandbox, PICTURE_FILE, path, NULL) &&
        !preferences_read(path, &remembered->choices, &problem)) {
        tell(sandbox, "Some settings were not read.", problem.message);
    }
    sandbox->usual = settings_preset(sandbox->is_software ? QUALITY_LOW : QUALITY_HIGH);
    sandbox->settings =
        choices_apply(&sandbox->host->choices, choices_apply(&remembered->choices, sandbox->usual));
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

void picture_remember(Sandbox *sandbox) {
    Remembered *remembered = &sandbox->remembered;
    if (remembered->write_time == 0 ||
        (!sandbox->quit && platform_time() < remembered->write_time)) {
        return;
    }
    remembered->write_time = 0;
    char path[FILE_PATH_BYTES];
    char kept[FILE_PATH_BYTES];
    talus_error error;
    if (!find_file(sandbox, PICTURE_FILE, path, &error) ||
        !preferences_write(path, &remembered->choices, remembered->changed, kept, &error)) {
        tell(sandbox, "The settings were not saved.", error.message);
        return;
    }
    memset(remembered->changed, 0, sizeof remembered->changed);
    if (kept[0]) {
        tell(sandbox, "The old settings had a mistake, and are kept as", kept);
    }
}

void habits_recall(Sandbox *sandbox) {
    char path[FILE_PATH_BYTES];
    talus_error problem;
    if (find_file(sandbox, HABITS_FILE, path, NULL) &&
        !habits_read(path, &sandbox->habits, &problem)) {
        tell(sandbox, "Some settings were not read.", problem.message);
    }
    sandbox->palette.favourites = &sandbox->habits.favourites;
    palette_build(&sandbox->palette, *sandbox->world);
}

void habits_remember(Sandbox *sandbox, Habit changed) {
    char path[FILE_PATH_BYTES];
    char kept[FILE_PATH_BYTES];
    talus_error error;
    if (!find_file(sandbox, HABITS_FILE, path, &error) ||
        !habits_write(path, &sandbox->habits, changed, kept, &error)) {
        tell(sandbox, "The settings were not saved.", error.message);
    } else if (kept[0]) {
        tell(sandbox, "The old settings had a mistake, and are kept as", kept);
    }
}
