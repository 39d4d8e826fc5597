/* The bumps of a rough shape: value noise in octaves, from a salt and the absolute position. It
 * uses only integers, so every machine draws the same land. */
#ifndef TALUS_WORLD_COMMANDS_NOISE_H
#define TALUS_WORLD_COMMANDS_NOISE_H

#include "base/mix.h"

enum { NOISE_ONE = 1 << 12, MOST_OCTAVES = 9 };

/* One wavelength. A row meets the same two lattice planes for many cells, so it keeps them. */
typedef struct Octave {
    uint32_t salt;
    int shift; /* the wavelength is 2^shift cells */
    int32_t weight;
    int32_t plane; /* the lattice plane at which the row has the value `left`; -1 if none */
    int32_t left, right;
} Octave;

typedef struct Noise {
    Octave octaves[MOST_OCTAVES];
    int count;
    int32_t total_weight;
    int32_t y, z;
} Noise;

/* Noise whose broadest bumps are at least `breadth` cells apart, up to 1,024. */
Noise tl_noise_make(uint32_t salt, int32_t breadth);

void tl_noise_begin_row(Noise *noise, int32_t y, int32_t z);

/* From -NOISE_ONE to NOISE_ONE. No coordinate may be negative. */
int32_t tl_noise_at(Noise *noise, int32_t x);

#endif
