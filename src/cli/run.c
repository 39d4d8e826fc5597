/* talus run: steps a world with no window, writes the files asked for, and reports. */
#include "base/describe.h"
#include "base/memory.h"
#include "cli/line/listings.h"
#include "cli/line/values.h"
#include "cli/opening/scripts.h"
#include "cli/opening/source.h"
#include "cli/opening/storing.h"
#include "cli/output/cells.h"
#include "cli/output/film.h"
#include "cli/output/messages.h"
#include "cli/output/paths.h"
#include "cli/output/report.h"
#include "import/vox_write.h"
#include "picture/photo.h"

enum { DEFAULT_STEPS = 5 * TALUS_STEPS_PER_SECOND };

typedef struct Run {
    const char *source;
    Opening opening;
    Count steps, seconds;
    const char *save, *cells, *png, *gif, *wav, *vox, *record, *store;
    ScriptPaths scripts;
    bool json;
} Run;

static const Option run_options[] = {
    {"--steps", "N", "take this many steps; 240 are one second", read_steps, offsetof(Run, steps),
     NULL},
    {"--seconds", "S", "simulate this long instead (default: 5)", read_seconds,
     offsetof(Run, seconds), NULL},
    WORLD_OPTIONS(offsetof(Run, opening)),
    SCRIPT_OPTIONS(offsetof(Run, scripts)),
    {"--no-sleep", NULL, "step every cell, even where nothing can change", read_no_sleep,
     offsetof(Run, opening.options), NULL},
    {"--save", "FILE", "write a save, which resumes exactly", read_output_path, offsetof(Run, save),
     NULL},
    {"--store", "FILE", "commit a world with a terrain to a new store, or to its own", read_text,
     offsetof(Run, store), NULL},
    {"--cells", "FILE", "write every cell that is not empty, as CSV", read_output_path,
     offsetof(Run, cells), NULL},
    {"--png", "FILE", "write a picture of the end", read_output_path, offsetof(Run, png), NULL},
    {"--gif", "FILE", "write the whole run as an animation", read_output_path, offsetof(Run, gif),
     NULL},
    {"--wav", "FILE", "write the sound of the whole run", read_output_path, offsetof(Run, wav),
     NULL},
    {"--vox", "FILE", "write the end as a MagicaVoxel model", read_output_path, offsetof(Run, vox),
     NULL},
    {"--record", "FILE", "write a recording, for 'talus replay'", read_output_path,
     offsetof(Run, record), NULL},
    {"--json", NULL, "print the report as one JSON object", read_switch, offsetof(Run, json), NULL},
    {0},
};

static uint64_t steps_wanted(const Run *run, const talus_replay *replay) {
    if (run->steps.given) {
        return run->steps.value;
    }
    return run->seconds.given ? run->seconds.value
           : replay           ? describe_replay(replay).length
                              : DEFAULT_STEPS;
}

/* The save comes first: it is the one output from which a long run's others can be made again. */
static talus_status write_outputs(const Run *run, talus_world *world, const Film *film,
                                  const ScriptNames *scripts, talus_error *error) {
    talus_status status = TALUS_OK;
    if (run->save) {
        status = save_noting(world, scripts, run->save, error);
    }
    if (status == TALUS_OK && run->store) {
        status = commit_noting(world, scripts, error);
        status = status == TALUS_OK ? talus_store_wait(world, error) : status;
    }
    if (status == TALUS_OK && run->cells) {
        status = write_cells(world, run->cells, error);
    }
    if (status == TALUS_OK && run->png) {
        status = write_photo(world, run->png, error);
    }
    if (status == TALUS_OK && run->vox) {
        status = tl_vox_write(world, run->vox, error);
    }
    if (status == TALUS_OK && film) {
        status = film_write(film, run->gif, error);
    }
    return status;
}

static talus_status step_and_write(const Run *run, Stepper *stepper, talus_error *error) {
    if (run->scripts.count > 0) {
        stepper->script = start_scripts(stepper->world, &run->scripts, false, error);
        if (!stepper->script) {
            return error->status;
        }
    }
    ScriptNames scripts = recall_scripts(run->source, stepper->world, stepper->script);
    Film *film = NULL;
    talus_status status = run->gif ? film_shoot(stepper, &film, error)
                                   : stepper_advance(stepper, stepper->total, error);
    stepper_end(stepper);
    script_names_add(stepper->script, &scripts);
    if (status == TALUS_OK) {
        status = write_outputs(run, stepper->world, film, &scripts, error);
    }
    if (status == TALUS_OK && stepper->tape) {
        status = tape_commit(stepper->tape, error);
    }
    film_destroy(film);
    script_destroy(stepper->script);
    return status;
}

static talus_status record_and_step(const Run *run, Stepper *stepper, talus_error *error) {
    talus_recorder_desc desc = {.struct_size = sizeof desc, .path = run->record};
    talus_recorder *recorder =
        run->record ? talus_recorder_create(stepper->world, &desc, error) : NULL;
    if (run->record && !recorder) {
        return error->status;
    }
    talus_status status = step_and_write(run, stepper, error);
    talus_status recorded = talus_recorder_finish(recorder, status == TALUS_OK ? error : NULL);
    return status == TALUS_OK ? recorded : status;
}

static ExitStatus run_world(const Run *run, const Opened *opened) {
    talus_world *world = opened->world;
    const Output outputs[] = {{"--save", run->save, run->save && is_save_file(run->source)},
                              {"--store", has_store(world) ? NULL : run->store, false},
                              {"--cells", run->cells, false},
                              {"--png", run->png, false},
                              {"--gif", run->gif, false},
                              {"--wav", run->wav, false},
                              {"--vox", run->vox, false},
                              {"--record", run->record, false}};
    talus_error error;
    const size_t count = TL_COUNT(outputs);
    if (check_outputs(source_file(run->source), outputs, count, run->json, &error) != TALUS_OK ||
        !outputs_spare_world(outputs, count, &run->opening, world, &error) ||
        !outputs_spare(outputs, count, run->scripts.paths, run->scripts.count, &error)) {
        return fail_with(&error);
    }
    if (opened->replay && run->scripts.count > 0) {
        return fail_usage(&run_command, "a recording has what its scripts did; leave out --script");
    }
    if (run->store && take_store(world, run->store, &error) != TALUS_OK) {
        return fail_with(&error);
    }
    Stepper stepper = stepper_begin(world, opened->replay, steps_wanted(run, opened->replay));
    stepper.tape = run->wav ? tape_begin(world, stepper.total, run->wav, &error) : NULL;
    const bool has_run =
        (stepper.tape || !run->wav) && record_and_step(run, &stepper, &error) == TALUS_OK;
    tape_destroy(stepper.tape);
    if (!has_run) {
        return fail_with(&error);
    }
    if (run->json) {
        return print_json(json_run_report(world, stepper.seconds));
    }
    if (!outputs_use_standard_output(outputs, count)) {
        print_run_summary(world, source_title(run->source), stepper.done, stepper.seconds);
    }
    return STATUS_DONE;
}

static ExitStatus run_main(char **words) {
    Run run = {0};
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&run_command, words, &run, &run.source, &status)) {
        return status;
    }
    if (run.steps.given && run.seconds.given) {
        return fail_usage(&run_command, "give --steps or --seconds, not both");
    }
    talus_error error;
    Opened opened;
    if (!open_source(run.source, &run.opening, &opened, &error)) {
        return fail_with(&error);
    }
    status = run_world(&run, &opened);
    close_source(&opened);
    return status;
}

const Command run_command = {
    .name = "run",
    .synopsis = "WORLD [OPTION]...",
    .summary = "Step a world with no window, and report on it",
    .operand = "WORLD",
    .options = run_options,
    .listings = {&world_listing},
    .notes = "A save or a store is continued, and --steps counts further steps. A recording is "
             "played. '-' as a FILE is standard output.",
    .examples = {"talus run dam --seconds 4 --gif dam.gif",
                 "talus run scene.yaml --steps 600 --save scene.talus --json"},
    .main = run_main,
};
