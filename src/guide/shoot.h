/* Plays a scene in the engine and films it. */
#ifndef TALUS_GUIDE_SHOOT_H
#define TALUS_GUIDE_SHOOT_H

#include "guide/scenes.h"

enum {
    TAKE_FRAME_STEPS = 12,
    TAKE_FRAMES = SET_SECONDS * TALUS_STEPS_PER_SECOND / TAKE_FRAME_STEPS
};

typedef uint8_t SetPicture[SET_HEIGHT][SET_WIDTH][3]; /* top row first */

typedef struct Take {
    SetPicture frames[TAKE_FRAMES];
    bool seen[TALUS_MAX_MATERIALS + 1];
    int changes; /* frames that differ from the one before */
} Take;

/* The parts of shooting. `world` has the set's size, and dressing empties it first. A frame plays
 * for TAKE_FRAME_STEPS times the set's speed, and the torch acts as each begins. */
talus_status shoot_dress(talus_world *world, const Set *set, talus_error *error);
talus_status shoot_play(talus_world *world, const Set *set, uint64_t from, uint64_t steps,
                        talus_error *error);
talus_status shoot_picture(const talus_world *world, const Set *set, SetPicture picture,
                           talus_error *error);

talus_status shoot(talus_world *world, const Set *set, Take *take, talus_error *error);

#endif
