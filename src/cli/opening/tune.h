/* A file of tunables: one flat JSON or YAML map of names to numbers. */
#ifndef TALUS_CLI_OPENING_TUNE_H
#define TALUS_CLI_OPENING_TUNE_H

#include <stdbool.h>
#include <talus/talus.h>

/* A name that the world lacks is a warning on standard error, since one file may serve several
 * packs. On failure some of the values may have been set. */
bool tune_from_file(talus_world *world, const char *path, talus_error *error);

#endif
