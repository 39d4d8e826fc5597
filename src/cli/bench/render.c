/* Each quality draws the same frames of a world that is opened afresh. Every frame is a first
 * drawing at the full resolution, timed until the driver has finished it. */
#include "cli/bench/render.h"

#include "base/clock.h"
#include "base/describe.h"
#include "cli/bench/timing.h"
#include "cli/output/json.h"
#include "cli/output/messages.h"
#include "cli/render/framing.h"
#include "studio/studio.h"

#include <stdio.h>

enum {
    OPENING_STEPS = 4 * TALUS_STEPS_PER_SECOND, /* by when the scenes are in full motion */
    UNTIMED_FRAMES = 3,                         /* in which shaders are compiled */
    USUAL_FRAMES = 15,
    MOST_FRAMES = 1024,
};

static const char *const USUAL_WORLDS[] = {"volcano", "volcano-3d", NULL};

typedef struct RenderBench {
    Studio *studio;
    int32_t size[2];
    int32_t frames;
    json_t *rows; /* NULL when printing a table */
} RenderBench;

/* Medians. */
typedef struct FrameTimes {
    double update_seconds, draw_seconds;
} FrameTimes;

static bool time_frames(const RenderBench *bench, talus_world *world, int32_t quality,
                        FrameTimes *times, talus_error *error) {
    Renderer *renderer = studio_renderer(bench->studio);
    RenderSettings settings = settings_preset(quality);
    Camera camera = framing_whole(renderer, world, bench->size);
    Take take = {.camera = &camera,
                 .settings = &settings,
                 .width = bench->size[0],
                 .height = bench->size[1],
                 .seconds = (float)TALUS_STEPS_PER_FRAME / TALUS_STEPS_PER_SECOND};
    double updates[UNTIMED_FRAMES + MOST_FRAMES];
    double draws[UNTIMED_FRAMES + MOST_FRAMES];
    for (int32_t frame = 0; frame < UNTIMED_FRAMES + bench->frames; frame++) {
        if (talus_world_step(world, TALUS_STEPS_PER_FRAME, error) != TALUS_OK) {
            return false;
        }
        /* An unseen nudge, so that a world which has come to rest is still drawn. */
        camera.span = nextafterf(camera.span, INFINITY);
        double began = tl_seconds_now();
        renderer_update(renderer, &camera, &settings);
        studio_wait();
        double updated = tl_seconds_now();
        if (!studio_draw(bench->studio, &take, error)) {
            return false;
        }
        updates[frame] = updated - began;
        draws[frame] = tl_seconds_now() - updated;
    }
    times->update_seconds = sort_for_median(updates + UNTIMED_FRAMES, (size_t)bench->frames);
    times->draw_seconds = sort_for_median(draws + UNTIMED_FRAMES, (size_t)bench->frames);
    return true;
}

static bool report_row(const RenderBench *bench, const char *source, int32_t quality,
                       FrameTimes times, talus_error *error) {
    const char *name = setting_named("quality")->words[quality];
    double seconds = times.update_seconds + times.draw_seconds;
    if (!bench->rows) {
        printf("%-16s %-7s %9.2f %9.2f %9.1f\n", source, name, times.update_seconds * 1000,
               times.draw_seconds * 1000, 1 / seconds);
        fflush(stdout);
        return true;
    }
    json_t *row = json_pack("{ss ss sf sf}", "world", source, "quality", name, "update_seconds",
                            times.update_seconds, "draw_seconds", times.draw_seconds);
    return json_array_append_new(bench->rows, row) == 0 || tl_fail_memory(error) == TALUS_OK;
}

/* `*shown` is the renderer's world, which must last until it has turned to the next. */
static bool run_row(const RenderBench *bench, const char *source, int32_t quality,
                    talus_world **shown, talus_error *error) {
    Opened opened;
    open_source(source, &(Opening){0}, &opened, error);
    talus_replay_destroy(opened.replay);
    talus_world *world = opened.world;
    if (!world || talus_world_step(world, OPENING_STEPS, error) != TALUS_OK ||
        !renderer_set_world(studio_renderer(bench->studio), world, error)) {
        talus_world_destroy(world);
        return false;
    }
    talus_world_destroy(*shown);
    *shown = world;
    FrameTimes times;
    return time_frames(bench, world, quality, &times, error) &&
           report_row(bench, source, quality, times, error);
}

static ExitStatus run_rows(RenderBench *bench, const char *const *sources, talus_world **shown) {
    if (!bench->rows) {
        printf("%s, %dx%d, the median of %d frames\n\n%-16s %-7s %9s %9s %9s\n",
               studio_driver(bench->studio), bench->size[0], bench->size[1], bench->frames, "world",
               "quality", "update ms", "draw ms", "frames/s");
    }
    for (; *sources; sources++) {
        for (int32_t quality = 0; quality < QUALITY_COUNT; quality++) {
            talus_error error;
            if (!run_row(bench, *sources, quality, shown, &error)) {
                return fail_with(&error);
            }
        }
    }
    if (!bench->rows) {
        return STATUS_DONE;
    }
    return print_json(json_pack("{ss ss s[ii] si sO}", "version", talus_version(), "driver",
                                studio_driver(bench->studio), "size", bench->size[0],
                                bench->size[1], "frames", bench->frames, "rows", bench->rows));
}

ExitStatus bench_render(const BenchPlan *plan) {
    if (plan->scenes.count || plan->backends.count || plan->threads.count || plan->sleep.count) {
        return fail_usage(&bench_command,
                          "--render takes only --world, --size, --steps and --json");
    }
    uint64_t frames = (plan->steps.value + TALUS_STEPS_PER_FRAME - 1) / TALUS_STEPS_PER_FRAME;
    if (frames > MOST_FRAMES) {
        return fail_usage(&bench_command, "--render times at most %d steps",
                          MOST_FRAMES * TALUS_STEPS_PER_FRAME);
    }
    talus_error error;
    bool sized = plan->size[0] > 0;
    RenderBench bench = {
        .studio = studio_open(&error),
        .size = {sized ? plan->size[0] : USUAL_WIDTH, sized ? plan->size[1] : USUAL_HEIGHT},
        .frames = plan->steps.given ? (int32_t)frames : USUAL_FRAMES,
        .rows = plan->json ? json_array() : NULL,
    };
    const char *const chosen[] = {plan->world, NULL};
    talus_world *shown = NULL;
    ExitStatus status = !bench.studio ? fail_with(&error)
                        : plan->json && !bench.rows
                            ? print_json(NULL)
                            : run_rows(&bench, plan->world ? chosen : USUAL_WORLDS, &shown);
    studio_close(bench.studio);
    talus_world_destroy(shown);
    json_decref(bench.rows);
    return status;
}
