/* The drawer of the picture's settings, made from their table. */
#include "app/views/drawers/drawers.h"

enum { MINUTES_IN_AN_HOUR = 60 };

static bool is_ruled_out(const Sandbox *sandbox, const RenderSetting *setting) {
    RenderSettings trial = sandbox->settings;
    setting_set(setting, &trial, 1);
    trial = settings_in_force(trial, sandbox->camera.is_3d);
    return setting_value(setting, &trial) == 0;
}

static SettingText describe_number(const RenderSetting *setting, float value) {
    SettingText made;
    if (setting->offset == offsetof(RenderSettings, hour)) {
        int minutes = (int)roundf(value * (float)MINUTES_IN_AN_HOUR);
        snprintf(made.text, sizeof made.text, "%d:%02d", minutes / MINUTES_IN_AN_HOUR,
                 minutes % MINUTES_IN_AN_HOUR);
    } else if (value == 0) {
        bool is_resolution = setting->offset == offsetof(RenderSettings, resolution);
        snprintf(made.text, sizeof made.text, "%s", is_resolution ? "Automatic" : "Off");
    } else if (setting->offset == offsetof(RenderSettings, day_minutes)) {
        made = setting_text(setting, value);
    } else {
        snprintf(made.text, sizeof made.text, "%.0f%%", 100.0 * value);
    }
    return made;
}

/* Sliders stop at round values: twentieths, quarters of an hour or minutes. */
static float slider_stop(const RenderSetting *setting, float share) {
    float stops_in_one = setting->most <= 2 ? 20.0f : setting->most <= 24 ? 4.0f : 1.0f;
    return roundf(share * setting->most * stops_in_one) / stops_in_one;
}

void picture_row_show(Sandbox *sandbox, Column *column, const RenderSetting *setting) {
    SettingText name = word_label(setting->name);
    char help[LABEL_BYTES];
    FormLabel label = {name.text, help, is_ruled_out(sandbox, setting)};
    snprintf(help, sizeof help, "%s%s", setting->help,
             label.is_dimmed ? SEPARATOR "another setting rules it out" : "");
    float value = setting_value(setting, &sandbox->settings);
    if (setting->kind == SETTING_CHOICE) {
        int32_t chosen = (int32_t)value;
        if (words_row_show(column, label, setting->words, &chosen)) {
            picture_set(sandbox, setting, (float)chosen);
        }
    } else if (setting->kind == SETTING_NUMBER) {
        float share = value / setting->most;
        if (form_slider(column, label, describe_number(setting, value).text,
                        PICTURE_SLIDERS + (int32_t)(setting - RENDER_SETTINGS),
                        setting_value(setting, &sandbox->usual) / setting->most, &share) &&
            slider_stop(setting, share) != value) {
            picture_set(sandbox, setting, slider_stop(setting, share));
        }
    } else if (form_switch(column, label, value != 0)) {
        picture_set(sandbox, setting, value != 0 ? 0 : 1);
    }
}

static void show_settings(Sandbox *sandbox, Column *column, bool effects) {
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        if (setting_is_effect(setting) == effects &&
            setting->worlds & (sandbox->camera.is_3d ? FOR_3D : FOR_2D)) {
            picture_row_show(sandbox, column, setting);
        }
    }
}

void picture_show(Sandbox *sandbox, Rect header, Column *column) {
    column_row(column, SPACE);
    show_settings(sandbox, column, false);
    column_heading(column, "Effects");
    show_settings(sandbox, column, true);
    if (!settings_equal(&sandbox->settings, &sandbox->usual) &&
        drawer_button(column->ui, header, "Reset all")) {
        picture_reset(sandbox);
    }
}
