/* Keeping a served world on disk: in its store, in the file that was named, or else in a new file
 * among the player's saves, once a guest has changed it. */
#ifndef TALUS_CLI_NET_KEEPER_H
#define TALUS_CLI_NET_KEEPER_H

#include "base/file.h"
#include "base/worker.h"
#include "script/script.h"

#include <talus/history.h>

/* Set the first three, and zero the rest. */
typedef struct Keeper {
    const char *save;   /* or NULL */
    const char *source; /* of the world, to name a new file after */
    ScriptNames scripts;

    char path[FILE_PATH_BYTES];
    Worker worker;
    talus_snapshot *snapshot;
    talus_error failure;
} Keeper;

/* Has another thread write it, unless the last is still being written. A failure is a warning. */
void keeper_autosave(Keeper *keeper, talus_world *world, bool is_changed);

/* Writes it, and waits. */
talus_status keeper_finish(Keeper *keeper, talus_world *world, bool is_changed, talus_error *error);

#endif
