/* The tabs of the settings that are made from the table of habits. */
#include "app/views/drawers/drawers.h"

enum { KEY_ROW_HEIGHT = 26 }; /* points */

/* Quality is in steps from what suits the machine. */
static const struct {
    const char *name;
    int32_t quality;
    float frame_limit, rewind_memory, background_pause;
} PRESETS[] = {
    {"Frugal", -QUALITY_ULTRA, 2, 64, 1}, {"Balanced", 0, 0, 256, 0}, {"Lavish", 1, 0, 1024, 0}};

enum { PRESET_COUNT = TL_COUNT(PRESETS) };

bool words_row_show(Column *column, FormLabel label, const char *const *words, int32_t *chosen) {
    SettingText texts[MOST_FORM_CHOICES];
    const char *choices[MOST_FORM_CHOICES];
    int32_t count = 0;
    for (; count < MOST_FORM_CHOICES && words[count]; count++) {
        texts[count] = word_label(words[count]);
        choices[count] = texts[count].text;
    }
    return form_choice(column, label, choices, count, chosen);
}

static FormLabel label_of(Habit habit) {
    return (FormLabel){HABITS[habit].name, HABITS[habit].help, false};
}

static void show_number(Sandbox *sandbox, Column *column, Habit habit) {
    const HabitInfo *info = &HABITS[habit];
    float value = sandbox->habits.values[habit];
    float width = info->most - info->least;
    float share = (value - info->least) / width;
    char reading[LABEL_BYTES];
    if (info->unit) {
        snprintf(reading, sizeof reading, "%g %s", (double)value, info->unit);
    } else {
        snprintf(reading, sizeof reading, "%.0f%%", 100.0 * value);
    }
    if (form_slider(column, label_of(habit), value == 0 ? "Off" : reading,
                    HABIT_SLIDERS + (int32_t)habit, (info->usual - info->least) / width, &share)) {
        float steps = roundf((info->least + share * width - info->usual) / info->step);
        habit_set(sandbox, habit,
                  glm_clamp(roundf(100 * (info->usual + steps * info->step)) / 100, info->least,
                            info->most));
    }
}

static void show_habits(Sandbox *sandbox, Column *column, Habit first, Habit last) {
    for (Habit habit = first; habit <= last; habit++) {
        int32_t chosen = (int32_t)sandbox->habits.values[habit];
        if (HABITS[habit].step > 0) {
            show_number(sandbox, column, habit);
        } else if (!HABITS[habit].words && form_switch(column, label_of(habit), chosen)) {
            habit_set(sandbox, habit, chosen ? 0 : 1);
        } else if (HABITS[habit].words &&
                   words_row_show(column, label_of(habit), HABITS[habit].words, &chosen)) {
            habit_set(sandbox, habit, (float)chosen);
        }
    }
}

/* True if the player asked for it. `has_more` offers it even when these are all as usual. */
static bool offer_reset(Sandbox *sandbox, Rect header, Habit first, Habit last, bool has_more) {
    for (Habit habit = first; habit <= last; habit++) {
        has_more |= sandbox->habits.values[habit] != HABITS[habit].usual;
    }
    bool resets = has_more && drawer_button(&sandbox->ui, header, "Reset all");
    for (Habit habit = first; resets && habit <= last; habit++) {
        habit_set(sandbox, habit, HABITS[habit].usual);
    }
    return resets;
}

void world_settings_show(Sandbox *sandbox, Rect header, Column *column) {
    (void)header;
    column_row(column, SPACE);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        int32_t value = sandbox->glance.modes[mode];
        const int32_t count = sandbox_mode_count(sandbox, (talus_mode)mode);
        const char *words[MOST_FORM_CHOICES + 1] = {NULL};
        for (int32_t index = 0; index < tl_min(count, MOST_FORM_CHOICES); index++) {
            words[index] = HABITS[mode].words[index + 1];
        }
        if (count > 1 && words_row_show(column, label_of((Habit)mode), words, &value)) {
            sandbox_set_mode(sandbox, (talus_mode)mode, value);
        }
    }
    column_row(column, SPACE);
    show_habits(sandbox, column, HABIT_KEEP_MODES, HABIT_KEEP_MODES);
}

static int32_t quality_of(const Sandbox *sandbox, int32_t preset) {
    return tl_clamp(sandbox->usual.quality + PRESETS[preset].quality, QUALITY_LOW, QUALITY_ULTRA);
}

static void show_presets(Sandbox *sandbox, Column *column) {
    const float *values = sandbox->habits.values;
    const char *names[PRESET_COUNT];
    int32_t chosen = -1;
    for (int32_t preset = 0; preset < PRESET_COUNT; preset++) {
        names[preset] = PRESETS[preset].name;
        bool holds = sandbox->settings.quality == quality_of(sandbox, preset) &&
                     values[HABIT_FRAME_LIMIT] == PRESETS[preset].frame_limit &&
                     values[HABIT_REWIND_MEMORY] == PRESETS[preset].rewind_memory &&
                     values[HABIT_BACKGROUND_PAUSE] == PRESETS[preset].background_pause;
        chosen = holds ? preset : chosen;
    }
    FormLabel label = {"Preset", "Sets the quality, the frames, the memory and the waiting", false};
    if (form_choice(column, label, names, PRESET_COUNT, &chosen)) {
        picture_set(sandbox, setting_named("quality"), (float)quality_of(sandbox, chosen));
        habit_set(sandbox, HABIT_FRAME_LIMIT, PRESETS[chosen].frame_limit);
        habit_set(sandbox, HABIT_REWIND_MEMORY, PRESETS[chosen].rewind_memory);
        habit_set(sandbox, HABIT_BACKGROUND_PAUSE, PRESETS[chosen].background_pause);
    }
}

static void show_toggle(Sandbox *sandbox, Column *column, Action action, bool on) {
    if (form_switch(column, (FormLabel){BINDINGS[action].name, BINDINGS[action].help, false}, on)) {
        sandbox_act(sandbox, action);
    }
}

void speed_settings_show(Sandbox *sandbox, Rect header, Column *column) {
    column_row(column, SPACE);
    show_presets(sandbox, column);
    picture_row_show(sandbox, column, setting_named("quality"));
    show_habits(sandbox, column, HABIT_FRAME_LIMIT, HABIT_BACKGROUND_PAUSE);
    column_heading(column, "Show");
    show_toggle(sandbox, column, ACTION_PROFILER, sandbox->shows_profiler);
    show_toggle(sandbox, column, ACTION_AWAKE, sandbox->shows_awake);
    offer_reset(sandbox, header, HABIT_FRAME_LIMIT, HABIT_BACKGROUND_PAUSE, false);
}

static void show_key(Sandbox *sandbox, Column *column, Action action) {
    Ui *ui = column->ui;
    Rect row = column_row(column, KEY_ROW_HEIGHT);
    bool is_waiting = sandbox->rebinding == action;
    ChordText keys = binding_keys(sandbox_keys(sandbox), action, 2);
    ui_hint(ui, row, BINDINGS[action].name, "",
            is_waiting ? "Backspace brings back the usual keys, and Esc leaves it"
                       : "Click, and then press its new key");
    if (ui_item(ui, rect_inset(row, -SPACE, 0), is_waiting)) {
        sandbox->rebinding = action;
    }
    const char *shown = is_waiting ? "Press a key" : keys.text[0] ? keys.text : "None";
    bool is_own = is_waiting || sandbox->habits.keymap.chosen[action].key;
    ui_text(ui, rect_cut_right(&row, ui_text_width(ui, TEXT_BODY, shown) + SPACE), TEXT_BODY,
            ALIGN_RIGHT, is_own ? COLOR_ACCENT : COLOR_QUIET, shown);
    ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, BINDINGS[action].name);
}

void control_settings_show(Sandbox *sandbox, Rect header, Column *column) {
    column_row(column, SPACE);
    show_habits(sandbox, column, HABIT_RIGHT_DRAG, HABIT_INVERT_ZOOM);
    column_heading(column, "Keys");
    bool has_own_keys = false;
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        has_own_keys |= sandbox->habits.keymap.chosen[action].key != 0;
        if (action != ACTION_CLOSE && (sandbox->camera.is_3d || !BINDINGS[action].only_3d)) {
            show_key(sandbox, column, action);
        }
    }
    if (offer_reset(sandbox, header, HABIT_RIGHT_DRAG, HABIT_INVERT_ZOOM, has_own_keys)) {
        sandbox->habits.keymap = (Keymap){0};
        habit_changed(sandbox, HABIT_KEYS);
    }
}

void access_settings_show(Sandbox *sandbox, Rect header, Column *column) {
    column_row(column, SPACE);
    show_habits(sandbox, column, HABIT_VOLUME, HABIT_HIGH_CONTRAST);
    picture_row_show(sandbox, column, setting_named("reduced_flashing"));
    show_habits(sandbox, column, HABIT_REDUCED_MOTION, HABIT_PREVIEWS);
    offer_reset(sandbox, header, HABIT_VOLUME, HABIT_PREVIEWS, false);
}
