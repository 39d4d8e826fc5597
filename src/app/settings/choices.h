/* The settings of the picture that someone has chosen. The rest follow the quality, and that
 * follows the machine. */
#ifndef TALUS_APP_SETTINGS_CHOICES_H
#define TALUS_APP_SETTINGS_CHOICES_H

#include "render/settings.h"

enum { MOST_SETTINGS = 64 };

/* By place in RENDER_SETTINGS. All zeros chooses nothing. */
typedef struct PictureChoices {
    bool chosen[MOST_SETTINGS];
    float values[MOST_SETTINGS];
} PictureChoices;

/* NULL if there is none of that name. */
const RenderSetting *setting_named(const char *name);

/* A value as choices_read takes it. */
typedef struct SettingText {
    char text[24];
} SettingText;
SettingText setting_text(const RenderSetting *setting, float value);

/* A name or value of any setting, for people. */
SettingText word_label(const char *word);

/* Whether a choice of quality resets it. */
bool setting_is_effect(const RenderSetting *setting);

void choices_set(PictureChoices *choices, const RenderSetting *setting, float value);
bool choices_read(PictureChoices *choices, const char *name, const char *text, talus_error *error);

/* The quality goes first, so that it undoes none of the others. */
RenderSettings choices_apply(const PictureChoices *choices, RenderSettings settings);

#endif
