/* The help, as plain text for a terminal of 80 columns. */
#ifndef TALUS_CLI_USAGE_HELP_H
#define TALUS_CLI_USAGE_HELP_H

#include "cli/line/command.h"

void print_program_help(void);
void print_command_help(const Command *command);

#endif
