/* Checking commands, keeping those that wait for their step, and running them. */
#ifndef TALUS_WORLD_COMMANDS_COMMAND_H
#define TALUS_WORLD_COMMANDS_COMMAND_H

#include "world/world.h"

talus_status tl_command_check(const talus_world *world, const talus_command *command,
                              talus_error *error);

/* Whether it changes cells, so that its shape and materials count. */
static inline bool tl_has_cells(const talus_command *command) {
    return command->kind != TALUS_SET_MODE && command->kind != TALUS_CANCEL &&
           command->kind != TALUS_TUNE && command->kind != TALUS_SIGN &&
           command->kind != TALUS_FOCUS && command->kind != TALUS_UNFOCUS &&
           tl_module_of(command->kind) != MODULE_CHARACTERS;
}

static inline bool tl_has_payload(const talus_command *command) {
    return command->kind == TALUS_PASTE || command->kind == TALUS_SIGN;
}

static inline bool tl_may_wait(const talus_command *command) {
    return command->kind != TALUS_TUNE && command->kind != TALUS_SIGN &&
           tl_module_of(command->kind) != MODULE_CHARACTERS;
}

/* Once submitted, a command has the size of its payload in `value`. */
static inline size_t tl_payload_size(const talus_command *command) {
    return tl_has_payload(command) ? (uint32_t)command->value : 0;
}

/* Runs a checked command that has no payload, once and now. */
talus_status tl_command_run(talus_world *world, const talus_command *command, talus_error *error);

/* Keeps a checked command until step `at`, without running it. It checks the payload. */
talus_status tl_command_keep(talus_world *world, const talus_command *command, const void *payload,
                             talus_error *error);

/* Runs the waiting commands whose step has come. */
talus_status tl_run_waiting(talus_world *world, talus_error *error);

#endif
