/* What a player may choose about the picture. One table describes every setting, for the command
 * line, the sandbox's panel and its file. */
#ifndef TALUS_RENDER_SETTINGS_H
#define TALUS_RENDER_SETTINGS_H

#include "render/codes.h"

#include <stdbool.h>
#include <talus/talus.h>

typedef struct RenderSettings {
    int32_t view, quality, palette, filter;
    int32_t effects; /* EFFECT_ bits */
    int32_t reduced_flashing;
    float bloom, flicker, grain, occlusion; /* 0 is off, and 1 is usual */
    float hour;                             /* at step 0 */
    float rolling_horizon;                  /* 0 is flat, and 1 is usual */
    float day_minutes;                      /* 0 holds the sun still */
    /* The share of the pixels, each way, of a moving 3D picture; 0 is automatic. */
    float resolution;
} RenderSettings;

typedef enum SettingKind { SETTING_CHOICE, SETTING_NUMBER, SETTING_SWITCH } SettingKind;

enum { FOR_2D = 1, FOR_3D = 2, FOR_BOTH = FOR_2D | FOR_3D };

typedef struct RenderSetting {
    const char *name;
    const char *help;
    int worlds; /* FOR_ bits */
    SettingKind kind;
    size_t offset;
    int32_t bit;              /* of a switch */
    float most;               /* of a number, whose least is 0 */
    const char *const *words; /* of a choice; ends with NULL */
} RenderSetting;

/* Ends with a NULL name. */
extern const RenderSetting RENDER_SETTINGS[];

RenderSettings settings_preset(int32_t quality);

/* A choice is its index, and a switch 0 or 1. Setting the quality also resets the effects. */
float setting_value(const RenderSetting *setting, const RenderSettings *settings);
void setting_set(const RenderSetting *setting, RenderSettings *settings, float value);

/* The names of its values: a choice's own, or else off and on. They end with NULL. */
const char *const *setting_words(const RenderSetting *setting);

bool settings_equal(const RenderSettings *a, const RenderSettings *b);

/* Sets one by name, from text as people type it. */
bool settings_read(RenderSettings *settings, const char *name, const char *text,
                   talus_error *error);

/* The settings with all that their view, palette and reduced flashing rule out switched off. */
RenderSettings settings_in_force(RenderSettings settings, bool is_3d);

/* Whether a view shows measurements, in exactly the colours of its legend. */
static inline bool is_data_view(int32_t view) {
    return view != VIEW_REALISTIC && view != VIEW_PLAIN;
}

#endif
