#include "app/settings/choices.h"

#include "text/words.h"

#include <stdio.h>
#include <string.h>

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
    } else {
        snprintf(made.text, sizeof made.text, "%s", setting_words(setting)[(int)value]);
    }
    return made;
}

SettingText word_label(const char *word) {
    SettingText label;
    snprintf(label.text, sizeof label.text, "%s", word);
    for (char *gap = strpbrk(label.text, "_-"); gap; gap = strpbrk(gap, "_-")) {
        *gap = ' ';
    }
    if (word[0] >= 'a' && word[0] <= 'z') {
        label.text[0] = (char)(word[0] - 'a' + 'A');
    }
    return strcmp(word, "xray") == 0 ? (SettingText){"X-ray"} : label;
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
