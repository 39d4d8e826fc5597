/* A material's sound follows from its row. docs/sound.md gives the rules in words. */
#include "base/describe.h"
#include "sound/recipes.h"

#include <math.h>

static const float WATER_DENSITY = 1000, SAND_DENSITY = 1600, STEEL_DENSITY = 7800;
static const float RINGING_DENSITY = 4000; /* below which only clear matter rings */
static const float USUAL_HARDNESS = 30;

static float within(float value, float least, float most) {
    return fminf(fmaxf(value, least), most);
}

static void voice_solid(Cue *cue, const talus_material_info *info) {
    const float hardness =
        within(info->hardness > 0 ? info->hardness / USUAL_HARDNESS : 1, 0.03f, 8);
    const bool is_clear = info->density > 0 && info->rgba[3] < UINT8_MAX;
    cue->pitch = powf(hardness, 0.4f);
    if (is_clear) {
        cue->sound = SOUND_RING;
        cue->pitch *= 4;
        cue->length = within(0.3f * info->density / WATER_DENSITY, 0.15f, 1);
    } else if (info->density >= RINGING_DENSITY) {
        cue->sound = SOUND_RING;
        cue->length = within(1.5f * info->density / STEEL_DENSITY * hardness / 2, 0.3f, 2);
    } else {
        cue->pitch *= 1.5f;
    }
}

Cue cue_of_material(const talus_world *world, talus_material material, float cells) {
    const talus_material_info info = describe_material(world, material);
    Cue cue = cue_of(SOUND_THUD, 1, (Placing){0});
    if (material == TALUS_EMPTY || info.movement >= TALUS_GAS) {
        cue.gain = 0;
    } else if (info.movement == TALUS_POWDER) {
        cue.sound = SOUND_PATTER;
        cue.pitch = within(powf(info.density / SAND_DENSITY, 0.3f), 0.5f, 1.6f);
    } else if (info.movement == TALUS_LIQUID) {
        cue.sound = SOUND_PLOP;
        cue.pitch = exp2f(-2 * info.viscosity);
        cue.length = 1 / cue.pitch;
        cue.density = cue.pitch;
    } else {
        voice_solid(&cue, &info);
    }
    const float bulk = within(powf(cells, 0.15f), 1, 3.5f);
    cue.pitch /= bulk;
    cue.length *= sqrtf(bulk);
    return cue;
}
