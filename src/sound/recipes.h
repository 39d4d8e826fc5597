/* The notes of each sound, and which sound a material makes. */
#ifndef TALUS_SOUND_RECIPES_H
#define TALUS_SOUND_RECIPES_H

#include "sound/mixer.h"

#include <talus/talus.h>

typedef enum Sound {
    /* Textures, which last for as long as they are played again and again. */
    SOUND_SIFTING,
    SOUND_POURING,
    SOUND_FIRE,
    SOUND_BOILING,
    SOUND_FIZZING,
    SOUND_CRUMBLING,
    SOUND_JETPACK,
    SOUND_BEAM,
    TEXTURE_COUNT,

    SOUND_RING = TEXTURE_COUNT,
    SOUND_THUD,
    SOUND_PATTER,
    SOUND_PLOP,
    SOUND_CRACK,
    SOUND_BLAST,
    SOUND_FOOTFALL,
    SOUND_JUMP,
    SOUND_SPLASH,
    SOUND_SWISH,
    SOUND_BITE,
    SOUND_SCOOP,
    SOUND_CHOP,
    SOUND_SHOT,
    SOUND_DRY_FIRE,
    SOUND_RELOAD,
    SOUND_FLING,
    SOUND_HURT,
    SOUND_DEATH,
    SOUND_SPAWN,
    SOUND_MEDAL,
    SOUND_COUNT,
} Sound;

/* A sound, with factors on its recipe. */
typedef struct Cue {
    Sound sound;
    float gain, pitch, length;
    float density; /* of its grains and bubbles */
    float delay;   /* seconds */
    uint32_t part; /* tells apart textures of one sound that play at once */
    Placing placing;
} Cue;

static inline Cue cue_of(Sound sound, float gain, Placing placing) {
    return (Cue){sound, gain, .pitch = 1, .length = 1, .density = 1, .placing = placing};
}

void cue_play(const Cue *cue, Mixer *mixer);

/* timbre.c: a piece of so many cells, struck. Gas has no gain, and no material is like a wall. */
Cue cue_of_material(const talus_world *world, talus_material material, float cells);

#endif
