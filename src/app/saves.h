/* Naming and writing the player's saves. */
#ifndef TALUS_APP_SAVES_H
#define TALUS_APP_SAVES_H

#include "base/file.h"

enum { NAME_BYTES = 128 };

/* What to call a world: its source without folder or extension. */
void world_name(const char *source, char name[NAME_BYTES]);

/* Makes an empty file under the first free number, as save_new does, with any ending. */
bool save_claim_path(const char *folder, const char *name, const char *ending,
                     char path[FILE_PATH_BYTES], talus_error *error);

/* Saves as FOLDER/NAME-001.talus, or under the first number after that which is free. `folder`
 * ends with a separator. No file is ever replaced. */
bool save_new(const talus_world *world, const char *folder, const char *name,
              char path[FILE_PATH_BYTES], talus_error *error);

#endif
