/* Keeping a world in a save, or in a store. */
#ifndef TALUS_CLI_OPENING_STORING_H
#define TALUS_CLI_OPENING_STORING_H

#include "script/script.h"

#include <stdbool.h>
#include <talus/land.h>

bool has_store(const talus_world *world);

/* Makes a store at `path`, unless that is the one that the world was opened from. */
talus_status take_store(talus_world *world, const char *path, talus_error *error);

/* These add a note of the scripts that the world relies on, if there are any. A commit also keeps
 * the notes of the one before, such as the sandbox's camera, and is not waited for. */
talus_status save_noting(const talus_world *world, const ScriptNames *scripts, const char *path,
                         talus_error *error);
talus_status commit_noting(talus_world *world, const ScriptNames *scripts, talus_error *error);

#endif
