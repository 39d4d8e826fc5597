/* Changing the settings, and remembering them for the next run. */
#ifndef TALUS_APP_SETTINGS_REMEMBER_H
#define TALUS_APP_SETTINGS_REMEMBER_H

#include "app/settings/habits.h"
#include "app/settings/preferences.h"

typedef struct Sandbox Sandbox;

/* What the player has chosen about the picture, and what is yet to be written down. */
typedef struct Remembered {
    PictureChoices choices;
    bool changed[MOST_SETTINGS]; /* since the file was written */
    bool changed_habits[HABIT_COUNT];
    double write_time; /* when the files are next to be, or 0 */
} Remembered;

void settings_recall(Sandbox *sandbox);
bool settings_adopt(Sandbox *sandbox, const char *path, talus_error *error); /* those in one file */
void settings_remember(Sandbox *sandbox); /* writes the files, if that is due */
void habit_set(Sandbox *sandbox, Habit habit, float value);
void habit_changed(Sandbox *sandbox, Habit habit);
RenderSettings picture_chosen(const Sandbox *sandbox); /* before any world has its say */
void picture_set(Sandbox *sandbox, const RenderSetting *setting, float value);
void picture_set_view(Sandbox *sandbox, int32_t view);
bool picture_shows_decoration(const Sandbox *sandbox);
void picture_toggle_decoration(Sandbox *sandbox);
void picture_reset(Sandbox *sandbox);

#endif
