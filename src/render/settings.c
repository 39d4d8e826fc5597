#include "render/settings.h"

#include "base/error.h"
#include "text/number.h"
#include "text/words.h"
#include <stdio.h>
#include <string.h>

static const char *const VIEWS[] = {"realistic", "heat", "pressure", "flow", "xray", "plain", NULL};
static const char *const QUALITIES[] = {"low", "medium", "high", "ultra", NULL};
static const char *const PALETTES[] = {"rich", "classic", "flat", NULL};
static const char *const FILTERS[] = {"sharp", "nearest", "linear", "mitchell",
                                      "cubic", "lanczos", NULL};
static const char *const SWITCH_WORDS[] = {"off", "on", NULL};

#define STRONGEST 2 /* a strength may also be given as `on` or `off` */

/* clang-format off */
#define CHOICE(field, list) SETTING_CHOICE, offsetof(RenderSettings, field), .words = (list)
#define NUMBER(field, largest) SETTING_NUMBER, offsetof(RenderSettings, field), .most = (largest)
#define EFFECT(effect) SETTING_SWITCH, offsetof(RenderSettings, effects), .bit = (effect)

const RenderSetting RENDER_SETTINGS[] = {
    {"view",           "what the colours show",                            FOR_BOTH, CHOICE(view, VIEWS)},
    {"quality",        "how much work a picture takes; resets the effects", FOR_BOTH, CHOICE(quality, QUALITIES)},
    {"palette",        "shaded materials, bare grains, or one colour each", FOR_2D,   CHOICE(palette, PALETTES)},
    {"filter",         "how cells are enlarged to pixels",                 FOR_2D,   CHOICE(filter, FILTERS)},
    {"resolution",     "the share of the pixels while moving; 0 is automatic", FOR_3D, NUMBER(resolution, 1)},
    {"hour",           "the time of day at which a world starts",          FOR_3D,   NUMBER(hour, 24)},
    {"day_minutes",    "how long a day lasts; 0 holds the sun still",      FOR_3D,   NUMBER(day_minutes, 60)},
    {"rolling_horizon", "the land curves away, like a rolling log",        FOR_3D,   NUMBER(rolling_horizon, STRONGEST)},
    {"bloom",          "the halo round bright things",                     FOR_BOTH, NUMBER(bloom, STRONGEST)},
    {"flicker",        "the unsteadiness of flames and their light",       FOR_BOTH, NUMBER(flicker, STRONGEST)},
    {"grain",          "the difference between one cell and the next",     FOR_BOTH, NUMBER(grain, STRONGEST)},
    {"occlusion",      "the darkness of creases and hollows",              FOR_BOTH, NUMBER(occlusion, STRONGEST)},
    {"reduced_flashing", "no flicker, and the picture brightens only slowly", FOR_BOTH,
        SETTING_SWITCH, offsetof(RenderSettings, reduced_flashing), .bit = 1},
    {"tone_mapping",   "bright light rolls off towards white",             FOR_BOTH, EFFECT(EFFECT_TONE_MAPPING)},
    {"blackbody",      "matter glows from about 500 \u00b0C",              FOR_BOTH, EFFECT(EFFECT_BLACKBODY)},
    {"lights",         "what glows lights what is near",                   FOR_BOTH, EFFECT(EFFECT_LIGHTS)},
    {"light_shadows",  "that light casts shadows",                         FOR_BOTH, EFFECT(EFFECT_LIGHT_SHADOWS)},
    {"textures",       "the patterns on materials",                        FOR_BOTH, EFFECT(EFFECT_TEXTURES)},
    {"crusts",         "a dark skin on cooling melts",                     FOR_BOTH, EFFECT(EFFECT_CRUSTS)},
    {"caps",           "frost on open tops",                               FOR_BOTH, EFFECT(EFFECT_CAPS)},
    {"ageing",         "flames dim and gases thin with age, and fuel chars", FOR_BOTH, EFFECT(EFFECT_AGEING)},
    {"soft_gas",       "gases and flames as soft wisps",                   FOR_BOTH, EFFECT(EFFECT_SOFT_GAS)},
    {"absorption",     "liquids darken with depth",                        FOR_BOTH, EFFECT(EFFECT_ABSORPTION)},
    {"particles",      "sparks, motes and splashes",                       FOR_BOTH, EFFECT(EFFECT_PARTICLES)},
    {"decoration",     "the paint on matter",                              FOR_BOTH, EFFECT(EFFECT_DECORATION)},
    {"surface_line",   "a bright line where a liquid meets the air",       FOR_2D,   EFFECT(EFFECT_SURFACE_LINE)},
    {"smoothing",      "one skin over natural matter, in place of cubes",  FOR_3D,   EFFECT(EFFECT_SMOOTHING)},
    {"rounding",       "rounded edges on cubes",                           FOR_3D,   EFFECT(EFFECT_ROUNDING)},
    {"carried_grain",  "sliding powder carries its texture",               FOR_3D,   EFFECT(EFFECT_CARRIED_GRAIN)},
    {"refraction",     "see-through matter bends the view",                FOR_3D,   EFFECT(EFFECT_REFRACTION)},
    {"fresnel",        "surfaces mirror the sky, most at a glance",        FOR_3D,   EFFECT(EFFECT_FRESNEL)},
    {"reflections",    "they mirror the world too",                        FOR_3D,   EFFECT(EFFECT_REFLECTIONS)},
    {"ripples",        "small waves on liquids",                           FOR_3D,   EFFECT(EFFECT_RIPPLES)},
    {"mist",           "a white haze round falling liquid",                FOR_3D,   EFFECT(EFFECT_MIST)},
    {"caustics",       "a net of sunlight under liquids",                  FOR_3D,   EFFECT(EFFECT_CAUSTICS)},
    {"sky",            "the sky, with its sun, moon and stars",            FOR_3D,   EFFECT(EFFECT_SKY)},
    {"shadows",        "the sun and moon cast shadows",                    FOR_3D,   EFFECT(EFFECT_SHADOWS)},
    {"soft_shadows",   "those soften with distance",                       FOR_3D,   EFFECT(EFFECT_SOFT_SHADOWS)},
    {"tinted_shadows", "liquids and gases cast them too",                  FOR_3D,   EFFECT(EFFECT_TINTED_SHADOWS)},
    {"probes",         "bounced light and glow, and dark interiors",       FOR_3D,   EFFECT(EFFECT_PROBES)},
    {"antialiasing",   "edges are smoothed over several frames",           FOR_3D,   EFFECT(EFFECT_ANTIALIASING)},
    {"adaptation",     "the exposure rises in the dark",                   FOR_3D,   EFFECT(EFFECT_ADAPTATION)},
    {0},
};
/* clang-format on */

enum {
    /* These are noisy in any one frame, or cost more than a software driver can pay. */
    NOT_IN_LOW = EFFECT_ANTIALIASING | EFFECT_PROBES | EFFECT_SOFT_SHADOWS | EFFECT_LIGHT_SHADOWS |
                 EFFECT_REFLECTIONS | EFFECT_CAUSTICS | EFFECT_ROUNDING | EFFECT_MIST,
    NOT_IN_MEDIUM = EFFECT_REFLECTIONS,
    IN_PLAIN = EFFECT_TONE_MAPPING | EFFECT_BLACKBODY | EFFECT_ABSORPTION | EFFECT_SKY |
               EFFECT_SHADOWS | EFFECT_ANTIALIASING | EFFECT_ADAPTATION | EFFECT_CARRIED_GRAIN |
               EFFECT_DECORATION,
    IN_DATA_VIEWS = EFFECT_SMOOTHING | EFFECT_ANTIALIASING,
    ONLY_IN_RICH = EFFECT_TEXTURES | EFFECT_CRUSTS | EFFECT_CAPS | EFFECT_SOFT_GAS |
                   EFFECT_ABSORPTION | EFFECT_SURFACE_LINE,
};

static int32_t preset_effects(int32_t quality) {
    return EVERY_EFFECT & ~(quality == QUALITY_LOW      ? NOT_IN_LOW
                            : quality == QUALITY_MEDIUM ? NOT_IN_MEDIUM
                                                        : 0);
}

RenderSettings settings_preset(int32_t quality) {
    return (RenderSettings){.quality = quality,
                            .effects = preset_effects(quality),
                            .bloom = 1,
                            .flicker = 1,
                            .grain = 1,
                            .occlusion = 1,
                            .hour = 9,
                            .day_minutes = 20};
}

float setting_value(const RenderSetting *setting, const RenderSettings *settings) {
    const void *field = (const char *)settings + setting->offset;
    if (setting->kind == SETTING_NUMBER) {
        return *(const float *)field;
    }
    int32_t value = *(const int32_t *)field;
    return (float)(setting->kind == SETTING_SWITCH ? (value & setting->bit) != 0 : value);
}

void setting_set(const RenderSetting *setting, RenderSettings *settings, float value) {
    void *field = (char *)settings + setting->offset;
    int32_t *whole = field;
    if (setting->kind == SETTING_NUMBER) {
        *(float *)field = value;
    } else if (setting->kind == SETTING_SWITCH) {
        *whole = value != 0 ? *whole | setting->bit : *whole & ~setting->bit;
    } else {
        *whole = (int32_t)value;
    }
    if (whole == &settings->quality) {
        settings->effects = preset_effects(settings->quality);
    }
}

const char *const *setting_words(const RenderSetting *setting) {
    return setting->words ? setting->words : SWITCH_WORDS;
}

bool settings_equal(const RenderSettings *a, const RenderSettings *b) {
    const RenderSetting *setting = RENDER_SETTINGS;
    while (setting->name && setting_value(setting, a) == setting_value(setting, b)) {
        setting++;
    }
    return !setting->name;
}

static bool read_value(const RenderSetting *setting, const char *text, double *value,
                       talus_error *error) {
    const char *const *words = setting_words(setting);
    *value = tl_name_find(words, text);
    bool is_strength = setting->most == STRONGEST;
    if (*value >= 0 && (setting->kind != SETTING_NUMBER || is_strength)) {
        return true;
    }
    if (setting->kind == SETTING_NUMBER) {
        if (tl_parse_number(text, value) && *value >= 0 && *value <= setting->most) {
            return true;
        }
        tl_fail(error, TALUS_ERROR_ARGUMENT, "`%s` takes a number from 0 to %g, not `%s`",
                setting->name, (double)setting->most, tl_excerpt(text).text);
        return false;
    }
    char list[256] = "";
    for (int index = 0; words[index]; index++) {
        size_t length = strlen(list);
        const char *joint = index == 0 ? "" : words[index + 1] ? ", " : " or ";
        snprintf(list + length, sizeof list - length, "%s%s", joint, words[index]);
    }
    tl_fail(error, TALUS_ERROR_ARGUMENT, "`%s` takes %s, not `%s`", setting->name, list,
            tl_excerpt(text).text);
    return false;
}

bool settings_read(RenderSettings *settings, const char *name, const char *text,
                   talus_error *error) {
    Suggestion known = {.typed = name};
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        tl_suggestion_add(&known, setting->name);
        if (tl_name_compare(setting->name, name) == 0) {
            double value = 0;
            if (!read_value(setting, text, &value, error)) {
                return false;
            }
            setting_set(setting, settings, (float)value);
            return true;
        }
    }
    tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no setting `%s`; %s", tl_excerpt(name).text,
            tl_suggestion_advice(&known).text);
    return false;
}

RenderSettings settings_in_force(RenderSettings settings, bool is_3d) {
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        if (!(setting->worlds & (is_3d ? FOR_3D : FOR_2D))) {
            setting_set(setting, &settings, 0);
        }
    }
    if (settings.view != VIEW_REALISTIC) {
        settings.effects &= is_data_view(settings.view) ? IN_DATA_VIEWS : IN_PLAIN;
        settings.bloom = settings.flicker = 0;
        settings.rolling_horizon = is_data_view(settings.view) ? 0 : settings.rolling_horizon;
        settings.occlusion = is_3d ? settings.occlusion : 0;
    }
    if (settings.palette != PALETTE_RICH) {
        settings.effects &= ~ONLY_IN_RICH;
        settings.occlusion = 0;
        settings.grain = settings.palette == PALETTE_FLAT ? 0 : settings.grain;
    }
    if (settings.reduced_flashing) {
        settings.flicker = 0;
        settings.reduced_flashing = !is_data_view(settings.view);
    }
    return settings;
}
