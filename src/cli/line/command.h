/* A subcommand is a row of data: its name, its options and its help. One parser reads every
 * command line from those rows, and `--help` is printed from them. */
#ifndef TALUS_CLI_LINE_COMMAND_H
#define TALUS_CLI_LINE_COMMAND_H

#include <stdbool.h>
#include <stddef.h>
#include <talus/talus.h>

typedef enum ExitStatus {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, /* bad input, or a failed check */
    STATUS_USAGE = 2,
} ExitStatus;

/* Stores an option's text in its field, or says what the option takes. A switch has no text. */
typedef bool OptionReader(const char *text, void *field, talus_error *problem);

/* A list of these ends with a NULL name. */
typedef struct Option {
    const char *name;
    const char *value; /* what the help calls its value; NULL for a switch */
    const char *help;  /* NULL leaves it out of the help */
    OptionReader *read;
    size_t offset;          /* of its field in the command's settings */
    const char *short_name; /* may be NULL */
} Option;

typedef struct Command {
    const char *name;
    const char *synopsis; /* what follows the name in the usage line */
    const char *summary;
    const char *operand; /* what the help calls the one word that is not an option, or NULL */
    bool operand_is_optional;
    const Option *each_operand; /* if not NULL, there may be several, and this reads them all */
    const Option *options;
    void (*print_notes)(void); /* ends the help */
    ExitStatus (*main)(char **words);
} Command;

extern const Command play_command, run_command, render_command, check_command, docs_command,
    import_command, replay_command, share_command, construct_command, imagine_command, mcp_command,
    lua_command, serve_command, join_command, relay_command, bench_command;

/* Reads `words`, which ends with NULL, into `settings` and `operand`. Returns false when the
 * program should end with `status`, having printed the help or what is wrong. */
bool read_command_line(const Command *command, char **words, void *settings, const char **operand,
                       ExitStatus *status);

void print_command_help(const Command *command);

#endif
