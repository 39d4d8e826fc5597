/* Turning sliders into TALUS_TUNE commands. Each compiles the pack afresh, so they go one a frame.
 */
#ifndef TALUS_APP_TUNER_H
#define TALUS_APP_TUNER_H

#include <stdbool.h>
#include <talus/talus.h>

/* All zeros has nothing to send. */
typedef struct Tuner {
    bool waiting;
    int32_t tunable;
    double amount;
    bool resetting;
    int32_t next_reset;
} Tuner;

/* Takes the place of a value that has not been sent. */
void tuner_set(Tuner *tuner, int32_t tunable, double amount);
void tuner_reset_all(Tuner *tuner);

/* This frame's command. False if there is none that would change anything. */
bool tuner_next(Tuner *tuner, const talus_world *world, talus_command *command);

/* Gives `to` each value that is not the default in `from`, by name. */
void tunables_carry(const talus_world *from, talus_world *to);

/* Between a value and how far along its slider that is, from 0 to 1. */
float slider_share(const talus_tunable_info *info, double value);
double slider_value(const talus_tunable_info *info, float share);

#endif
