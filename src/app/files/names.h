/* Naming the player's files. No file is ever replaced or deleted by these. */
#ifndef TALUS_APP_FILES_NAMES_H
#define TALUS_APP_FILES_NAMES_H

#include "base/file.h"

enum { NAME_BYTES = 128 };

/* What to call a world: its source without folder or extension. */
void world_name(const char *source, char name[NAME_BYTES]);

/* One for anyone's text, which can lead to no other folder and has no ending. */
void name_from_title(const char *title, char name[NAME_BYTES]);

/* In any letter case. The ending has one dot, at its start. */
bool name_ends_with(const char *name, const char *ending);

/* Whether two files' names differ only in their numbers. */
bool names_are_akin(const char *one, const char *other);

/* Makes an empty file FOLDER/NAME-001 with this ending, or under the first number after that which
 * is free. `folder` ends with a separator. */
bool name_claim(const char *folder, const char *name, const char *ending,
                char path[FILE_PATH_BYTES], talus_error *error);

/* The same, and fills it. */
bool name_keep(const char *folder, const char *name, const char *ending, const void *bytes,
               size_t size, char path[FILE_PATH_BYTES], talus_error *error);

/* Takes a file out of the lists by renaming it NAME-001 with this ending, where it is. */
bool name_retire(const char *path, const char *ending, talus_error *error);

/* Copies a file into a folder, with this ending: under its own name if that is free, and else under
 * a number. If the folder has the very same file by that name, that is the copy. */
bool name_copy(const char *path, const char *folder, const char *ending, char copy[FILE_PATH_BYTES],
               talus_error *error);

#endif
