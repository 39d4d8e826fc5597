#include "sound/recipes.h"

enum { MOST_LAYERS = 5 };

static const float TEXTURE_HOLD_SECONDS = 0.25f; /* which bridges a slow frame */

#define LAYER(kind, pitch, level, ...)                                                             \
    { kind, pitch, level, .decay = __VA_ARGS__ }

/* Each takes hertz, gain and decay, and then any other fields. */
#define TONE(...) LAYER(WAVE_TONE, __VA_ARGS__)
#define NOISE(...) LAYER(WAVE_NOISE, __VA_ARGS__)
#define GRAINS(...) LAYER(WAVE_GRAINS, __VA_ARGS__)
#define BUBBLES(...) LAYER(WAVE_BUBBLES, __VA_ARGS__)

static const Note RECIPES[SOUND_COUNT][MOST_LAYERS] = {
    [SOUND_SIFTING] = {NOISE(4200, 0.12f, 0.1f, .sharpness = 1),
                       GRAINS(2600, 0.3f, 0.1f, .rate = 900, .sharpness = 1.2f)},
    [SOUND_POURING] = {NOISE(1100, 0.17f, 0.1f, .sharpness = 1),
                       BUBBLES(600, 0.3f, 0.1f, .rate = 30),
                       BUBBLES(1500, 0.18f, 0.1f, .rate = 110)},
    [SOUND_FIRE] = {NOISE(120, 0.2f, 0.2f, .sharpness = 2), NOISE(520, 0.05f, 0.2f),
                    GRAINS(2800, 0.6f, 0.2f, .rate = 22),
                    GRAINS(900, 0.6f, 0.2f, .rate = 9, .sharpness = 3)},
    [SOUND_BOILING] = {NOISE(6500, 0.18f, 0.15f, .sharpness = 1.6f),
                       BUBBLES(380, 0.22f, 0.15f, .rate = 16)},
    [SOUND_FIZZING] = {GRAINS(7000, 0.22f, 0.1f, .rate = 500, .sharpness = 2.5f),
                       BUBBLES(3400, 0.08f, 0.1f, .rate = 120)},
    [SOUND_CRUMBLING] = {GRAINS(1300, 0.5f, 0.1f, .rate = 160, .sharpness = 2),
                         GRAINS(260, 0.9f, 0.1f, .rate = 70, .sharpness = 2)},
    [SOUND_JETPACK] = {NOISE(170, 0.22f, 0.05f, .sharpness = 1.5f), NOISE(1500, 0.1f, 0.05f),
                       GRAINS(600, 0.2f, 0.05f, .rate = 200)},
    [SOUND_BEAM] = {TONE(110, 0.07f, 0.05f), TONE(113, 0.04f, 0.05f), TONE(331, 0.03f, 0.05f),
                    NOISE(1760, 0.02f, 0.05f, .sharpness = 25)},

    /* The modes of a free bar, of which the higher die sooner. */
    [SOUND_RING] = {TONE(1000, 0.3f, 0.1f), TONE(2756, 0.17f, 0.06f), TONE(5404, 0.08f, 0.035f),
                    NOISE(2500, 0.25f, 0.004f)},
    [SOUND_THUD] = {TONE(190, 0.42f, 0.035f, .glide = -4), TONE(470, 0.2f, 0.018f),
                    NOISE(700, 0.3f, 0.012f, .sharpness = 1.2f)},
    [SOUND_PATTER] = {GRAINS(2200, 0.4f, 0.05f, .rate = 700, .attack = 0.004f),
                      NOISE(3800, 0.1f, 0.04f, .attack = 0.008f), NOISE(220, 0.2f, 0.02f)},
    [SOUND_PLOP] = {TONE(480, 0.3f, 0.03f, .glide = 11, .attack = 0.003f),
                    NOISE(1900, 0.08f, 0.035f, .attack = 0.004f),
                    BUBBLES(1100, 0.15f, 0.08f, .rate = 60)},
    [SOUND_CRACK] = {NOISE(2400, 0.45f, 0.01f),
                     GRAINS(3000, 0.4f, 0.09f, .rate = 130, .sharpness = 7),
                     GRAINS(1100, 0.4f, 0.12f, .rate = 70, .sharpness = 4)},
    [SOUND_BLAST] = {TONE(95, 1.1f, 0.16f, .glide = -2.5f, .attack = 0.003f),
                     NOISE(1800, 0.8f, 0.035f, .glide = -8),
                     NOISE(330, 0.8f, 0.2f, .glide = -2, .sharpness = 1),
                     NOISE(75, 0.5f, 0.55f, .attack = 0.06f, .sharpness = 1.3f),
                     GRAINS(1500, 0.2f, 0.35f, .rate = 60, .delay = 0.08f, .attack = 0.1f)},

    [SOUND_FOOTFALL] = {NOISE(140, 0.25f, 0.022f, .attack = 0.003f, .sharpness = 1.5f),
                        NOISE(1500, 0.04f, 0.02f, .delay = 0.035f, .attack = 0.01f)},
    [SOUND_JUMP] = {NOISE(450, 0.12f, 0.05f, .attack = 0.03f, .glide = 7, .sharpness = 2)},
    [SOUND_SPLASH] = {NOISE(1300, 0.35f, 0.13f, .attack = 0.015f, .glide = 1.5f),
                      TONE(130, 0.3f, 0.06f, .glide = 6, .attack = 0.005f),
                      BUBBLES(700, 0.3f, 0.25f, .rate = 50, .delay = 0.05f),
                      BUBBLES(2000, 0.15f, 0.3f, .rate = 70, .delay = 0.1f)},
    [SOUND_SWISH] = {NOISE(1900, 0.14f, 0.04f, .attack = 0.06f, .glide = -8, .sharpness = 2.5f)},
    [SOUND_BITE] = {NOISE(3400, 0.2f, 0.05f, .attack = 0.012f, .glide = -5, .sharpness = 3),
                    TONE(1250, 0.06f, 0.03f), NOISE(170, 0.3f, 0.03f, .sharpness = 1.5f)},
    [SOUND_SCOOP] = {NOISE(500, 0.2f, 0.08f, .attack = 0.05f, .glide = 4, .sharpness = 3),
                     BUBBLES(450, 0.3f, 0.12f, .rate = 45, .hold = 0.08f), TONE(620, 0.05f, 0.06f)},
    [SOUND_CHOP] = {NOISE(1400, 0.5f, 0.012f, .sharpness = 1.5f),
                    TONE(150, 0.35f, 0.04f, .glide = -5)},
    [SOUND_SHOT] = {NOISE(3000, 0.7f, 0.012f), TONE(210, 0.6f, 0.04f, .glide = -14),
                    NOISE(800, 0.4f, 0.05f, .glide = -5),
                    NOISE(400, 0.08f, 0.22f, .attack = 0.03f)},
    [SOUND_DRY_FIRE] = {NOISE(3200, 0.2f, 0.004f, .sharpness = 5),
                        NOISE(1900, 0.15f, 0.006f, .delay = 0.045f, .sharpness = 6)},
    [SOUND_RELOAD] = {NOISE(1500, 0.2f, 0.008f, .sharpness = 5),
                      NOISE(2200, 0.06f, 0.02f, .delay = 0.04f, .attack = 0.06f, .glide = 4),
                      NOISE(2700, 0.28f, 0.008f, .delay = 0.16f, .sharpness = 6),
                      TONE(900, 0.1f, 0.015f, .delay = 0.16f)},
    [SOUND_FLING] = {TONE(700, 0.25f, 0.08f, .glide = -11, .attack = 0.004f),
                     NOISE(2500, 0.2f, 0.09f, .glide = -8, .attack = 0.01f, .sharpness = 3)},
    [SOUND_HURT] = {TONE(200, 0.25f, 0.05f, .glide = -3, .attack = 0.008f, .hold = 0.03f),
                    TONE(400, 0.12f, 0.04f, .glide = -3, .attack = 0.008f, .hold = 0.03f),
                    NOISE(750, 0.14f, 0.05f, .glide = -2, .attack = 0.008f, .sharpness = 6)},
    [SOUND_DEATH] = {TONE(220, 0.25f, 0.2f, .glide = -1.6f, .attack = 0.01f, .hold = 0.2f),
                     TONE(440, 0.1f, 0.15f, .glide = -1.6f, .attack = 0.01f, .hold = 0.15f),
                     NOISE(700, 0.12f, 0.2f, .glide = -1.2f, .attack = 0.01f, .sharpness = 6),
                     NOISE(110, 0.45f, 0.07f, .delay = 0.35f, .sharpness = 1.5f)},
    [SOUND_SPAWN] = {TONE(262, 0.1f, 0.15f, .attack = 0.05f),
                     TONE(392, 0.1f, 0.15f, .attack = 0.05f, .delay = 0.08f),
                     TONE(523, 0.1f, 0.2f, .attack = 0.05f, .delay = 0.16f),
                     NOISE(1500, 0.04f, 0.1f, .attack = 0.2f, .glide = 4, .sharpness = 4)},
    [SOUND_MEDAL] = {TONE(1047, 0.14f, 0.2f, .delay = 0.1f),
                     TONE(1319, 0.14f, 0.2f, .delay = 0.18f),
                     TONE(1568, 0.14f, 0.25f, .delay = 0.26f),
                     TONE(2093, 0.14f, 0.35f, .delay = 0.34f)},
};

void cue_play(const Cue *cue, Mixer *mixer) {
    const Note *layers = RECIPES[cue->sound];
    for (uint32_t layer = 0; layer < MOST_LAYERS && layers[layer].wave && cue->gain > 0; layer++) {
        Note note = layers[layer];
        note.gain *= cue->gain;
        note.hertz *= cue->pitch;
        note.decay *= cue->length;
        note.glide /= cue->length;
        note.rate *= cue->density;
        note.delay += cue->delay;
        note.placing = cue->placing;
        if (cue->sound < TEXTURE_COUNT) {
            note.key = 1 + layer + MOST_LAYERS * (cue->sound + TEXTURE_COUNT * cue->part);
            note.hold = TEXTURE_HOLD_SECONDS * cue->length;
        }
        mixer_play(mixer, &note);
    }
}
