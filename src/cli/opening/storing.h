/* The option --store. */
#ifndef TALUS_CLI_OPENING_STORING_H
#define TALUS_CLI_OPENING_STORING_H

#include <stdbool.h>
#include <talus/land.h>

bool has_store(const talus_world *world);

/* Makes a store at `path`, unless that is the one that the world was opened from. */
talus_status take_store(talus_world *world, const char *path, talus_error *error);

/* Commits with the notes of the commit before, such as the sandbox's camera. `fresh`
 * takes the place of any of its name, or is NULL. */
talus_status commit_keeping_notes(talus_world *world, const talus_note *fresh, talus_error *error);

#endif
