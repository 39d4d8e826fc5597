/* Many small events heard as one sound. A crowd sums what has lately happened, with each event
 * counted by its power at the ear, so a near few are not drowned by a distant many. */
#ifndef TALUS_SOUND_CROWD_H
#define TALUS_SOUND_CROWD_H

#include "sound/voice.h"

enum { SECTORS = 3 }; /* to the left, ahead or behind, and to the right */

typedef struct Crowd {
    float power;
    float gain, pan, cutoff, pitch; /* each times the power */
} Crowd;

/* Shares `count` events between the two nearest sectors. */
void crowds_add(Crowd crowds[SECTORS], float count, Placing placing, float pitch);
void crowd_fade(Crowd *crowd, float kept);

/* These need it to have power. */
Placing crowd_placing(const Crowd *crowd);
float crowd_count(const Crowd *crowd); /* of events that would be as loud from there */

#endif
