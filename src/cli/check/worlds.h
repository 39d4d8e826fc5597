/* talus check, when what it is given is a terrain or a scene. Each is checked by making its world,
 * so only its first mistake is found. */
#ifndef TALUS_CLI_CHECK_WORLDS_H
#define TALUS_CLI_CHECK_WORLDS_H

#include "cli/line/command.h"

/* Its dimensions if it names a terrain, with 2 for a mistaken one; or else 0. */
int32_t terrain_dimensions(const char *name);

ExitStatus check_terrain(const char *name, int32_t dimensions, bool json);
ExitStatus check_scene(const char *path, bool json);

#endif
