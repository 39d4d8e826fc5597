/* A WORLD on the command line, and the options that go with it. */
#ifndef TALUS_CLI_OPENING_SOURCE_H
#define TALUS_CLI_OPENING_SOURCE_H

#include "cli/line/values.h"
#include "cli/output/paths.h"
#include "import/source.h"

/* How the command line wants a world opened. */
typedef struct Opening {
    talus_options options;
    PackNames packs;
    const char *tune; /* a file of tunables, or NULL */
} Opening;

/* The rows of every command that opens a world, for the Opening at `offset`. */
/* clang-format off */
#define WORLD_OPTIONS(offset) \
    {"--pack", "PACK", "put this pack on top of the world's own; may be repeated", read_pack, \
     (offset) + offsetof(Opening, packs), NULL}, \
    {"--tune", "FILE", "set tunables from a JSON or YAML map of names to numbers", read_text, \
     (offset) + offsetof(Opening, tune), NULL}, \
    {"--seed", "N", "use this seed in place of the world's own", read_seed, \
     (offset) + offsetof(Opening, options), NULL}, \
    ENGINE_OPTIONS(offset)

/* Those of them that change no result. */
#define ENGINE_OPTIONS(offset) \
    {"--threads", "N", "threads to step with (default: one for each processor)", read_threads, \
     (offset) + offsetof(Opening, options.threads), NULL}, \
    {"--backend", "BACKEND", "auto (default), scalar, simd, gpu, sse2, avx2, avx512 or neon", \
     read_backend, (offset) + offsetof(Opening, options.backend), NULL}
/* clang-format on */

/* The program's one GPU, which loads no driver until it is used; NULL if memory ran out. Close it
 * once no world is left. */
talus_gpu *program_gpu(void);
void close_program_gpu(void);

/* The options for the library. They point into the opening. */
talus_options opening_options(const Opening *opening);

/* The world's warnings, and what an import could not carry over, go to standard error. On failure
 * there is nothing to close. */
bool open_source(const char *source, const Opening *opening, Opened *opened, talus_error *error);
void close_source(Opened *opened);

/* Of one that is approximate or cut short. open_source does this itself. */
void warn_of_recording(const char *path, const Opened *opened);

/* False if an output is the file of tunables, or a pack or the terrain that the world was made
 * from. */
bool outputs_spare_world(const Output *outputs, size_t count, const Opening *opening,
                         const talus_world *world, talus_error *error);

#endif
