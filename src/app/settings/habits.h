/* All that the player has chosen but the picture. One table describes it, for the drawers and the
 * file. */
#ifndef TALUS_APP_SETTINGS_HABITS_H
#define TALUS_APP_SETTINGS_HABITS_H

#include "app/input/bindings.h"
#include "app/modding/tuner.h"
#include "app/palette/favourites.h"
#include "app/settings/units.h"
#include "base/file.h"
#include "net/lines.h"
#include "net/party.h"

typedef enum Habit {
    /* A mode's value plus 1, in the order of talus_mode; or 0 if the player has never set it. */
    HABIT_GRAVITY,
    HABIT_AIR,
    HABIT_AMBIENT_HEAT,
    HABIT_EDGES,
    HABIT_KEEP_MODES,

    HABIT_FRAME_LIMIT,
    HABIT_REWIND_MEMORY,
    HABIT_AUTOSAVE,
    HABIT_BACKGROUND_PAUSE,

    HABIT_RIGHT_DRAG,
    HABIT_LOOK_SPEED,
    HABIT_FLY_SPEED,
    HABIT_STICK_SPEED,
    HABIT_DEAD_ZONE,
    HABIT_FIELD_OF_VIEW,
    HABIT_THIRD_PERSON,
    HABIT_SHAKE,
    HABIT_INVERT_LOOK,
    HABIT_INVERT_ZOOM,

    HABIT_VOLUME,
    HABIT_MUTE,
    HABIT_SIZE,
    HABIT_UNIT,
    HABIT_HIGH_CONTRAST,
    HABIT_REDUCED_MOTION,
    HABIT_LATCH,
    HABIT_CURSOR_TAG,
    HABIT_PREVIEWS,

    /* The rest are not numbers. */
    HABIT_NUMBERS,
    HABIT_FAVOURITES = HABIT_NUMBERS,
    HABIT_KEYS,
    HABIT_TUNABLES,
    HABIT_NAME,
    HABIT_RELAY,
    HABIT_COUNT,
} Habit;

/* A choice has `words`, a number a `step`, and a switch neither. */
typedef struct HabitInfo {
    const char *key, *name, *help;
    float usual;
    const char *const *words; /* ends with NULL */
    float least, most, step;
    const char *unit; /* NULL for a share, which is shown as a percentage */
} HabitInfo;

extern const HabitInfo HABITS[HABIT_COUNT];

typedef struct Habits {
    float values[HABIT_NUMBERS]; /* a choice is its index, and a switch 0 or 1 */
    Favourites favourites;
    Keymap keymap;
    Tunings tunings;
    char name[PLAYER_NAME_BYTES]; /* these two may be empty */
    char relay[URL_BYTES];
} Habits;

/* A newcomer's. */
void habits_reset(Habits *habits);

static inline bool habit_is_on(const Habits *habits, Habit habit) {
    return habits->values[habit] != 0;
}

static inline TemperatureUnit habits_unit(const Habits *habits) {
    return (TemperatureUnit)habits->values[HABIT_UNIT];
}

float habits_magnification(const Habits *habits);
int32_t habits_frame_rate(const Habits *habits, int32_t display_rate);

/* habits_file.c. These two behave as preferences_read and preferences_write do. */
bool habits_read(const char *path, Habits *habits, talus_error *problem);
bool habits_write(const char *path, const Habits *habits, const bool changed[HABIT_COUNT],
                  char kept[FILE_PATH_BYTES], talus_error *error);

/* As habits_read, but what the file does not mention stays as it is. */
bool habits_amend(const char *path, Habits *habits, talus_error *problem);

#endif
