/* What can be told of a mixer's output without ears. */
#ifndef TALUS_TESTS_SOUND_MEASURE_H
#define TALUS_TESTS_SOUND_MEASURE_H

#include "sound/soundscape.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { FRAMES_A_SECOND = 60 };

typedef struct Measure {
    double energy[2]; /* left and right */
    double treble;    /* the energy of the changes between samples */
    double sum;
    float peak, greatest_change, last[2];
} Measure;

/* Renders so many frames more, and asserts that each sample is an ordinary number within ±1. */
void measure_frames(Measure *measure, Mixer *mixer, int frames);

static inline double energy_of(Measure measure) {
    return measure.energy[0] + measure.energy[1];
}

/* That of a sine with as much treble. */
static inline double hertz_of(Measure measure) {
    return sqrt(measure.treble / energy_of(measure)) * SOUND_RATE / (2 * M_PI);
}

/* The one mixer, as new and at full volume. */
Mixer *fresh_mixer(void);

#endif
