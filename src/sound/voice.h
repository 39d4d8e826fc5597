/* Every sound is a few notes, and a voice plays one: a source, an envelope and a place. */
#ifndef TALUS_SOUND_VOICE_H
#define TALUS_SOUND_VOICE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SOUND_RATE = 48000, /* samples a second, for each ear */
    BLOCK_SAMPLES = 32, /* over which all that changes is ramped */
};

typedef enum Wave {
    WAVE_NONE,
    WAVE_TONE,    /* a sine */
    WAVE_NOISE,   /* in a band round `hertz` */
    WAVE_GRAINS,  /* ticks of such noise, at random */
    WAVE_BUBBLES, /* short rising tones round `hertz`, at random */
} Wave;

typedef struct Placing {
    float gain;
    float pan;    /* from -1 on the left to 1 */
    float cutoff; /* hertz, above which distance dulls it */
} Placing;

typedef struct Note {
    Wave wave;
    float hertz, gain;
    float decay;               /* seconds to fall to a third */
    float delay, attack, hold; /* seconds */
    float glide;               /* octaves a second */
    float sharpness;           /* of a band: its middle over its width; 0 is broad */
    float rate;                /* grains or bubbles a second */
    uint32_t key;              /* unless 0, a later note with this key continues it */
    Placing placing;
} Note;

typedef struct Voice {
    Note note;      /* its times count down; WAVE_NONE once it has ended */
    float envelope; /* 0 to 1 */
    bool has_peaked, is_stolen;
    float hertz, gains[2]; /* these follow the note's */
    float sine, cosine, turn;
    float band, low, dulled; /* the filters' memories */
    float grain, smoothed_grain;
    uint32_t dice;
} Voice;

typedef struct Block {
    float samples[2][BLOCK_SAMPLES];
} Block;

/* From 0 up to 1. `dice` must not be 0. */
static inline float roll(uint32_t *dice) {
    *dice ^= *dice << 13;
    *dice ^= *dice >> 17;
    *dice ^= *dice << 5;
    return (float)(*dice >> 8) / (1 << 24);
}

Voice voice_begin(const Note *note, uint32_t seed);
void voice_continue(Voice *voice, const Note *note);
void voice_steal(Voice *voice); /* it ends within a few milliseconds */
float voice_loudness(const Voice *voice);
void voice_add(Voice *voice, Block *block);

/* The share of the way to its input that a low-pass filter of one pole goes in a sample. */
float low_pass_share(float hertz);

#endif
