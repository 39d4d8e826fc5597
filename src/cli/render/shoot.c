#include "cli/render/shoot.h"

#include "app/views/legend.h"
#include "base/describe.h"
#include "cli/opening/stepper.h"
#include "cli/render/framing.h"
#include "cli/render/movie.h"
#include "image/still.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Sparks and splashes exist only if the renderer saw what made them. */
    LEAD_IN_STEPS = 2 * TALUS_STEPS_PER_SECOND,
    FRAME_REFINEMENTS = 2, /* a film's frames also build on those before */
    LEGEND_WIDTH = 1280,   /* pixels; in a larger picture the legend grows too */
    LEGEND_HEIGHT = 720,
};

static const float LEGEND_SCALE_STEP = 0.25f;

typedef struct Shoot {
    const RenderPlan *plan;
    talus_world *world;
    talus_replay *replay; /* that steps it, or NULL */
    Studio *studio;
    RenderSettings settings;
    Camera camera;
    uint64_t step; /* of the run */
    Ui ui;         /* holds the legend; its list is NULL if there is none */
} Shoot;

static bool lay_out_legend(Shoot *shoot, talus_error *error) {
    Ui *ui = &shoot->ui;
    if (shoot->plan->hides_legend || !color_map_of(shoot->settings.view)) {
        return true;
    }
    ui->fonts = fonts_create(error);
    if (!ui->fonts) {
        return false;
    }
    Rect pixels = shoot->camera.viewport;
    float scale = fminf(pixels.width / LEGEND_WIDTH, pixels.height / LEGEND_HEIGHT);
    scale = fmaxf(1, LEGEND_SCALE_STEP * roundf(scale / LEGEND_SCALE_STEP));
    Rect points = {0, 0, pixels.width / scale, pixels.height / scale};
    ui_begin(ui, points, scale);
    legend_show(ui, points, shoot->settings.view, UNIT_CELSIUS);
    return true;
}

/* What is looked at in an endless world is what runs, unless a recording says otherwise. */
static bool wake_view(const Shoot *shoot, talus_error *error) {
    talus_command focus;
    return shoot->replay ||
           !viewpoint_focus(studio_renderer(shoot->studio), shoot->world, &shoot->camera, 0,
                            &focus) ||
           talus_world_submit(shoot->world, &focus, error) == TALUS_OK;
}

/* Steps to `end`. The renderer sees the world every frame, and the caller shows it the last. */
static bool follow(Shoot *shoot, Stepper *stepper, uint64_t end, talus_error *error) {
    while (shoot->step < end) {
        uint64_t left = end - shoot->step;
        uint64_t steps = left < TALUS_STEPS_PER_FRAME ? left : TALUS_STEPS_PER_FRAME;
        renderer_update(studio_renderer(shoot->studio), &shoot->camera, &shoot->settings);
        if ((stepper         ? stepper_advance(stepper, steps, error)
             : shoot->replay ? talus_replay_step(shoot->replay, steps, error)
                             : talus_world_step(shoot->world, steps, error)) != TALUS_OK) {
            return false;
        }
        shoot->step += steps;
    }
    return true;
}

static bool lead_in(Shoot *shoot, uint64_t end, talus_error *error) {
    Stepper stepper = stepper_begin(shoot->world, shoot->replay, end);
    shoot->step = end > LEAD_IN_STEPS ? end - LEAD_IN_STEPS : 0;
    shoot->step -= shoot->step % TALUS_STEPS_PER_FRAME;
    bool done = stepper_advance(&stepper, shoot->step, error) == TALUS_OK &&
                follow(shoot, &stepper, end, error);
    stepper_end(&stepper);
    return done;
}

static const uint8_t *take(Shoot *shoot, int32_t refinements, float seconds, talus_error *error) {
    Take take = {.camera = &shoot->camera,
                 .settings = &shoot->settings,
                 .width = shoot->plan->size[0],
                 .height = shoot->plan->size[1],
                 .refinements = refinements,
                 .seconds = seconds,
                 .list = shoot->ui.list,
                 .atlas = shoot->ui.fonts ? fonts_atlas(shoot->ui.fonts) : NULL};
    return studio_take(shoot->studio, &take, error);
}

static void show_refinement(void *progress, float share) {
    progress_show(progress, share, "drawing");
}

static const uint8_t *take_finished(Shoot *shoot, talus_error *error) {
    Progress progress = progress_begin();
    studio_watch(shoot->studio, show_refinement, &progress);
    const uint8_t *rgb = take(shoot, EVERY_REFINEMENT, 0, error);
    studio_watch(shoot->studio, NULL, NULL);
    progress_end(&progress);
    return rgb;
}

static bool shoot_picture(Shoot *shoot, talus_error *error) {
    const RenderPlan *plan = shoot->plan;
    const uint8_t *rgb =
        lead_in(shoot, plan->steps.value, error) ? take_finished(shoot, error) : NULL;
    bool is_png = strcmp(plan->format->container, "png") == 0;
    return rgb && (is_png ? write_png : write_jpeg)(rgb, plan->size[0], plan->size[1], plan->output,
                                                    error) == TALUS_OK;
}

/* An orbit stops one frame short, so that a whole turn loops. */
static bool shoot_frames(Shoot *shoot, Movie *movie, talus_error *error) {
    const RenderPlan *plan = shoot->plan;
    uint64_t count = plan_frame_count(plan);
    float first_yaw = shoot->camera.yaw;
    const uint8_t *rgb = take_finished(shoot, error);
    bool fine = rgb && movie_add(movie, rgb, shoot->step, error);
    Progress progress = progress_begin();
    for (uint64_t frame = 1; fine && frame < count; frame++) {
        fine = follow(shoot, NULL, plan_frame_step(plan, frame), error);
        shoot->camera.yaw = first_yaw + glm_rad(plan->orbit.items[0]) * (float)frame / (float)count;
        rgb = fine ? take(shoot, FRAME_REFINEMENTS, 1 / (float)plan->frame_rate, error) : NULL;
        fine = rgb && movie_add(movie, rgb, shoot->step, error);
        progress_show(&progress, (double)frame / (double)(count - 1),
                      "frame %" PRIu64 " of %" PRIu64, frame + 1, count);
    }
    progress_end(&progress);
    return fine;
}

static bool shoot_film(Shoot *shoot, talus_error *error) {
    Movie *movie = movie_begin(shoot->plan, error);
    bool done = movie && lead_in(shoot, shoot->plan->from.value, error) &&
                shoot_frames(shoot, movie, error) && movie_finish(movie, error);
    movie_destroy(movie);
    return done;
}

bool render_as_planned(const RenderPlan *plan, const Opened *opened, Studio *studio,
                       talus_error *error) {
    talus_world *world = opened->world;
    Renderer *renderer = studio_renderer(studio);
    if (!renderer_set_world(renderer, world, error)) {
        return false;
    }
    Shoot *made = calloc(1, sizeof *made);
    if (!made) {
        tl_fail_memory(error);
        return false;
    }
    made->plan = plan;
    made->world = world;
    made->replay = opened->replay;
    made->studio = studio;
    made->settings = choices_apply(&plan->choices, settings_preset(QUALITY_HIGH));
    made->camera = framing_whole(renderer, world, plan->size);
    framing_aim(&made->camera, plan);
    bool done = wake_view(made, error) && lay_out_legend(made, error) &&
                (plan->format->medium == MEDIUM_PICTURE ? shoot_picture(made, error)
                                                        : shoot_film(made, error));
    fonts_destroy(made->ui.fonts);
    free(made);
    return done;
}
