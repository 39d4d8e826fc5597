/* Each frame does what a game's would: it moves the focus, steps, and reads the texels that have
 * changed or come into view. Twice a second it blows a hole, and every five it commits to a store.
 * Frames follow one another with no rest, so the scout has less time than in a game. */
#include "cli/bench/flight.h"

#include "base/clock.h"
#include "base/describe.h"
#include "base/file.h"
#include "cli/bench/timing.h"
#include "cli/output/json.h"
#include "cli/output/messages.h"
#include "world/box.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <talus/land.h>
#include <unistd.h>

enum {
    DISTANCE = 100000, /* cells */
    SPEED_2D = 16,     /* cells a frame */
    SPEED_3D = 2,
    MARGIN_2D = 128, /* cells round the view that are active too */
    BLAST_FRAMES = 30,
    COMMIT_FRAMES = 300,
    MOST_FRAMES = 1 << 22,
    MOST_REGIONS = 1 << 12,
    QUARTERS = 4,
};

static const double FRAME_SECONDS = (double)TALUS_STEPS_PER_FRAME / TALUS_STEPS_PER_SECOND;

typedef struct Flight {
    talus_world *world;
    Box view;
    int32_t speed, margin;
    uint64_t revision;
    talus_texel *texels; /* room for the whole view */
    talus_region regions[MOST_REGIONS];

    size_t frame_count;
    double *frames;
    double peak_mebibytes[QUARTERS];
} Flight;

static talus_status read_box(const Flight *flight, Box box, talus_error *error) {
    box = tl_box_within(box, flight->view);
    talus_region region = tl_region_of_box(box);
    return tl_box_volume(box) > 0 ? talus_world_read(flight->world, &region, TALUS_FIELD_TEXEL,
                                                     flight->texels, 0, error)
                                  : TALUS_OK;
}

static talus_status look(Flight *flight, talus_error *error) {
    size_t count =
        talus_world_changes(flight->world, flight->revision, flight->regions, MOST_REGIONS);
    flight->revision = describe_world(flight->world).revision;
    Box fresh = flight->view;
    fresh.low.at[X] = count > MOST_REGIONS ? fresh.low.at[X] : fresh.high.at[X] + 1 - flight->speed;
    talus_status status = read_box(flight, fresh, error);
    for (size_t i = 0; i < count && count <= MOST_REGIONS && status == TALUS_OK; i++) {
        status = read_box(flight, tl_box_of_region(flight->regions[i]), error);
    }
    return status;
}

static talus_status move_focus(const Flight *flight, talus_error *error) {
    talus_command focus = {.struct_size = sizeof focus, .kind = TALUS_FOCUS};
    Box held = tl_box_grown(flight->view, flight->margin);
    memcpy(focus.from, held.low.at, sizeof focus.from);
    memcpy(focus.to, held.high.at, sizeof focus.to);
    return talus_world_submit(flight->world, &focus, error);
}

static talus_status fly_frame(Flight *flight, size_t frame, talus_error *error) {
    flight->view = tl_box_moved(flight->view, (Point){{flight->speed, 0, 0}}, 1);
    talus_status status = move_focus(flight, error);
    if (status == TALUS_OK && frame % BLAST_FRAMES == 0) {
        talus_command blast = {
            .struct_size = sizeof blast, .kind = TALUS_EXPLODE, .shape = TALUS_BALL, .amount = 200};
        blast.radius = flight->speed == SPEED_2D ? 20 : 6;
        for (int axis = 0; axis < AXES; axis++) {
            blast.from[axis] =
                flight->view.low.at[axis] + tl_box_side(flight->view, axis) / (axis == Y ? 4 : 2);
        }
        status = talus_world_submit(flight->world, &blast, error);
    }
    status =
        status == TALUS_OK ? talus_world_step(flight->world, TALUS_STEPS_PER_FRAME, error) : status;
    if (status == TALUS_OK && frame % COMMIT_FRAMES == COMMIT_FRAMES - 1) {
        status = talus_store_commit(flight->world, NULL, 0, error);
    }
    return status == TALUS_OK ? look(flight, error) : status;
}

static double peak_mebibytes(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

/* The first second, in which the land at the start falls asleep, is not timed. */
static talus_status fly(Flight *flight, talus_error *error) {
    talus_status status = move_focus(flight, error);
    status = status == TALUS_OK ? talus_world_step(flight->world, TALUS_STEPS_PER_SECOND, error)
                                : status;
    status = status == TALUS_OK ? look(flight, error) : status;
    for (size_t frame = 0; frame < flight->frame_count && status == TALUS_OK; frame++) {
        double began = tl_seconds_now();
        status = fly_frame(flight, frame, error);
        flight->frames[frame] = tl_seconds_now() - began;
        for (size_t quarter = frame * QUARTERS / flight->frame_count; quarter < QUARTERS;
             quarter++) {
            flight->peak_mebibytes[quarter] = peak_mebibytes();
        }
    }
    return status == TALUS_OK ? talus_store_wait(flight->world, error) : status;
}

static ExitStatus report(Flight *flight, const char *name, const char *store, bool as_json) {
    const size_t count = flight->frame_count;
    size_t late = 0;
    double seconds = 0;
    for (size_t i = 0; i < count; i++) {
        late += flight->frames[i] > FRAME_SECONDS;
        seconds += flight->frames[i];
    }
    double median = sort_for_median(flight->frames, count);
    double high = flight->frames[count * 99 / 100];
    double worst = flight->frames[count - 1];
    talus_land_info land = {.struct_size = sizeof land};
    talus_land_describe(flight->world, &land, NULL);
    struct stat file = {0};
    stat(store, &file);
    const double *peaks = flight->peak_mebibytes;
    long long cells = (long long)count * flight->speed;
    if (as_json) {
        /* clang-format off */
        return print_json(json_pack("{ss ss sI sI sf sf sf sf sI sI s[ffff] sI sI so}",
                                    "version", talus_version(), "world", name,
                                    "cells", (json_int_t)cells, "frames", (json_int_t)count, "seconds", seconds,
                                    "median_frame_seconds", median, "p99_frame_seconds", high,
                                    "worst_frame_seconds", worst, "late_frames", (json_int_t)late,
                                    "stalls", (json_int_t)land.stalls,
                                    "peak_mebibytes", peaks[0], peaks[1], peaks[2], peaks[3],
                                    "changed_chunks", (json_int_t)land.changed_chunks,
                                    "store_bytes", (json_int_t)file.st_size,
                                    "hash", json_hash(talus_world_hash(flight->world))));
        /* clang-format on */
    }
    printf("%s: %lld cells in %zu frames, at %.0f frames a second\n", name, cells, count,
           (double)count / seconds);
    printf("frames  median %.2f ms, 99th percentile %.2f, worst %.2f; %zu over 1/60 s\n",
           median * 1000, high * 1000, worst * 1000, late);
    printf("memory  at most %.0f, %.0f, %.0f and %.0f MiB by the end of each quarter\n", peaks[0],
           peaks[1], peaks[2], peaks[3]);
    printf("land    %llu cells active; %llu sectors were waited for\n",
           (unsigned long long)land.active_cells, (unsigned long long)land.stalls);
    printf("store   %llu changed chunks in %.1f MiB\n", (unsigned long long)land.changed_chunks,
           (double)file.st_size / (1 << 20));
    return STATUS_DONE;
}

static talus_status take_off(Flight *flight, const BenchPlan *plan, const char *name,
                             talus_error *error) {
    talus_options options = {.struct_size = sizeof options,
                             .threads = plan->threads.items[0],
                             .backend = (talus_backend)plan->backends.items[0]};
    flight->world = talus_world_open(name, &options, error);
    if (!flight->world) {
        return error->status;
    }
    talus_world_info info = describe_world(flight->world);
    if (!info.is_streamed) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "%.500s: a flight needs a world with a `terrain`", name);
    }
    bool is_3d = info.size[Z] > 1;
    flight->view = tl_box_of_size(is_3d ? info.size : (int32_t[]){1280, 720, 1});
    flight->speed = is_3d ? SPEED_3D : SPEED_2D;
    flight->margin = is_3d ? 0 : MARGIN_2D;
    uint64_t frames = plan->steps.given ? plan->steps.value / TALUS_STEPS_PER_FRAME
                                        : (uint64_t)(DISTANCE / flight->speed);
    flight->frame_count = frames < 1 ? 1 : frames > MOST_FRAMES ? MOST_FRAMES : (size_t)frames;
    flight->frames = calloc(flight->frame_count, sizeof *flight->frames);
    flight->texels = calloc(tl_box_volume(flight->view), sizeof *flight->texels);
    return flight->frames && flight->texels ? TALUS_OK : tl_fail_memory(error);
}

ExitStatus bench_flight(const BenchPlan *plan) {
    if (plan->scenes.count || plan->sleep.count || plan->threads.count > 1 ||
        plan->backends.count > 1) {
        return fail_usage(
            &bench_command,
            "--flight takes only --world, --steps, --json, one --threads and one --backend");
    }
    const char *name = plan->world ? plan->world : "caves";
    const char *temporary = getenv("TMPDIR");
    char folder[FILE_PATH_BYTES];
    char store[FILE_PATH_BYTES + sizeof "/store"];
    snprintf(folder, sizeof folder, "%s/talus-XXXXXX",
             temporary && temporary[0] ? temporary : "/tmp");
    talus_error error;
    if (!mkdtemp(folder)) {
        tl_fail(&error, TALUS_ERROR_FILE,
                "%.500s: no folder could be made for the store; set TMPDIR", folder);
        return fail_with(&error);
    }
    snprintf(store, sizeof store, "%s/store", folder);
    Flight flight = {0};
    bool has_flown = take_off(&flight, plan, name, &error) == TALUS_OK &&
                     talus_store_create(flight.world, store, &error) == TALUS_OK &&
                     fly(&flight, &error) == TALUS_OK;
    ExitStatus status = has_flown ? report(&flight, name, store, plan->json) : fail_with(&error);
    talus_world_destroy(flight.world);
    free(flight.frames);
    free(flight.texels);
    unlink(store);
    rmdir(folder);
    return status;
}
