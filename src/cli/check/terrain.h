/* talus check, when what it is given is a terrain. */
#ifndef TALUS_CLI_CHECK_TERRAIN_H
#define TALUS_CLI_CHECK_TERRAIN_H

#include "cli/line/command.h"

/* Its dimensions if it names a terrain, with 2 for a mistaken one; or else 0. */
int32_t terrain_dimensions(const char *name);

/* Only its first mistake is found. */
ExitStatus check_terrain(const char *name, int32_t dimensions, bool json);

#endif
