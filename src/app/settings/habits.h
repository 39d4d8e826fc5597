/* What the player has chosen about the interface, and its file. */
#ifndef TALUS_APP_SETTINGS_HABITS_H
#define TALUS_APP_SETTINGS_HABITS_H

#include "app/palette/favourites.h"
#include "app/settings/units.h"
#include "base/file.h"

/* All zeros is a newcomer's. */
typedef struct Habits {
    TemperatureUnit unit;
    Favourites favourites;
} Habits;

typedef enum Habit { HABIT_UNIT, HABIT_FAVOURITES } Habit;

/* These two behave as preferences_read and preferences_write do. */
bool habits_read(const char *path, Habits *habits, talus_error *problem);
bool habits_write(const char *path, const Habits *habits, Habit changed, char kept[FILE_PATH_BYTES],
                  talus_error *error);

#endif
