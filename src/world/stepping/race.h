/* Whether a world is faster on the GPU. Both sides give the same bits, so a running world can try
 * the other and keep the better. It does so again whenever its cost has doubled or halved. */
#ifndef TALUS_WORLD_STEPPING_RACE_H
#define TALUS_WORLD_STEPPING_RACE_H

#include <stdbool.h>

enum { LAP_FRAMES = 16 };

/* All zeros is a world on the processor. Costs are seconds a frame. */
typedef struct Race {
    bool on_gpu;
    bool trying; /* this lap is to be compared with the last, on the other side */
    int frames;
    double seconds;
    double cost; /* of the last lap if trying, and else of the winner when it won */
} Race;

/* Takes the time of a frame, and says whether the next is to run on the GPU. */
bool tl_race_note(Race *race, double seconds);

#endif
