#include "world/colour.h"

#include <string.h>

/* At a `grain` of 1, the share by which the lightest and darkest shades differ from the colour. */
static const double FULL_GRAIN = 0.4;

enum { FIRST_GLOW = FREEZING + 400 * KELVIN, GLOW_STEP = 250 * KELVIN, WHOLE = 256 };

/* The light of hot matter at each GLOW_STEP, and how much of its own colour that hides. */
static const int16_t glows[][4] = {
    {90, 10, 5, 0},       {190, 36, 12, 150},   {250, 96, 16, 215},
    {255, 140, 30, 240},  {255, 176, 52, 256},  {255, 208, 90, 256},
    {255, 232, 150, 256}, {255, 246, 210, 256}, {255, 252, 240, 256},
};

static int blend(int from, int to, int share) {
    return from + (to - from) * share / WHOLE;
}

/* What is born glowing already has its colour for that, so it glows as if less hot. */
static void add_glow(int32_t temperature, const Material *material, int colour[3]) {
    const int last = (int)TL_COUNT(glows) - 1;
    int32_t above = tl_min(temperature - FIRST_GLOW, last * GLOW_STEP - 1);
    if (above <= 0) {
        return;
    }
    if (material->emissive > 0 && material->movement != TALUS_GAS) {
        above = above * above / (last * GLOW_STEP);
    }
    const int16_t *low = glows[above / GLOW_STEP];
    const int16_t *high = glows[above / GLOW_STEP + 1];
    int between = above % GLOW_STEP * WHOLE / GLOW_STEP;
    for (int channel = 0; channel < 3; channel++) {
        colour[channel] = blend(colour[channel], blend(low[channel], high[channel], between),
                                blend(low[3], high[3], between));
    }
}

void tl_colour_of(const talus_world *world, CellAt at, Point point, unsigned char rgba[4]) {
    int row = tl_material_of(at);
    if (row == TALUS_EMPTY) {
        memset(rgba, 0, 4);
        return;
    }
    const Material *material = &world->pack->materials[world->tables->kinds[row].shown];
    int colour[3] = {material->rgba[0], material->rgba[1], material->rgba[2]};
    if (material->movement != TALUS_GAS || material->emissive > 0) {
        add_glow(tl_temperature(world->tables, row, tl_heat_of(at)), material, colour);
    }
    int shade = (uint16_t)*tl_word(at, PLANE_MATTER) >> MATTER_SHADE_SHIFT;
    shade = shade ? shade : 1 + (int)(tl_dice_at(0, point) % (SHADES - 1));
    int gain =
        WHOLE + (int)(material->grain * FULL_GRAIN * WHOLE) * (shade - SHADES / 2) / (SHADES / 2);
    for (int channel = 0; channel < 3; channel++) {
        rgba[channel] = (unsigned char)tl_min(UINT8_MAX, colour[channel] * gain / WHOLE);
    }
    rgba[3] = (unsigned char)tl_max(1, material->rgba[3]);
}
