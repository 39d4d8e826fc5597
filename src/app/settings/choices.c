#include "app/settings/choices.h"

#include "text/words.h"

#include <stdio.h>

const RenderSetting *setting_named(const char *name) {
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        if (tl_name_compare(setting->name, name) == 0) {
            return setting;
        }
    }
    return NULL;
}

SettingText setting_text(const RenderSetting *setting, float value) {
    SettingText made;
    if (setting->kind == SETTING_NUMBER) {
        snprintf(made.text, sizeof made.text, "%g", (double)value);
    } else if (setting->kind == SETTING_SWITCH) {
        snprintf(made.text, sizeof made.text, "%s", value != 0 ? "on" : "off");
    } else {
        snprintf(made.text, sizeof made.text, "%s", setting->words[(int)value]);
    }
    return made;
}

bool setting_is_effect(const RenderSetting *setting) {
    return setting->offset == offsetof(RenderSettings, effects);
}

void choices_set(PictureChoices *choices, const RenderSetting *setting, float value) {
    choices->chosen[setting - RENDER_SETTINGS] = true;
    choices->values[setting - RENDER_SETTINGS] = value;
}

bool choices_read(PictureChoices *choices, const char *name, const char *text, talus_error *error) {
    RenderSettings trial = {0};
    if (!settings_read(&trial, name, text, error)) {
        return false;
    }
    const RenderSetting *setting = setting_named(name);
    choices_set(choices, setting, setting_value(setting, &trial));
    return true;
}

RenderSettings choices_apply(const PictureChoices *choices, RenderSettings settings) {
    for (int effects = 0; effects <= 1; effects++) {
        for (int index = 0; RENDER_SETTINGS[index].name; index++) {
            const RenderSetting *setting = &RENDER_SETTINGS[index];
            if (choices->chosen[index] && setting_is_effect(setting) == effects) {
                setting_set(setting, &settings, choices->values[index]);
            }
        }
    }
    return settings;
}
