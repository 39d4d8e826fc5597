#include "cli/bench/timing.h"

#include "base/clock.h"
#include "base/describe.h"
#include "base/error.h"
#include "cli/opening/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <talus/grains.h>

enum { MOST_TIMED_FRAMES = 1 << 16, WARM_UP_STEPS = 2 * TALUS_STEPS_PER_FRAME };

static talus_world *open_scene(const BenchRun *run, talus_error *error) {
    talus_options options = {.struct_size = sizeof options,
                             .flags =
                                 TALUS_OPTION_TIMING | (run->sleep ? 0 : TALUS_OPTION_NO_SLEEP),
                             .backend = run->backend,
                             .threads = run->threads,
                             .gpu = program_gpu()};
    return talus_world_open(run->scene, &options, error);
}

/* So that compiling the shaders is not timed. */
static talus_status warm_up(const BenchRun *run, talus_error *error) {
    talus_world *world = open_scene(run, error);
    talus_status status = world ? talus_world_step(world, WARM_UP_STEPS, error) : error->status;
    talus_world_destroy(world);
    return status;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double sort_for_median(double *times, size_t count) {
    qsort(times, count, sizeof *times, compare_times);
    return times[count / 2];
}

static bool is_busy(const talus_world *world) {
    return describe_world(world).awake > 0 || talus_world_grains(world, NULL, 0) > 0;
}

static talus_status time_frames(talus_world *world, uint64_t steps, Timing *timing,
                                talus_error *error) {
    double *frames = calloc(MOST_TIMED_FRAMES, sizeof *frames);
    if (!frames) {
        return tl_fail_memory(error);
    }
    size_t count = 0;
    talus_status status = TALUS_OK;
    while (steps > 0 && status == TALUS_OK) {
        uint64_t stride = steps < TALUS_STEPS_PER_FRAME ? steps : TALUS_STEPS_PER_FRAME;
        double began = tl_seconds_now();
        status = talus_world_step(world, stride, error);
        double seconds = tl_seconds_now() - began;
        timing->seconds += seconds;
        steps -= stride;
        if (count == 0 || (count < MOST_TIMED_FRAMES && is_busy(world))) {
            frames[count++] = seconds;
        }
    }
    timing->median_frame = sort_for_median(frames, count);
    timing->worst_frame = frames[count > 0 ? count - 1 : 0];
    free(frames);
    return status;
}

talus_status time_run(const BenchRun *run, Timing *timing, talus_error *error) {
    *timing = (Timing){0};
    talus_status status = run->backend == TALUS_BACKEND_GPU ? warm_up(run, error) : TALUS_OK;
    talus_world *world = status == TALUS_OK ? open_scene(run, error) : NULL;
    if (!world) {
        return error->status;
    }
    status = time_frames(world, run->steps, timing, error);
    timing->hash = talus_world_hash(world);
    snprintf(timing->backend, sizeof timing->backend, "%s", describe_world(world).backend);
    for (int i = 0; i < MOST_PASSES && talus_world_timing(world, i, NULL); i++) {
        timing->pass_names[i] = talus_world_timing(world, i, &timing->pass_seconds[i]);
        timing->pass_count++;
    }
    talus_world_destroy(world);
    return status;
}
