/* Checks on the files that a command will write, made before it does any long work. */
#ifndef TALUS_CLI_OUTPUT_PATHS_H
#define TALUS_CLI_OUTPUT_PATHS_H

#include "cli/line/command.h"

typedef struct Output {
    const char *option;
    const char *path; /* NULL if it was not asked for */
    bool may_replace_input;
} Output;

/* Each output must be writable, and be neither the input (NULL: there is no file) nor another
 * output. With `json`, none may go to standard output. */
talus_status check_outputs(const char *input, const Output *outputs, size_t count, bool json,
                           talus_error *error);

/* False if one is any of these other inputs, which no output may ever replace. */
bool outputs_spare(const Output *outputs, size_t count, const char *const *inputs,
                   int32_t input_count, talus_error *error);

/* Whether a summary on standard output would land in the middle of one of them. */
bool outputs_use_standard_output(const Output *outputs, size_t count);

/* Whether anything has this name, a link that leads nowhere included. */
bool path_is_taken(const char *path);

/* Reads a path into a const char *; "-" is standard output. */
OptionReader read_output_path;

#endif
