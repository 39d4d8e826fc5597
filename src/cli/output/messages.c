#include "cli/output/messages.h"

#include "cli/check/problems.h"

#include <stdio.h>

ExitStatus fail_usage(const Command *command, const char *format, ...) {
    const char *space = command ? " " : "";
    const char *name = command ? command->name : "";
    fprintf(stderr, "talus%s%s: ", space, name);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nSee 'talus%s%s --help'.\n", space, name);
    return STATUS_USAGE;
}

ExitStatus fail_with(const talus_error *error) {
    /* No prefix: editors jump to a line that begins FILE:LINE:COLUMN. */
    fprintf(stderr, "%s\n", error->message);
    return STATUS_FAILED;
}

void print_warning(const char *message) {
    Problem problem = split_problem(message);
    fprintf(stderr, "%.*swarning: %s\n", (int)(problem.text - message), message, problem.text);
}
