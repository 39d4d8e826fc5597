/* Who is listening, and how a place sounds from there. */
#ifndef TALUS_SOUND_EAR_H
#define TALUS_SOUND_EAR_H

#include "sound/voice.h"

#include <talus/game.h>

typedef struct Ear {
    double place[3];
    float right[3];    /* of length 1 */
    float standoff;    /* cells that it is away from everything, as from a picture */
    float stature;     /* a person's height in cells, by which distance is judged */
    int32_t character; /* whose it is, or TALUS_NO_CHARACTER */
    bool is_under;     /* liquid */
} Ear;

/* A camera's in a 3D world. */
Ear ear_at(const talus_world *world, const double place[3], const float right[3]);

/* Before the middle of a view that is `span` cells high, with x to its right. */
Ear ear_before(const talus_world *world, const double middle[3], float span);

/* Moves it to a character's eye, and keeps the way that it faces. False if that is not there. */
bool ear_lend(Ear *ear, const talus_world *world, int32_t character);

Placing ear_place(const Ear *ear, const double place[3]);

#endif
