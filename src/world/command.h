/* Checking commands, keeping those that wait for their step, and running them. */
#ifndef TALUS_WORLD_COMMAND_H
#define TALUS_WORLD_COMMAND_H

#include "world/world.h"

talus_status tl_command_check(const talus_world *world, const talus_command *command,
                              talus_error *error);

/* Keeps a checked command until step `at`, without running it. */
talus_status tl_command_keep(talus_world *world, const talus_command *command, talus_error *error);

/* Runs the waiting commands whose step has come. */
talus_status tl_run_waiting(talus_world *world, talus_error *error);

#endif
