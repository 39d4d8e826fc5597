/* The talus program: finds the subcommand and hands it the rest of the command line. */
#include "base/file.h"
#include "cli/opening/source.h"
#include "cli/output/messages.h"
#include "text/words.h"

#include <errno.h>
#include <string.h>

static const Command *const commands[] = {
    &play_command,      &run_command,     &render_command, &check_command,
    &docs_command,      &import_command,  &replay_command, &share_command,
    &construct_command, &imagine_command, &mcp_command,    &lua_command,
    &serve_command,     &join_command,    &relay_command,  &bench_command};

static const Command *find_command(const char *name) {
    for (size_t i = 0; i < TL_COUNT(commands); i++) {
        if (strcmp(name, commands[i]->name) == 0) {
            return commands[i];
        }
    }
    return NULL;
}

static ExitStatus refuse_unknown_command(const char *name) {
    if (is_built_in_scene(name)) {
        return fail_usage(NULL, "'%s' is a scene, not a command; try 'talus play %s'", name, name);
    }
    Suggestion guess = {.typed = name};
    tl_suggestion_add(&guess, "help");
    tl_suggestion_add(&guess, "--version");
    for (size_t i = 0; i < TL_COUNT(commands); i++) {
        tl_suggestion_add(&guess, commands[i]->name);
    }
    if (guess.nearest) {
        return fail_usage(NULL, "unknown command '%s'; did you mean '%s'?", name, guess.nearest);
    }
    if (tl_path_exists(name)) {
        return fail_usage(NULL, "unknown command '%s'; to open that file, try 'talus play %s'",
                          name, name);
    }
    return fail_usage(NULL, "unknown command '%s'", name);
}

static ExitStatus print_help(const char *topic) {
    if (topic && topic[0] != '-') {
        const Command *command = find_command(topic);
        if (!command) {
            return refuse_unknown_command(topic);
        }
        print_command_help(command);
        return STATUS_DONE;
    }
    puts("Usage: talus [COMMAND] [OPTION]...\n\n"
         "Talus is a falling-sand engine and sandbox for 2D and 3D.\n\nCommands:");
    for (size_t i = 0; i < TL_COUNT(commands); i++) {
        printf("  %-9s %s\n", commands[i]->name, commands[i]->summary);
    }
    puts("\nWith no command it plays. 'talus COMMAND --help' lists a command's options, and\n"
         "'talus --version' prints the version.\n\n"
         "Exit status: 0 done, 1 bad input or a failed check, 2 bad usage.");
    return STATUS_DONE;
}

/* Whether `word` is an option of `talus play` rather than a try at one of the program's own. */
static bool is_play_option(const char *word) {
    Suggestion guess = {.typed = word};
    tl_suggestion_add(&guess, "--version");
    return word[0] == '-' && !guess.nearest;
}

static ExitStatus dispatch(char **words) {
    const char *first = words[0];
    if (!first) {
        return play_command.main(words);
    }
    if (strcmp(first, "help") == 0 || strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        return print_help(words[1]);
    }
    if (strcmp(first, "--version") == 0 || strcmp(first, "-V") == 0) {
        printf("talus %s\n", talus_version());
        return STATUS_DONE;
    }
    if (is_play_option(first)) {
        return play_command.main(words);
    }
    const Command *command = find_command(first);
    return command ? command->main(words + 1) : refuse_unknown_command(first);
}

int main(int count, char **words) {
    ExitStatus status = dispatch(count > 0 ? words + 1 : words);
    close_program_gpu();
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "talus: cannot write to standard output: %s\n", strerror(errno));
        return STATUS_FAILED;
    }
    return (int)status;
}
