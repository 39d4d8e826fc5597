/* talus serve: hosts a world with no window, in real time. */
#include "app/files/names.h"
#include "base/clock.h"
#include "base/describe.h"
#include "cli/line/listings.h"
#include "cli/net/doorway.h"
#include "cli/net/keeper.h"
#include "cli/net/operator.h"
#include "cli/net/service.h"
#include "cli/opening/scripts.h"
#include "cli/opening/source.h"
#include "cli/output/messages.h"
#include "cli/output/report.h"

#include <math.h>

static const double FRAME_SECONDS = (double)TALUS_STEPS_PER_FRAME / TALUS_STEPS_PER_SECOND;
static const double LONGEST_DEBT_SECONDS = 0.25; /* that a slow spell is made up for */
static const double AUTOSAVE_SECONDS = 60, PARTING_SECONDS = 5;

typedef struct Server {
    const char *source;
    Opening opening;
    ScriptPaths scripts;
    Doorway doorway;
    Keeper keeper;
    Operator person;
    Count steps;
    bool json;

    talus_world *world;
    Script *script;
    Host *host;
    const Roster *roster;
    uint64_t done;  /* steps */
    double seconds; /* spent on them */
} Server;

static const Option serve_options[] = {
    LISTENING_OPTIONS(offsetof(Server, doorway.listening)),
    {"--relay", "URL", "open no port, and host through this relay", read_text,
     offsetof(Server, doorway.relay), NULL},
    TRUST_OPTION(offsetof(Server, doorway.trusted)),
    {"--url", "URL", "put this address in the invite, such as a proxy's", read_text,
     offsetof(Server, doorway.url), NULL},
    {"--token-file", "FILE", "keep the invite's token here, so that it outlasts a restart",
     read_text, offsetof(Server, doorway.token_file), NULL},
    {"--save", "FILE", "autosave here (default: a new file among the sandbox's saves)", read_text,
     offsetof(Server, keeper.save), NULL},
    {"--seconds", "S", "stop after exactly so much of the world's time", read_seconds,
     offsetof(Server, steps), NULL},
    WORLD_OPTIONS(offsetof(Server, opening)),
    SCRIPT_OPTIONS(offsetof(Server, scripts)),
    {"--console", NULL, "take commands from standard input, even if it is no terminal", read_switch,
     offsetof(Server, person.is_invited), NULL},
    {"--json", NULL, "at the end, print the report of 'talus run' as JSON", read_switch,
     offsetof(Server, json), NULL},
    {0},
};

static bool is_changed(const Server *server) {
    return host_counts(server->host).commands > 0;
}

static talus_status step_frame(Server *server, talus_error *error) {
    const uint64_t left = server->steps.given ? server->steps.value - server->done : UINT64_MAX;
    const uint64_t steps = left < TALUS_STEPS_PER_FRAME ? left : TALUS_STEPS_PER_FRAME;
    const double began = tl_seconds_now();
    if (server->script) {
        script_hear(server->script, &(ScriptEvent){.kind = SCRIPT_TICK});
        if (!script_settle(server->script, error)) {
            print_warning(error->message);
        }
    }
    const talus_status status = server->script ? script_step(server->script, steps, error)
                                               : talus_world_step(server->world, steps, error);
    server->done += steps;
    server->seconds += tl_seconds_now() - began;
    return status;
}

static bool is_finished(const Server *server) {
    return is_told_to_stop() || server->person.wants_stop ||
           (server->steps.given && server->done == server->steps.value);
}

static talus_status keep_serving(Server *server, talus_error *error) {
    double frame_time = tl_seconds_now(), save_time = frame_time + AUTOSAVE_SECONDS;
    while (!is_finished(server)) {
        const double now = tl_seconds_now();
        host_update(server->host, now, fmax(0, frame_time - now));
        if (host_trouble(server->host)) {
            return tl_fail(error, TALUS_ERROR_FILE,
                           "nobody can join any longer, so the server has stopped");
        }
        if (now < frame_time) {
            continue;
        }
        frame_time = fmax(frame_time + FRAME_SECONDS, now - LONGEST_DEBT_SECONDS);
        operator_update(&server->person, server->host);
        doorway_follow(&server->doorway, server->host);
        if (!server->roster->is_paused && step_frame(server, error) != TALUS_OK) {
            return error->status;
        }
        if (now >= save_time || server->person.wants_save) {
            keeper_autosave(&server->keeper, server->world,
                            is_changed(server) || server->person.wants_save);
            server->person.wants_save = false;
            save_time = now + AUTOSAVE_SECONDS;
        }
    }
    return TALUS_OK;
}

/* The world is saved before the guests are waited for, and whatever has gone wrong. */
static talus_status serve(Server *server, talus_error *error) {
    talus_error failure;
    server->roster = host_roster(server->host);
    server->keeper.source = source_title(server->source);
    server->keeper.scripts = recall_scripts(server->source, server->world, server->script);
    script_names_add(server->script, &server->keeper.scripts);
    const talus_status status = keep_serving(server, error);
    host_end(server->host);
    const talus_status saved =
        keeper_finish(&server->keeper, server->world, is_changed(server), &failure);
    for (const double end = tl_seconds_now() + PARTING_SECONDS;
         !host_has_ended(server->host) && tl_seconds_now() < end;) {
        host_update(server->host, tl_seconds_now(), FRAME_SECONDS);
    }
    return saved == TALUS_OK ? status : tl_fail(error, saved, "%s", failure.message);
}

static bool may_save(const Server *server, talus_error *error) {
    const char *save = server->keeper.save;
    const Output output = {"--save", save, save && is_save_file(server->source)};
    return check_outputs(source_file(server->source), &output, 1, server->json, error) ==
               TALUS_OK &&
           outputs_spare_world(&output, 1, &server->opening, server->world, error) &&
           outputs_spare(&output, 1, server->scripts.paths, server->scripts.count, error);
}

/* It takes the desc's lines. */
static bool open_world(Server *server, HostDesc *desc, Opened *opened, talus_error *error) {
    bool is_open = open_source(server->source, &server->opening, opened, error);
    server->world = opened->world;
    is_open = is_open && may_save(server, error);
    if (is_open && server->scripts.count > 0) {
        server->script = start_scripts(server->world, &server->scripts, true, error);
        is_open = server->script != NULL;
    }
    if (!is_open) {
        lines_destroy(desc->lines);
        return false;
    }
    server->host = host_create(server->world, desc, error);
    return server->host != NULL;
}

static ExitStatus serve_main(char **words) {
    Server server = {.doorway.listening.port = USUAL_PORT};
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&serve_command, words, &server, &server.source, &status)) {
        return status;
    }
    const Doorway *doorway = &server.doorway;
    if (doorway->relay &&
        (doorway->listening.address || doorway->listening.certificate || doorway->url)) {
        return fail_usage(
            &serve_command,
            "with --relay it does not listen; leave out --listen, --certificate and --url");
    }
    char title[NAME_BYTES];
    world_name(source_title(server.source), title);
    HostDesc desc = {.title = title, .listener = {print_news, &server.roster}};
    talus_error error;
    Opened opened = {0};
    catch_stop_signals();
    if (!doorway_open(&server.doorway, &desc, &error) ||
        !open_world(&server, &desc, &opened, &error) || serve(&server, &error) != TALUS_OK) {
        status = fail_with(&error);
    } else if (server.json) {
        json_t *report = json_run_report(server.world, server.seconds);
        json_t *resyncs = json_integer((json_int_t)host_counts(server.host).resyncs);
        status = print_json(json_with_key(report, "resyncs", resyncs));
    }
    host_destroy(server.host);
    script_destroy(server.script);
    close_source(&opened);
    return status;
}

const Command serve_command = {
    .name = "serve",
    .synopsis = "WORLD [OPTION]...",
    .summary = "Host a world for others to join, with no window",
    .operand = "WORLD",
    .options = serve_options,
    .listings = {&world_listing},
    .notes =
        "Its first line on standard error has the invite. It saves every minute, and when "
        "SIGTERM or Ctrl-C stops it. At a terminal it takes these commands: " OPERATOR_COMMANDS ".",
    .examples = {"talus serve island --listen 0.0.0.0 --save island.talus"},
    .main = serve_main,
};
