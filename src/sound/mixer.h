/* Notes in, stereo samples out. One thread may play while another renders: they share a ring of
 * notes and two settings, and neither ever waits or allocates. */
#ifndef TALUS_SOUND_MIXER_H
#define TALUS_SOUND_MIXER_H

#include "sound/voice.h"

#include <stdatomic.h>
#include <stddef.h>

enum { MOST_VOICES = 96, SPARE_VOICES = 32 /* for the stolen to fade in */, RING_NOTES = 1024 };

/* All zeros at first, which is silent until it is given a volume. */
typedef struct Mixer {
    Note ring[RING_NOTES];
    atomic_uint played, taken;
    _Atomic float wanted_volume;
    atomic_bool is_muffled;

    /* The rest is the renderer's. */
    Voice voices[MOST_VOICES + SPARE_VOICES];
    float volume, muffling;  /* 0 to 1 */
    float offsets[2];        /* that are taken out */
    float muffled[2][2];     /* two poles for each side */
    float reduction;         /* the limiter's, 0 to 1 */
    Block ahead, ready;      /* the limiter sees one block before it is heard */
    int32_t samples_waiting; /* at the end of `ready` */
} Mixer;

/* The note is dropped if the ring is full, or every voice is louder. */
void mixer_play(Mixer *mixer, const Note *note);

/* From 0 to 1. At 0 all that was playing ends. */
void mixer_set_volume(Mixer *mixer, float volume);
void mixer_muffle(Mixer *mixer, bool is_muffled);

/* Writes `count` pairs, left and then right, within ±1. */
void mixer_render(Mixer *mixer, float *pairs, size_t count);

#endif
