/* talus help: lists the commands, or one command's options. */
#include "cli/usage/help.h"

/* An option is no topic, so `talus help --help` lists the commands too. */
static ExitStatus help_main(char **words) {
    if (!words[0] || words[0][0] == '-') {
        print_program_help();
        return STATUS_DONE;
    }
    const Command *command = find_command(words[0]);
    if (!command) {
        return STATUS_USAGE;
    }
    print_command_help(command);
    return STATUS_DONE;
}

const Command help_command = {
    .name = "help",
    .synopsis = "[COMMAND]",
    .summary = "List the commands, or one command's options",
    .operand = "COMMAND",
    .operand_is_optional = true,
    .options = (const Option[]){{0}},
    .notes = "'talus help COMMAND' prints the same as 'talus COMMAND --help'.",
    .main = help_main,
};
