/* Runs the real talus program as a user would, in a folder of its own and with no display. */
#ifndef TALUS_TESTS_CLI_PROGRAM_H
#define TALUS_TESTS_CLI_PROGRAM_H

#include "support/scratch.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <jansson.h>

enum { CAPTURED_BYTES = 1 << 16 };

typedef struct Outcome {
    int status;
    char out[CAPTURED_BYTES], err[CAPTURED_BYTES];
} Outcome;

/* `line` is split at spaces, and "<FILE" feeds a small file through a pipe. The outcome lasts
 * until the next run. */
const Outcome *talus(const char *line);

/* The same with a terminal as standard error, which must be given under 4 KiB. */
const Outcome *talus_on_terminal(const char *line);

/* These assert the status. Release the report with json_decref. */
const Outcome *succeed(const char *line);
json_t *report(const char *line);
void refused(const char *line, int status, const char *mention);

void assert_contains(const char *text, const char *part);
void assert_json(const json_t *value, const char *compact);

/* A NUL follows the bytes, which the caller frees. `size` may be NULL. */
char *read_bytes(const char *path, size_t *size);
void assert_file(const char *path, const char *text);

int files_in_folder(void);

#endif
