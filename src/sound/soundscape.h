/* Turns a world's events into sounds for a mixer. For each frame, set `ear`, hear the events, and
 * then advance. It only reads the world, which must be at rest meanwhile. */
#ifndef TALUS_SOUND_SOUNDSCAPE_H
#define TALUS_SOUND_SOUNDSCAPE_H

#include "sound/crowd.h"
#include "sound/ear.h"
#include "sound/recipes.h"

enum { WORLD_TEXTURES = SOUND_JETPACK, MOST_STRIKES = 4 };

/* All zeros, and then the mixer. */
typedef struct Soundscape {
    Mixer *mixer;
    Ear ear;
    Crowd textures[WORLD_TEXTURES][SECTORS];
    Crowd blasts[SECTORS];
    float blasts_heard[SECTORS]; /* the power that is still sounding */
    Cue strikes[MOST_STRIKES];   /* the loudest of this frame */
    float strikes_owed;          /* for those lately played */
    uint32_t dice;
} Soundscape;

/* The event stands for `count` like it. */
void soundscape_hear(Soundscape *scape, const talus_world *world, const talus_event *event,
                     float count);
void soundscape_advance(Soundscape *scape, const talus_world *world, float seconds);

/* Plays it a little differently each time. */
void soundscape_play(Soundscape *scape, Cue cue);

/* deeds.c: what characters do, and their jetpacks and physguns. */
void deeds_hear(Soundscape *scape, const talus_world *world, const talus_event *event,
                Placing placing);
void deeds_sustain(Soundscape *scape, const talus_world *world);

#endif
