/* The one parser of command lines. */
#include "cli/line/command.h"

#include "cli/output/messages.h"
#include "cli/usage/help.h"
#include "text/words.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_OPTION_NAME = 63 };

const Option help_option = {.name = "--help", .help = "show this help", .short_name = "-h"};

static const Option *find_option(const Command *command, const char *name) {
    for (const Option *option = command->options; option->name; option++) {
        if (strcmp(name, option->name) == 0 ||
            (option->short_name && strcmp(name, option->short_name) == 0)) {
            return option;
        }
    }
    return NULL;
}

static void refuse_unknown_option(const Command *command, const char *name) {
    Suggestion guess = {.typed = name};
    tl_suggestion_add(&guess, help_option.name);
    for (const Option *option = command->options; option->name; option++) {
        if (option->help) {
            tl_suggestion_add(&guess, option->name);
        }
    }
    if (guess.nearest) {
        fail_usage(command, "unknown option '%s'; did you mean '%s'?", name, guess.nearest);
    } else {
        fail_usage(command, "unknown option '%s'", name);
    }
}

/* Reads the option that `words` begins with. Returns how many words it took, or 0 on a mistake. */
static int read_option(const Command *command, char **words, void *settings) {
    const char *equals = strchr(words[0], '=');
    char name[LONGEST_OPTION_NAME + 1];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(words[0], "="), words[0]);
    const Option *option = find_option(command, name);
    if (!option) {
        refuse_unknown_option(command, name);
        return 0;
    }
    const char *text = equals ? equals + 1 : NULL;
    bool takes_next = option->value && !equals && words[1] && strncmp(words[1], "--", 2) != 0;
    if (takes_next) {
        text = words[1];
    }
    if (option->value && (!text || !text[0])) {
        fail_usage(command, "%s needs a value: %s %s", name, name, option->value);
        return 0;
    }
    if (!option->value && text) {
        fail_usage(command, "%s takes no value", name);
        return 0;
    }
    talus_error problem;
    if (!option->read(text, (char *)settings + option->offset, &problem)) {
        fail_usage(command, "%s %s", name, problem.message);
        return 0;
    }
    return takes_next ? 2 : 1;
}

static bool read_operand(const Command *command, const char *word, void *settings,
                         const char **operand) {
    if (!command->operand) {
        fail_usage(command, "unexpected '%s'; this command takes only options", word);
        return false;
    }
    const Option *each = command->each_operand;
    talus_error problem;
    if (each && !each->read(word, (char *)settings + each->offset, &problem)) {
        fail_usage(command, "%s %s", each->name, problem.message);
        return false;
    }
    if (*operand && !each) {
        fail_usage(command, "expected one %s, but got '%s' and '%s'", command->operand, *operand,
                   word);
        return false;
    }
    *operand = word;
    return true;
}

static bool asks_for_help(char **words) {
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (strcmp(*words, help_option.name) == 0 || strcmp(*words, help_option.short_name) == 0) {
            return true;
        }
    }
    return false;
}

bool read_command_line(const Command *command, char **words, void *settings, const char **operand,
                       ExitStatus *status) {
    *operand = NULL;
    if (asks_for_help(words)) {
        print_command_help(command);
        *status = STATUS_DONE;
        return false;
    }
    *status = STATUS_USAGE;
    bool options_ended = false;
    while (*words) {
        int taken = 1;
        if (options_ended || (*words)[0] != '-') {
            taken = read_operand(command, *words, settings, operand) ? 1 : 0;
        } else if (strcmp(*words, "--") == 0) {
            options_ended = true;
        } else {
            taken = read_option(command, words, settings);
        }
        if (taken == 0) {
            return false;
        }
        words += taken;
    }
    if (command->operand && !command->operand_is_optional && !*operand) {
        fail_usage(command, "no %s was given", command->operand);
        return false;
    }
    *status = STATUS_DONE;
    return true;
}
