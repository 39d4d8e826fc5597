/* talus join: joins a game, in the sandbox or with no window. */
#include "base/clock.h"
#include "cli/net/service.h"
#include "cli/opening/source.h"
#include "cli/output/messages.h"
#include "cli/output/report.h"
#include "net/guest.h"

#include <math.h>

static const double SLICE_SECONDS = 0.05; /* of stepping, between looks at the network */

typedef struct Join {
    const char *invite, *name, *trusted, *save;
    Opening opening;
    bool is_headless, json;

    const Roster *roster;
    talus_world *world;
    uint64_t steps;
    double seconds; /* spent on them */
} Join;

static const Option join_options[] = {
    {"--name", "NAME", "what the others see you as", read_text, offsetof(Join, name), NULL},
    TRUST_OPTION(offsetof(Join, trusted)),
    ENGINE_OPTIONS(offsetof(Join, opening)),
    {"--headless", NULL, "open no window, and follow the game to its end", read_switch,
     offsetof(Join, is_headless), NULL},
    {"--save", "FILE", "with --headless, write a save at the end", read_output_path,
     offsetof(Join, save), NULL},
    {"--json", NULL, "with --headless, print the report of 'talus run' as JSON", read_switch,
     offsetof(Join, json), NULL},
    {0},
};

static GuestInfo follow(Join *join, Guest *guest) {
    GuestInfo info = guest_describe(guest);
    for (; info.state < GUEST_ENDED && !is_told_to_stop(); info = guest_describe(guest)) {
        const bool is_behind = info.state == GUEST_PLAYING && info.behind > 0;
        guest_update(guest, tl_seconds_now(), is_behind ? 0 : SLICE_SECONDS);
        bool is_another = false;
        talus_world *world = guest_take_world(guest, &is_another);
        if (world) {
            talus_world_destroy(join->world);
            join->world = world;
        }
        const double began = tl_seconds_now();
        join->steps += guest_play(guest, INFINITY, SLICE_SECONDS);
        join->seconds += tl_seconds_now() - began;
    }
    return info;
}

static ExitStatus report(const Join *join, const GuestInfo *info, const Output *save) {
    if (!join->json) {
        if (!outputs_use_standard_output(save, 1)) {
            print_run_summary(join->world, join->roster->title, join->steps, join->seconds);
        }
        return STATUS_DONE;
    }
    json_t *more =
        json_pack("{sI sI sI sI}", "bytes_received", (json_int_t)info->bytes_received,
                  "hashes_matched", (json_int_t)info->matches, "resyncs", (json_int_t)info->resyncs,
                  "reconnections", (json_int_t)info->reconnections);
    return print_json(json_with_keys(json_run_report(join->world, join->seconds), more));
}

/* Whatever has gone wrong, a world that has come is saved. */
static ExitStatus join_headless(Join *join) {
    talus_error error;
    const talus_options options = opening_options(&join->opening);
    const GuestDesc desc = {.name = join->name ? join->name : "",
                            .options = &options,
                            .listener = {print_news, &join->roster}};
    const Output save = {"--save", join->save, false};
    const bool may_save = check_outputs(NULL, &save, 1, join->json, &error) == TALUS_OK;
    catch_stop_signals();
    Guest *guest = may_save ? guest_join(join->invite, join->trusted, desc, &error) : NULL;
    if (!guest) {
        return fail_with(&error);
    }
    join->roster = guest_roster(guest);
    const GuestInfo info = follow(join, guest);
    ExitStatus status = STATUS_DONE;
    if (join->world && join->save &&
        talus_world_save(join->world, join->save, &error) != TALUS_OK) {
        status = fail_with(&error);
    } else if (info.state == GUEST_FAILED || !join->world) {
        tl_fail(&error, TALUS_ERROR_FILE, "%s",
                info.reason[0] ? info.reason : "it stopped before the world had come");
        status = fail_with(&error);
    } else {
        status = report(join, &info, &save);
    }
    guest_destroy(guest);
    talus_world_destroy(join->world);
    return status;
}

static ExitStatus join_main(char **words) {
    Join join = {0};
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&join_command, words, &join, &join.invite, &status)) {
        return status;
    }
    if (!join.is_headless && (join.json || join.save)) {
        return fail_usage(&join_command, "--json and --save need --headless");
    }
    Secret token;
    talus_error error;
    if (!invite_read(join.invite, &token, &error)) {
        return fail_with(&error);
    }
    return join.is_headless ? join_headless(&join) : play_command.main(words);
}

const Command join_command = {
    .name = "join",
    .synopsis = "URL [OPTION]...",
    .summary = "Join a game",
    .operand = "URL",
    .options = join_options,
    .notes = "URL is an invite, from 'talus serve' or from a host's sandbox.",
    .main = join_main,
};
