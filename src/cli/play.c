/* talus play: opens a world in the sandbox's window. Where no window can open, it writes an
 * animation of the world instead, so that there is still something to see. */
#include "app/app.h"
#include "app/platform/platform.h"
#include "app/together/game.h"
#include "base/describe.h"
#include "base/file.h"
#include "cli/line/listings.h"
#include "cli/line/picture_options.h"
#include "cli/line/values.h"
#include "cli/net/service.h"
#include "cli/opening/scripts.h"
#include "cli/opening/source.h"
#include "cli/opening/storing.h"
#include "cli/output/film.h"
#include "cli/output/messages.h"
#include "cli/output/paths.h"
#include "import/import.h"

#include <string.h>

enum { FILM_SECONDS = 6, LONGEST_STEM = 200, NAME_BYTES = 256 };

static const char DEFAULT_SOURCE[] = "sandbox";

typedef struct Play {
    Opening opening;
    AppHost host;
    Network network;
    ScriptPaths scripts;
    const char *store;
} Play;

static const Option play_options[] = {
    PICTURE_OPTIONS(offsetof(Play, host.choices)),
    WORLD_OPTIONS(offsetof(Play, opening)),
    SCRIPT_OPTIONS(offsetof(Play, scripts)),
    {"--store", "FILE", "keep a world with a terrain in this new store", read_text,
     offsetof(Play, store), NULL},
    {"--name", "NAME", "what other players see you as", read_text, offsetof(Play, host.name), NULL},
    {"--port", "N", "try this port first when hosting (default: 7425)", read_port,
     offsetof(Play, network.port), NULL},
    TRUST_OPTION(offsetof(Play, network.trusted)),
    {0},
};

/* Whoever started it from a desktop has no terminal to read this in. */
static ExitStatus fail_in_sight(const talus_error *error) {
    const ExitStatus status = fail_with(error);
    platform_alert(error);
    return status;
}

static AppOpened open_world(const char *source, const Opening *opening, talus_error *error) {
    Opened opened;
    open_source(source, opening, &opened, error);
    return app_opened(&opened);
}

static AppOpened open_for_app(void *opening, const char *source, AppProgress progress,
                              talus_error *error) {
    Opening watched = *(Opening *)opening;
    watched.options.progress = progress.hear;
    watched.options.progress_context = progress.context;
    if (is_recording_file(source)) {
        watched = (Opening){.options = watched.options};
        watched.options.flags &= ~(uint32_t)TALUS_OPTION_SEED;
    }
    AppOpened converted = {0};
    return app_convert(source, &converted, error) ? converted : open_world(source, &watched, error);
}

/* "dam.gif", or "dam-2.gif" and so on where that is taken. */
static void choose_free_name(const char *source, char name[NAME_BYTES]) {
    const char *file = tl_path_name(source);
    const char *dot = strrchr(file, '.');
    size_t length = dot && dot != file ? (size_t)(dot - file) : strlen(file);
    int stem = length < LONGEST_STEM ? (int)length : LONGEST_STEM;
    snprintf(name, NAME_BYTES, "%.*s.gif", stem, file);
    for (int number = 2; path_is_taken(name); number++) {
        snprintf(name, NAME_BYTES, "%.*s-%d.gif", stem, file, number);
    }
}

static ExitStatus film_instead(const AppOpened *opened, const char *source,
                               const ScriptPaths *scripts) {
    char name[NAME_BYTES];
    choose_free_name(source, name);
    talus_error error;
    if (check_outputs(NULL, &(Output){"the GIF", name, false}, 1, false, &error) != TALUS_OK) {
        return fail_with(&error);
    }
    const bool has_script = scripts->count > 0 && !opened->replay;
    Script *script = has_script ? start_scripts(opened->world, scripts, false, &error) : NULL;
    if (has_script && !script) {
        return fail_with(&error);
    }
    Stepper stepper = stepper_begin(opened->world, opened->replay,
                                    (uint64_t)FILM_SECONDS * TALUS_STEPS_PER_SECOND);
    stepper.script = script;
    Film *film = NULL;
    talus_status status = film_shoot(&stepper, &film, &error);
    stepper_end(&stepper);
    script_destroy(script);
    if (status == TALUS_OK) {
        choose_free_name(source, name); /* it may have been taken during the run */
        status = film_write(film, name, &error);
    }
    film_destroy(film);
    if (status != TALUS_OK) {
        return fail_with(&error);
    }
    printf("Wrote %d seconds of %s to ./%s\n", FILM_SECONDS, source, name);
    return STATUS_DONE;
}

static talus_status keep_in_store(talus_world *world, const char *path, talus_error *error) {
    return describe_world(world).is_streamed
               ? take_store(world, path, error)
               : tl_fail(error, TALUS_ERROR_ARGUMENT,
                         "--store needs a WORLD with a `terrain`, such as caves or island");
}

/* A mistake inside one is shown in the window, but a mistyped path is no reason to open that. A
 * pipe can be read only once. */
static bool find_scripts(const ScriptPaths *scripts, talus_error *error) {
    bool are_found = true;
    for (int32_t index = 0; are_found && index < scripts->count; index++) {
        const char *path = scripts->paths[index];
        FileBytes head = {0};
        are_found = (tl_path_exists(path) && !tl_path_is_file(path)) ||
                    tl_file_read_start(&(Allocator){0}, path, 1, &head, error) == TALUS_OK;
        tl_release(&(Allocator){0}, head.bytes);
    }
    return are_found;
}

/* The invite goes no further, since a source is shown, and names files. */
static ExitStatus take_invite(Play *play, const char **source) {
    Secret token;
    talus_error error;
    if (!*source || !is_url(*source) || !source_file(*source)) {
        return STATUS_DONE;
    }
    if (play->store || play->scripts.count > 0) {
        return fail_usage(&play_command,
                          "--store and --script are for a game's host, not its guests");
    }
    play->host.invite = *source;
    *source = NULL;
    return invite_read(play->host.invite, &token, &error) ? STATUS_DONE : fail_in_sight(&error);
}

static ExitStatus open_window(Play *play, AppOpened *opened, const char *source) {
    talus_error error;
    talus_options options = play->opening.options;
    options.struct_size = sizeof options;
    options.gpu = program_gpu();
    AppHost host = play->host;
    host.options = &options;
    AppResult result = app_run(opened, source, &host, &error);
    if (result != APP_NO_DISPLAY) {
        return result == APP_DONE ? STATUS_DONE : fail_in_sight(&error);
    }
    fprintf(stderr, "No window can open: %s.\n", error.message);
    if (platform_alert(&error)) {
        return STATUS_FAILED;
    }
    if (host.invite) {
        tl_fail(&error, TALUS_ERROR_UNSUPPORTED,
                "to follow a game without one, use 'talus join --headless'");
        return fail_with(&error);
    }
    fputs("Writing a GIF instead.\n", stderr);
    return film_instead(opened, source_title(source), &play->scripts);
}

static ExitStatus play_main(char **words) {
    Play play = {.host = {.open = open_for_app,
                          .context = &play.opening,
                          .list_aliases = tl_import_list_names,
                          .network = &play.network},
                 .network = {lines_listen, lines_through_relay, lines_to, .port = USUAL_PORT}};
    const char *source = NULL;
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&play_command, words, &play, &source, &status)) {
        return status;
    }
    status = take_invite(&play, &source);
    if (status != STATUS_DONE) {
        return status;
    }
    play.host.starts_in_menu = !source && play.scripts.count == 0;
    play.opening.options.flags |= TALUS_OPTION_TIMING;
    source = source ? source : DEFAULT_SOURCE;
    play.host.scripts = play.scripts.paths;
    play.host.script_count = play.scripts.count;
    play.host.flips_y = play.scripts.flips_y;
    talus_error error;
    if (!find_scripts(&play.scripts, &error)) {
        return fail_in_sight(&error);
    }
    AppOpened opened = open_world(source, &play.opening, &error);
    if (!opened.world) {
        return fail_in_sight(&error);
    }
    status = play.store && keep_in_store(opened.world, play.store, &error) != TALUS_OK
                 ? fail_in_sight(&error)
                 : open_window(&play, &opened, source);
    talus_replay_destroy(opened.replay);
    talus_world_destroy(opened.world);
    return status;
}

const Command play_command = {
    .name = "play",
    .synopsis = "[WORLD] [OPTION]...",
    .summary = "Open a world in the sandbox",
    .operand = "WORLD",
    .operand_is_optional = true,
    .options = play_options,
    .listings = {&world_listing, &setting_listing},
    .notes = "With no WORLD or script it opens its menu. With no display, six seconds of the "
             "world, or of 'sandbox', go to a new GIF in the current folder. Settings given here "
             "are for this run only. WORLD may also be an invite to a game.",
    .examples = {"talus play volcano", "talus play caves --store mine.db"},
    .main = play_main,
};
