/* What the program says when it cannot go on. Each prints to standard error and returns the
 * status to exit with. */
#ifndef TALUS_CLI_OUTPUT_MESSAGES_H
#define TALUS_CLI_OUTPUT_MESSAGES_H

#include "base/error.h"
#include "cli/line/command.h"

/* `command` is NULL for a mistake that comes before the command's name. */
TL_PRINTF(2, 3)
ExitStatus fail_usage(const Command *command, const char *format, ...);

ExitStatus fail_with(const talus_error *error);

/* The one that lets the program go on. "warning: " follows the place, as compilers have it. */
void print_warning(const char *message);

#endif
