#include "render/ramps.h"

/* clang-format off */
static const ColorMap MAPS[VIEW_COUNT] = {
    [VIEW_HEAT] = {"Temperature, \u00b0C", 9, {
        {-200, "\u2212200", {196, 240, 255, 255}},
        {-40,  "\u221240",  {64, 160, 255, 255}},
        {0,    "0",         {40, 84, 176, 255}},
        {20,   "20",        {74, 76, 88, 255}},
        {100,  "100",       {134, 44, 140, 255}},
        {300,  "300",       {218, 52, 72, 255}},
        {700,  "700",       {252, 132, 28, 255}},
        {1500, "1,500",     {255, 218, 72, 255}},
        {3000, "3,000",     {255, 255, 255, 255}}}},
    [VIEW_PRESSURE] = {"Pressure, bar", 8, {
        {-10, "\u221210", {150, 226, 255, 255}},
        {-1,  "\u22121",  {44, 112, 226, 255}},
        {0,   "0",        {58, 60, 72, 255}},
        {0.3f, "0.3",     {40, 140, 110, 255}},
        {1.5f, "1.5",     {176, 204, 60, 255}},
        {8,   "8",        {255, 160, 40, 255}},
        {50,  "50",       {238, 56, 76, 255}},
        {500, "500",      {255, 226, 240, 255}}}},
    /* By the sine of the angle above level. The shaders fade slow things to grey. */
    [VIEW_FLOW] = {"Direction of flow", 3, {
        {-1, "falling", {56, 150, 255, 255}},
        {0,  "sliding", {84, 232, 140, 255}},
        {1,  "rising",  {255, 140, 48, 255}}}},
    /* By heaviness: see looks.c. Only the alpha counts, as matter keeps its own colour. */
    [VIEW_XRAY] = {"Density, kg/m\u00b3", 5, {
        {0,     "2",      {255, 255, 255, 14}},
        {0.25f, "20",     {255, 255, 255, 22}},
        {0.5f,  "200",    {255, 255, 255, 40}},
        {0.75f, "2,000",  {255, 255, 255, 96}},
        {1,     "20,000", {255, 255, 255, 255}}}},
};
/* clang-format on */

const ColorMap *color_map_of(int32_t view) {
    return MAPS[view].title ? &MAPS[view] : NULL;
}

static uint8_t blend(uint8_t from, uint8_t to, float share) {
    return (uint8_t)(glm_lerp(from, to, share) + 0.5f);
}

Color color_map_at(const ColorMap *map, float share) {
    float place = glm_clamp_zo(share) * (float)(map->count - 1);
    int index = tl_min((int)place, map->count - 2);
    Color from = map->stops[index].color;
    Color to = map->stops[index + 1].color;
    place -= (float)index;
    return (Color){blend(from.red, to.red, place), blend(from.green, to.green, place),
                   blend(from.blue, to.blue, place), blend(from.alpha, to.alpha, place)};
}

float color_map_share(const ColorMap *map, float value) {
    int index = 0;
    while (index < map->count - 2 && value > map->stops[index + 1].value) {
        index++;
    }
    float between = glm_percentc(map->stops[index].value, map->stops[index + 1].value, value);
    return ((float)index + between) / (float)(map->count - 1);
}

/* Planck's law at three wavelengths, against daylight, gives the colour. The true brightness spans
 * ten powers of ten, so it is replaced by a gentle curve from where the eye first sees a glow. */
vec3s blackbody(float kelvin) {
    static const float MICRONS[3] = {0.63f, 0.532f, 0.465f};
    static const float SECOND_RADIATION_CONSTANT = 14388; /* micron kelvins */
    static const float DAYLIGHT_KELVIN = 6500;
    static const float KELVIN_TO_MATCH_SUNLIGHT = 620;
    static const float BRIGHTEST = 14;
    if (kelvin <= FIRST_GLOW_KELVIN) {
        return glms_vec3_zero();
    }
    vec3s color;
    for (int channel = 0; channel < 3; channel++) {
        float energy = SECOND_RADIATION_CONSTANT / MICRONS[channel];
        color.raw[channel] = expm1f(energy / DAYLIGHT_KELVIN) / expm1f(energy / kelvin);
    }
    float brightness = powf((kelvin - FIRST_GLOW_KELVIN) / KELVIN_TO_MATCH_SUNLIGHT, 1.8f);
    return glms_vec3_scale(color, brightness / (1 + brightness / BRIGHTEST) / color.x);
}

vec4s linear_color(const uint8_t rgba[4]) {
    vec4s color = {.w = (float)rgba[3] / UINT8_MAX};
    for (int channel = 0; channel < 3; channel++) {
        float value = (float)rgba[channel] / UINT8_MAX;
        color.raw[channel] =
            value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
    }
    return color;
}

/* The value at a place from 0 to 1 along a view's row. */
static float value_at(int32_t view, float place) {
    float both_ways = 2 * place - 1;
    switch (view) {
    case VIEW_HEAT:
        return place * place * (float)KELVIN_RANGE - FREEZING_KELVIN;
    case VIEW_PRESSURE:
        return copysignf(exp2f(fabsf(both_ways) * INT8_MAX / 9) - 1, both_ways) / 16;
    case VIEW_FLOW:
        return both_ways;
    default:
        return place;
    }
}

void ramps_upload(Ramps *ramps, Gl *gl) {
    for (int column = 0; column < RAMP_WIDTH; column++) {
        float place = (float)column / (RAMP_WIDTH - 1);
        ramps->rows[RAMP_BLACKBODY][column] = glms_vec4(blackbody(place * (float)KELVIN_RANGE), 1);
        for (int view = VIEW_HEAT; view <= VIEW_XRAY; view++) {
            const ColorMap *map = &MAPS[view];
            Color color = color_map_at(map, color_map_share(map, value_at(view, place)));
            ramps->rows[view][column] =
                linear_color((uint8_t[]){color.red, color.green, color.blue, color.alpha});
        }
    }
    gl_fit_texture(gl, &ramps->texture, GL_RGBA16F, (int32_t[]){RAMP_WIDTH, RAMP_ROWS, 0});
    gl_upload(gl, &ramps->texture, NULL, ramps->rows);
}
