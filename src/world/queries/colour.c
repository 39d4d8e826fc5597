#include "world/queries/colour.h"

#include "world/paint/coat.h"
#include "world/queries/looks.h"

#include <string.h>

/* At a `grain` of 1, the share by which the lightest and darkest shades differ from the colour. */
static const double FULL_GRAIN = 0.4;

enum { FIRST_GLOW = FREEZING + 400 * KELVIN, GLOW_STEP = 250 * KELVIN, WHOLE = 256 };

/* The light of hot matter at each GLOW_STEP, and how much of its own colour that hides. */
static const int16_t glows[][4] = {
    {60, 12, 8, 0},      {112, 24, 16, 190},   {170, 34, 14, 236},
    {228, 62, 12, 250},  {255, 112, 16, 256},  {255, 164, 36, 256},
    {255, 208, 84, 256}, {255, 236, 160, 256}, {255, 252, 236, 256},
};

static int blend(int from, int to, int share) {
    return from + (to - from) * share / WHOLE;
}

/* A flame's soot is far brighter than a surface that is as hot. */
static void add_glow(int32_t temperature, const Material *material, int colour[3]) {
    const int last = (int)TL_COUNT(glows) - 1;
    int32_t above = (temperature - FIRST_GLOW) * (material->movement == TALUS_GAS ? 9 : 4) / 4;
    above = tl_min(above, last * GLOW_STEP - 1);
    if (above <= 0) {
        return;
    }
    const int16_t *low = glows[above / GLOW_STEP];
    const int16_t *high = glows[above / GLOW_STEP + 1];
    int between = above % GLOW_STEP * WHOLE / GLOW_STEP;
    for (int channel = 0; channel < 3; channel++) {
        colour[channel] = blend(colour[channel], blend(low[channel], high[channel], between),
                                blend(low[3], high[3], between));
    }
}

void tl_colour_of(const talus_world *world, const Run *run, int i, unsigned char rgba[4]) {
    CellAt at = tl_run_cell(run, i);
    int row = tl_material_of(at);
    if (row == TALUS_EMPTY) {
        memset(rgba, 0, 4);
        return;
    }
    const Material *material = tl_row_look(world, row);
    int colour[3] = {material->rgba[0], material->rgba[1], material->rgba[2]};
    Paint paint = tl_run_paint(run, i);
    for (int channel = 0; channel < 3 && paint; channel++) {
        colour[channel] = blend(colour[channel], tl_paint_channel(paint, channel),
                                tl_paint_channel(paint, PAINT_ALPHA) * WHOLE / UINT8_MAX);
    }
    if (material->movement != TALUS_GAS || material->emissive > 0) {
        add_glow(tl_temperature(world->tables, row, tl_heat_of(at)), material, colour);
    }
    int shade = tl_shade_of(at, tl_run_place(run, i));
    int gain =
        WHOLE + (int)(material->grain * FULL_GRAIN * WHOLE) * (shade - SHADES / 2) / (SHADES / 2);
    for (int channel = 0; channel < 3; channel++) {
        rgba[channel] = (unsigned char)tl_min(UINT8_MAX, colour[channel] * gain / WHOLE);
    }
    rgba[3] = (unsigned char)tl_max(1, material->rgba[3]);
}
