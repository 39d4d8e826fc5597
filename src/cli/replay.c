/* talus replay: plays a recording and checks its hashes, or hands it to play or render. */
#include "base/describe.h"
#include "cli/opening/source.h"
#include "cli/opening/stepper.h"
#include "cli/output/messages.h"
#include "cli/output/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct Replaying {
    const char *path, *save, *film;
    Opening opening;
    bool json, plays;
} Replaying;

static const Option replay_options[] = {
    {"--play", NULL, "watch it in the sandbox; takes the options of 'talus play'", read_switch,
     offsetof(Replaying, plays), NULL},
    {"--output", "FILE", "render it as a film; takes the options of 'talus render'", read_text,
     offsetof(Replaying, film), "-o"},
    {"--save", "FILE", "write a save of its end", read_output_path, offsetof(Replaying, save),
     NULL},
    ENGINE_OPTIONS(offsetof(Replaying, opening)),
    {"--no-sleep", NULL, "step every cell, even where nothing can change", read_no_sleep,
     offsetof(Replaying, opening.options), NULL},
    {"--json", NULL, "print the report as one JSON object", read_switch, offsetof(Replaying, json),
     NULL},
    {0},
};

static json_t *json_replay_report(talus_world *world, double seconds,
                                  const talus_replay_info *info) {
    json_t *report = json_run_report(world, seconds);
    json_t *more = json_pack(
        "{sb sb sI}", "approximate", (info->flags & TALUS_REPLAY_OTHER_RULES) != 0, "cut_short",
        (info->flags & TALUS_REPLAY_CUT_SHORT) != 0, "hashes_matched", (json_int_t)info->matches);
    return json_with_keys(report, more);
}

static talus_status judge(const char *path, const talus_replay_info *info, talus_error *error) {
    if (info->flags & TALUS_REPLAY_DIVERGED && !(info->flags & TALUS_REPLAY_OTHER_RULES)) {
        return tl_fail(error, TALUS_ERROR_DAMAGED,
                       "%.500s: the replay differs from the recording after %" PRIu64
                       " steps, though the rules are "
                       "the same; the file was altered, or this is a fault in Talus",
                       path, info->diverged_at);
    }
    return TALUS_OK;
}

static ExitStatus verify(const Replaying *replaying, const Opened *opened) {
    const Output output = {"--save", replaying->save, false};
    talus_error error;
    talus_status status = check_outputs(replaying->path, &output, 1, replaying->json, &error);
    Stepper stepper =
        stepper_begin(opened->world, opened->replay, describe_replay(opened->replay).length);
    status = status == TALUS_OK ? stepper_advance(&stepper, stepper.total, &error) : status;
    stepper_end(&stepper);
    talus_replay_info info = describe_replay(opened->replay);
    if (status != TALUS_OK || judge(replaying->path, &info, &error) != TALUS_OK ||
        (replaying->save && talus_world_save(opened->world, replaying->save, &error) != TALUS_OK)) {
        return fail_with(&error);
    }
    if (replaying->json) {
        return print_json(json_replay_report(opened->world, stepper.seconds, &info));
    }
    if (!outputs_use_standard_output(&output, 1)) {
        print_run_summary(opened->world, replaying->path, stepper.done, stepper.seconds);
        printf("%s: %" PRIu64 " of its hashes match\n",
               info.flags & TALUS_REPLAY_OTHER_RULES ? "approximate"
               : info.matches > 0                    ? "verified"
                                                     : "played",
               info.matches);
    }
    return STATUS_DONE;
}

/* The command that these words are really for, or NULL. It takes --play out of them. */
static const Command *find_delegate(char **words) {
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (strcmp(*words, "--play") == 0) {
            for (; *words; words++) {
                words[0] = words[1];
            }
            return &play_command;
        }
        size_t length = strcspn(*words, "=");
        if ((length == strlen("-o") && strncmp(*words, "-o", length) == 0) ||
            (length == strlen("--output") && strncmp(*words, "--output", length) == 0)) {
            return &render_command;
        }
    }
    return NULL;
}

static ExitStatus replay_main(char **words) {
    const Command *delegate = find_delegate(words);
    if (delegate) {
        return delegate->main(words);
    }
    Replaying replaying = {0};
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&replay_command, words, &replaying, &replaying.path, &status)) {
        return status;
    }
    talus_options options = opening_options(&replaying.opening);
    Opened opened = {0};
    talus_error error;
    opened.replay = talus_replay_open(replaying.path, &options, &opened.world, &error);
    if (!opened.replay) {
        return fail_with(&error);
    }
    warn_of_recording(replaying.path, &opened);
    status = verify(&replaying, &opened);
    close_source(&opened);
    return status;
}

const Command replay_command = {
    .name = "replay",
    .synopsis = "FILE [OPTION]...",
    .summary = "Verify, watch or film a recording",
    .operand = "FILE",
    .options = replay_options,
    .notes = "It fails if a recording made under this version's rules does not give its own "
             "hashes. One made under other rules is simulated between its snapshots, and is "
             "approximate.",
    .examples = {"talus run dam --seconds 4 --record dam.talus-replay",
                 "talus replay dam.talus-replay", "talus replay dam.talus-replay -o dam.mp4"},
    .main = replay_main,
};
