/* The drawer of the picture's settings, made from their table. */
#include "app/views/views.h"

#include <string.h>

enum {
    CHOICES_IN_A_ROW = 4, /* or one fewer, where there are more */
    SWITCH_ROW_HEIGHT = 26,
    MINUTES_IN_AN_HOUR = 60,
};

/* A setting's name or value, for people. */
SettingText picture_label(const char *word) {
    SettingText label;
    snprintf(label.text, sizeof label.text, "%s", strcmp(word, "xray") == 0 ? "x-ray" : word);
    for (char *gap = strchr(label.text, '_'); gap; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
    label.text[0] = (char)(label.text[0] - 'a' + 'A');
    return label;
}

bool picture_is_ruled_out(const Sandbox *sandbox, const RenderSetting *setting) {
    RenderSettings trial = sandbox->settings;
    setting_set(setting, &trial, 1);
    trial = settings_in_force(trial, sandbox->camera.is_3d);
    return setting_value(setting, &trial) == 0;
}

static void show_name(Sandbox *sandbox, Rect row, const RenderSetting *setting) {
    ui_text(&sandbox->ui, row, TEXT_BODY, ALIGN_LEFT,
            picture_is_ruled_out(sandbox, setting) ? COLOR_QUIET : COLOR_TEXT,
            picture_label(setting->name).text);
}

static void show_choice(Sandbox *sandbox, Column *column, const RenderSetting *setting) {
    int count = 0;
    while (setting->words[count]) {
        count++;
    }
    int across = count <= CHOICES_IN_A_ROW ? count : CHOICES_IN_A_ROW - 1;
    float width = (column->rest.width + SPACE_SMALL) / (float)across - SPACE_SMALL;
    show_name(sandbox, column_row(column, LINE_HEIGHT + SPACE_SMALL), setting);
    Rect row = {0};
    for (int index = 0; index < count; index++) {
        if (index % across == 0) {
            row = column_row(column, CONTROL_HEIGHT);
            column_row(column, SPACE_SMALL);
        }
        if (ui_button(column->ui, rect_cut_left(&row, width),
                      picture_label(setting->words[index]).text,
                      setting_value(setting, &sandbox->settings) == (float)index)) {
            picture_set(sandbox, setting, (float)index);
        }
        rect_cut_left(&row, SPACE_SMALL);
    }
    column_row(column, SPACE_SMALL);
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

static int32_t slider_id(const RenderSetting *setting) {
    return (int32_t)(setting - RENDER_SETTINGS) + 1;
}

static void show_number(Sandbox *sandbox, Column *column, const RenderSetting *setting) {
    Rect label = column_row(column, LINE_HEIGHT);
    float value = setting_value(setting, &sandbox->settings);
    float usual = setting_value(setting, &sandbox->usual);
    float share = value / setting->most;
    if (ui_slider(column->ui, column_row(column, SLIDER_HEIGHT), slider_id(setting),
                  usual / setting->most, &share) &&
        slider_stop(setting, share) != value) {
        picture_set(sandbox, setting, slider_stop(setting, share));
    }
    column_row(column, SPACE_SMALL);
    show_name(sandbox, label, setting);
    ui_text(column->ui, label, TEXT_BODY, ALIGN_RIGHT, value == usual ? COLOR_QUIET : COLOR_ACCENT,
            describe_number(setting, value).text);
}

static void show_switch(Sandbox *sandbox, Column *column, const RenderSetting *setting) {
    Rect row = column_row(column, SWITCH_ROW_HEIGHT);
    bool on = setting_value(setting, &sandbox->settings) != 0;
    if (ui_item(column->ui, rect_inset(row, -SPACE, 0), false)) {
        picture_set(sandbox, setting, on ? 0 : 1);
    }
    ui_switch(column->ui, rect_cut_right(&row, SWITCH_WIDTH), on,
              picture_is_ruled_out(sandbox, setting) ? COLOR_QUIET : COLOR_ACCENT);
    show_name(sandbox, row, setting);
}

static void show_settings(Sandbox *sandbox, Column *column, bool effects) {
    static void (*const SHOW[])(Sandbox *, Column *, const RenderSetting *) = {
        [SETTING_CHOICE] = show_choice,
        [SETTING_NUMBER] = show_number,
        [SETTING_SWITCH] = show_switch,
    };
    Ui *ui = column->ui;
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        if (setting_is_effect(setting) != effects ||
            !(setting->worlds & (sandbox->camera.is_3d ? FOR_3D : FOR_2D))) {
            continue;
        }
        Rect area = column->rest;
        SHOW[setting->kind](sandbox, column, setting);
        area.height = column->rest.y - area.y;
        if (ui->dragged ? ui->dragged == slider_id(setting) : ui_hovered(ui, area)) {
            sandbox->pointed_setting = setting;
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
