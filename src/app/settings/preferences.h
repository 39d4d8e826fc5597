/* The player's choices of picture, in a YAML map from settings to values. */
#ifndef TALUS_APP_SETTINGS_PREFERENCES_H
#define TALUS_APP_SETTINGS_PREFERENCES_H

#include "app/settings/choices.h"
#include "base/file.h"

/* Takes all that can be understood. False, with the first thing that could not be or that looks
 * misspelt. A missing file chooses nothing. */
bool preferences_read(const char *path, PictureChoices *choices, talus_error *problem);

/* Writes the choices that are marked as `changed`. The file keeps its other keys, known or not, so
 * that two windows or two versions can share it. A file with a mistake is first put aside under a
 * new name, which `kept` receives; otherwise that is left empty. */
bool preferences_write(const char *path, const PictureChoices *choices,
                       const bool changed[MOST_SETTINGS], char kept[FILE_PATH_BYTES],
                       talus_error *error);

#endif
