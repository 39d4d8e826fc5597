#include "cli/usage/help.h"

#include "text/words.h"

#include <stdio.h>
#include <string.h>

enum { COLUMNS = 80, INDENT = 2, COMMAND_COLUMNS = 11, LABEL_COLUMNS = 22 };

/* Goes on from `column`, and returns where it ends. A new line begins at `margin`. */
static int print_words(const char *text, int column, int margin) {
    for (; *text; text += strspn(text, " ")) {
        const int length = (int)strcspn(text, " ");
        if (column > margin && column + 1 + length > COLUMNS) {
            putchar('\n');
            column = 0;
        }
        const int gap = column > margin ? 1 : margin - column;
        column += printf("%*s%.*s", gap, "", length, text);
        text += length;
    }
    return column;
}

static void print_paragraph(const char *text) {
    putchar('\n');
    print_words(text, 0, 0);
    putchar('\n');
}

static void print_row(const char *label, int label_columns, const char *text) {
    const int margin = INDENT + label_columns + 1;
    int column = printf("%*s%s", INDENT, "", label);
    if (column >= margin) {
        putchar('\n');
        column = 0;
    }
    print_words(text, column, margin);
    putchar('\n');
}

static void print_option(const Option *option) {
    const char *short_name = option->short_name;
    Phrase label;
    snprintf(label.text, sizeof label.text, "%s%s%s%s%s", short_name ? short_name : "",
             short_name ? ", " : "", option->name, option->value ? " " : "",
             option->value ? option->value : "");
    print_row(label.text, LABEL_COLUMNS, option->help);
}

/* Bare names run on, and the others have a row each. */
static void print_entry(void *context, const char *name, const char *about) {
    int *column = context;
    if (about) {
        print_row(name, LABEL_COLUMNS, about);
    } else {
        *column = print_words(name, *column, INDENT);
    }
}

static void print_listing(const Listing *listing) {
    print_paragraph(listing->introduction);
    int column = 0;
    listing->list(print_entry, &column);
    if (column > 0) {
        putchar('\n');
    }
}

void print_command_help(const Command *command) {
    printf("Usage: talus %s%s%s\n\n%s.\n\nOptions:\n", command->name,
           command->synopsis[0] ? " " : "", command->synopsis, command->summary);
    for (const Option *option = command->options; option->name; option++) {
        if (option->help) {
            print_option(option);
        }
    }
    print_option(&help_option);
    for (int i = 0; i < MOST_LISTINGS && command->listings[i]; i++) {
        print_listing(command->listings[i]);
    }
    print_paragraph(command->notes);
    if (command->examples[0]) {
        puts(command->examples[1] ? "\nExamples:" : "\nExample:");
    }
    for (int i = 0; i < MOST_EXAMPLES && command->examples[i]; i++) {
        printf("%*s%s\n", INDENT, "", command->examples[i]);
    }
}

void print_program_help(void) {
    puts("Usage: talus [COMMAND] [OPTION]...\n\n"
         "Talus is a falling-sand engine and sandbox for 2D and 3D.\n\nCommands:");
    for (const Command *const *command = all_commands; *command; command++) {
        print_row((*command)->name, COMMAND_COLUMNS, (*command)->summary);
    }
    print_paragraph("With no command it plays. 'talus COMMAND --help' lists a command's options, "
                    "and 'talus --version' prints the version.");
    print_paragraph("Exit status: 0 done, 1 bad input or a failed check, 2 bad usage.");
}
