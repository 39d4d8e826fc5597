/* Turning sliders into TALUS_TUNE commands. Each compiles the pack afresh, so they go one a frame.
 */
#ifndef TALUS_APP_MODDING_TUNER_H
#define TALUS_APP_MODDING_TUNER_H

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

enum { MOST_TUNINGS = 256, TUNING_NAME_BYTES = 128 };

/* The values that the player has set, by name, so that they outlast any world. */
typedef struct Tunings {
    struct {
        char name[TUNING_NAME_BYTES];
        double value;
    } items[MOST_TUNINGS];
    int32_t count;
} Tunings;

/* False if there is no room. */
bool tunings_set(Tunings *tunings, const char *name, double value);

/* Keeps a tunable's present value, or forgets it if that is the default. */
void tunings_note(Tunings *tunings, const talus_world *world, int32_t tunable);

/* Sets those that the world has, at their defaults. Returns how many. */
int32_t tunings_apply(const Tunings *tunings, talus_world *world);

/* Between a value and how far along its slider that is, from 0 to 1. */
float slider_share(const talus_tunable_info *info, double value);
double slider_value(const talus_tunable_info *info, float share);

#endif
