/* Writes what a world sounds like, as it is stepped, to a WAV file. It listens as the first
 * character that is there, or else from in front of the whole world. */
#ifndef TALUS_CLI_OUTPUT_TAPE_H
#define TALUS_CLI_OUTPUT_TAPE_H

#include <talus/talus.h>

typedef struct Tape Tape;

/* For exactly so many steps. It becomes the world's listener; `path` must last. NULL on failure. */
Tape *tape_begin(talus_world *world, uint64_t steps, const char *path, talus_error *error);

void tape_advance(Tape *tape, uint64_t steps); /* that have just been taken, at most a frame's */
talus_status tape_commit(Tape *tape, talus_error *error);

/* Accepts NULL. Without a commit, any old file stays as it was. */
void tape_destroy(Tape *tape);

#endif
