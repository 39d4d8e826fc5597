/* Readers for the values of options. Each names the type of the field it fills. */
#ifndef TALUS_CLI_VALUES_H
#define TALUS_CLI_VALUES_H

#include "cli/command.h"

typedef struct Count {
    bool given;
    uint64_t value;
} Count;

OptionReader read_switch;        /* bool */
OptionReader read_text;          /* const char *, and refuses a second one */
OptionReader read_steps;         /* Count */
OptionReader read_seconds;       /* Count, in steps */
OptionReader read_threads;       /* int32_t */
OptionReader read_backend;       /* talus_backend */
OptionReader read_seed;          /* talus_options */
OptionReader read_no_sleep;      /* talus_options */
OptionReader refuse_unavailable; /* none: for an option whose name is reserved */

/* The rows of every command that opens a world, for the talus_options at `offset`. */
/* clang-format off */
#define WORLD_OPTIONS(offset) \
    {"--seed", "N", "use this seed in place of the world's own", read_seed, (offset), NULL}, \
    {"--threads", "N", "threads to step with (default: one for each processor)", read_threads, \
     (offset) + offsetof(talus_options, threads), NULL}, \
    {"--backend", "NAME", "auto (default), scalar, simd, sse2, avx2, avx512 or neon", \
     read_backend, (offset) + offsetof(talus_options, backend), NULL}
/* clang-format on */

#endif
