/* Steps a world in large batches against a stopwatch that runs only inside the engine. When a run
 * turns out long and standard error is a terminal, it draws a progress bar there. */
#ifndef TALUS_CLI_OPENING_STEPPER_H
#define TALUS_CLI_OPENING_STEPPER_H

#include "cli/output/progress.h"
#include "cli/output/tape.h"
#include "script/script.h"

#include <talus/replay.h>

typedef struct Stepper {
    talus_world *world;
    talus_replay *replay; /* that steps it, or NULL */
    Script *script;       /* likewise */
    Tape *tape;           /* that listens, or NULL */
    uint64_t total, done; /* steps */
    uint64_t batch;       /* steps in the next call of the engine */
    double seconds;       /* spent stepping */
    Progress progress;
} Stepper;

Stepper stepper_begin(talus_world *world, talus_replay *replay, uint64_t total_steps);

talus_status stepper_advance(Stepper *stepper, uint64_t steps, talus_error *error);

/* Wipes the bar. */
void stepper_end(Stepper *stepper);

#endif
