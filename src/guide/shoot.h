/* Plays a scene in the engine and films it. */
#ifndef TALUS_GUIDE_SHOOT_H
#define TALUS_GUIDE_SHOOT_H

#include "guide/scenes.h"

enum {
    TAKE_FRAME_STEPS = 12,
    TAKE_FRAMES = SET_SECONDS * TALUS_STEPS_PER_SECOND / TAKE_FRAME_STEPS
};

typedef struct Take {
    uint8_t frames[TAKE_FRAMES][SET_HEIGHT][SET_WIDTH][3]; /* top row first */
    bool seen[TALUS_MAX_MATERIALS + 1];
    int changes; /* frames that differ from the one before */
} Take;

/* `world` has the set's size, and is emptied first. */
talus_status shoot(talus_world *world, const Set *set, Take *take, talus_error *error);

#endif
