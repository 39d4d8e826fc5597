/* talus completion: prints a shell's completion script. The commands' tables become calls that
 * read the same in every shell, and each shell's fixed text defines the three functions:
 *
 *     _talus_command COMMAND SUMMARY
 *     _talus_operand COMMAND one|many VALUE KIND NAME...
 *     _talus_option COMMAND OPTION SHORT HELP [VALUE KIND NAME...]
 */
#include "cli/output/messages.h"
#include "cli/usage/offers.h"
#include "cli/usage/template.h"
#include "text/words.h"

#include <stdio.h>

/* Fish alone reads a backslash between single quotes, so that too goes outside them. */
static void print_word(const char *text) {
    fputs(" '", stdout);
    for (; *text; text++) {
        if (*text == '\'' || *text == '\\') {
            printf("'\\%c'", *text);
        } else {
            putchar(*text);
        }
    }
    putchar('\'');
}

static void print_name(void *context, const char *name, const char *about) {
    (void)context;
    (void)about;
    print_word(name);
}

static void print_offer(const char *value) {
    static const char *const KINDS[] = {[OFFER_FILES] = "files",
                                        [OFFER_FOLDERS] = "folders",
                                        [OFFER_NAMES] = "names",
                                        [OFFER_LIST] = "list"};
    const Offer offer = offer_for(value);
    print_word(value);
    printf(" %s", KINDS[offer.kind]);
    if (offer.list) {
        offer.list(print_name, NULL);
    }
}

static void print_option(const Command *command, const Option *option) {
    printf("_talus_option %s %s", command->name, option->name);
    print_word(option->short_name ? option->short_name : "");
    print_word(option->help);
    if (option->value) {
        print_offer(option->value);
    }
    putchar('\n');
}

static void print_command(const Command *command) {
    printf("_talus_command %s", command->name);
    print_word(command->summary);
    putchar('\n');
    if (command->operand) {
        printf("_talus_operand %s %s", command->name, command->each_operand ? "many" : "one");
        print_offer(command->operand);
        putchar('\n');
    }
    for (const Option *option = command->options; option->name; option++) {
        if (option->help) {
            print_option(command, option);
        }
    }
    print_option(command, &help_option);
}

static void print_commands(void) {
    for (const Command *const *command = all_commands; *command; command++) {
        print_command(*command);
    }
}

static ExitStatus completion_main(char **words) {
    const char *shell = NULL;
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&completion_command, words, NULL, &shell, &status)) {
        return status;
    }
    const int index = tl_name_find(SHELLS, shell);
    if (index < 0) {
        return fail_usage(&completion_command, "SHELL is bash, zsh or fish, not '%s'", shell);
    }
    print_template(SHELLS[index], print_commands);
    return STATUS_DONE;
}

const Command completion_command = {
    .name = "completion",
    .synopsis = "SHELL",
    .summary = "Print the completion script for bash, zsh or fish",
    .operand = "SHELL",
    .options = (const Option[]){{0}},
    .notes = "The Debian package installs all three. Otherwise, put one of these lines in the "
             "shell's start-up file; in zsh's, after compinit.",
    .examples = {"source <(talus completion bash)", "source <(talus completion zsh)",
                 "talus completion fish | source"},
    .main = completion_main,
};
