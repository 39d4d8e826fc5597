/* A subcommand is a row of data: its name, its options and its help. One parser reads every
 * command line from those rows, and the help, the manual page and the shells' completions are
 * written from them. */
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
    const char
        *value; /* what its value is called, which usage/offers.c goes by; NULL for a switch */
    const char *help; /* NULL leaves it out of the help */
    OptionReader *read;
    size_t offset;          /* of its field in the command's settings */
    const char *short_name; /* may be NULL */
} Option;

/* A lister calls `take` with each of its names, and a few words about it or NULL. */
typedef void EntryTaker(void *context, const char *name, const char *about);
typedef void Lister(EntryTaker *take, void *context);

/* Names that a command's help ends with. In the manual they are a section. */
typedef struct Listing {
    const char *heading;
    const char *introduction;
    Lister *list;
} Listing;

enum { MOST_LISTINGS = 2, MOST_EXAMPLES = 4 };

typedef struct Command {
    const char *name;
    const char *synopsis; /* what follows the name in the usage line */
    const char *summary;
    const char *operand; /* what the help calls the one word that is not an option, or NULL */
    bool operand_is_optional;
    const Option *each_operand; /* if not NULL, there may be several, and this reads them all */
    const Option *options;
    const char *notes;                      /* a paragraph */
    const Listing *listings[MOST_LISTINGS]; /* any that are left over are NULL */
    const char *examples[MOST_EXAMPLES];    /* likewise */
    ExitStatus (*main)(char **words);
} Command;

extern const Command play_command, run_command, render_command, check_command, docs_command,
    import_command, replay_command, share_command, construct_command, imagine_command, mcp_command,
    lua_command, serve_command, join_command, relay_command, bench_command, completion_command,
    manual_command, help_command;

/* In the order of the help. It ends with NULL. */
extern const Command *const all_commands[];

/* Every command has it, though no table lists it. */
extern const Option help_option;

/* NULL if there is none of that name, which it then says, with a guess at what was meant. */
const Command *find_command(const char *name);

/* Reads `words`, which ends with NULL, into `settings` and `operand`. Returns false when the
 * program should end with `status`, having printed the help or what is wrong. */
bool read_command_line(const Command *command, char **words, void *settings, const char **operand,
                       ExitStatus *status);

#endif
