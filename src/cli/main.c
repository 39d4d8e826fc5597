/* The talus program: finds the subcommand and hands it the rest of the command line. */
#include "base/file.h"
#include "cli/opening/source.h"
#include "cli/output/messages.h"
#include "text/words.h"

#include <errno.h>
#include <string.h>

const Command *const all_commands[] = {
    &play_command,   &run_command,        &render_command, &check_command,     &docs_command,
    &import_command, &replay_command,     &share_command,  &construct_command, &imagine_command,
    &mcp_command,    &lua_command,        &serve_command,  &join_command,      &relay_command,
    &bench_command,  &completion_command, &manual_command, &help_command,      NULL};

const Command *find_command(const char *name) {
    Suggestion guess = {.typed = name};
    tl_suggestion_add(&guess, "--version");
    for (const Command *const *command = all_commands; *command; command++) {
        if (strcmp(name, (*command)->name) == 0) {
            return *command;
        }
        tl_suggestion_add(&guess, (*command)->name);
    }
    if (is_built_in_scene(name)) {
        fail_usage(NULL, "'%s' is a scene, not a command; try 'talus play %s'", name, name);
    } else if (guess.nearest) {
        fail_usage(NULL, "unknown command '%s'; did you mean '%s'?", name, guess.nearest);
    } else if (tl_path_exists(name)) {
        fail_usage(NULL, "unknown command '%s'; to open that file, try 'talus play %s'", name,
                   name);
    } else {
        fail_usage(NULL, "unknown command '%s'", name);
    }
    return NULL;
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
    if (strcmp(first, help_option.name) == 0 || strcmp(first, help_option.short_name) == 0) {
        return help_command.main(words + 1);
    }
    if (strcmp(first, "--version") == 0 || strcmp(first, "-V") == 0) {
        printf("talus %s\n", talus_version());
        return STATUS_DONE;
    }
    if (is_play_option(first)) {
        return play_command.main(words);
    }
    const Command *command = find_command(first);
    return command ? command->main(words + 1) : STATUS_USAGE;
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
