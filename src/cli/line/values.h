/* Readers for the values of options. Each names the type of the field it fills. */
#ifndef TALUS_CLI_LINE_VALUES_H
#define TALUS_CLI_LINE_VALUES_H

#include "cli/line/command.h"
#include "materials/pack.h"

enum { SMALLEST_PICTURE_SIDE = 16, LARGEST_PICTURE_SIDE = 4096 }; /* pixels */

typedef struct Count {
    bool given;
    uint64_t value;
} Count;

typedef struct PackNames {
    const char *names[PACK_MAX_SOURCES];
    int32_t count;
} PackNames;

OptionReader read_switch;   /* bool */
OptionReader read_text;     /* const char *, and refuses a second one */
OptionReader read_pack;     /* PackNames */
OptionReader read_steps;    /* Count */
OptionReader read_seconds;  /* Count, in steps */
OptionReader read_size;     /* int32_t[2], in pixels */
OptionReader read_port;     /* int32_t */
OptionReader read_threads;  /* int32_t */
OptionReader read_backend;  /* talus_backend */
OptionReader read_seed;     /* talus_options */
OptionReader read_no_sleep; /* talus_options */

/* For a reader of whole numbers, none of them negative. */
bool read_between(const char *text, int32_t least, int32_t most, int32_t *field,
                  talus_error *problem);

Lister list_backends; /* what read_backend takes */

#endif
