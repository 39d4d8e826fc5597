/* talus manual: prints talus(1) as roff. It holds no date, so a build can be repeated exactly. */
#include "cli/line/command.h"
#include "cli/usage/template.h"

#include <stdio.h>

/* So that it is set as it would be typed, and never taken for a request. */
static void print_text(const char *text) {
    fputs(text[0] == '.' ? "\\&" : "", stdout);
    for (; *text; text++) {
        const char *escape = *text == '-'    ? "\\-"
                             : *text == '\\' ? "\\e"
                             : *text == '\'' ? "\\(aq"
                             : *text == '"'  ? "\\(dq"
                             : *text == '`'  ? "\\(ga"
                                             : NULL;
        if (escape) {
            fputs(escape, stdout);
        } else {
            putchar(*text);
        }
    }
}

/* `before` and `after` are roff. */
static void print_between(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    print_text(text);
    fputs(after, stdout);
}

static void print_option(const Option *option) {
    puts(".TP");
    if (option->short_name) {
        print_between("\\fB", option->short_name, "\\fR, ");
    }
    print_between("\\fB", option->name, "\\fR");
    if (option->value) {
        print_between(" \\fI", option->value, "\\fR");
    }
    print_between("\n", option->help, "\n");
}

static void print_command(const Command *command) {
    printf(".SS talus %s", command->name);
    print_between(command->synopsis[0] ? " " : "", command->synopsis, "\n");
    print_between("", command->summary, ".\n");
    print_between("", command->notes, "\n");
    for (const Option *option = command->options; option->name; option++) {
        if (option->help) {
            print_option(option);
        }
    }
    if (command->examples[0]) {
        puts(".PP\n.RS 2\n.EX");
        for (int i = 0; i < MOST_EXAMPLES && command->examples[i]; i++) {
            print_between("", command->examples[i], "\n");
        }
        puts(".EE\n.RE");
    }
}

static void print_entry(void *context, const char *name, const char *about) {
    (void)context;
    print_between(about ? ".TP\n.B " : ".B ", name, "\n");
    if (about) {
        print_between("", about, "\n");
    }
}

static const Command *first_to_list(const Listing *listing) {
    for (const Command *const *command = all_commands; *command; command++) {
        for (int i = 0; i < MOST_LISTINGS; i++) {
            if ((*command)->listings[i] == listing) {
                return *command;
            }
        }
    }
    return NULL;
}

static void print_tables(void) {
    for (const Command *const *command = all_commands; *command; command++) {
        print_command(*command);
    }
    for (const Command *const *command = all_commands; *command; command++) {
        for (int i = 0; i < MOST_LISTINGS && (*command)->listings[i]; i++) {
            const Listing *listing = (*command)->listings[i];
            if (first_to_list(listing) == *command) {
                print_between(".SH ", listing->heading, "\n");
                print_between("", listing->introduction, "\n");
                listing->list(print_entry, NULL);
            }
        }
    }
}

static ExitStatus manual_main(char **words) {
    const char *operand = NULL;
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&manual_command, words, NULL, &operand, &status)) {
        return status;
    }
    printf(".TH TALUS 1 \"\" \"Talus %s\" \"User Commands\"\n", talus_version());
    print_template("manual", print_tables);
    return STATUS_DONE;
}

const Command manual_command = {
    .name = "manual",
    .synopsis = "",
    .summary = "Print the manual page, talus(1)",
    .options = (const Option[]){{0}},
    .notes = "The page is roff, for man to read.",
    .examples = {"talus manual | man -l -"},
    .main = manual_main,
};
