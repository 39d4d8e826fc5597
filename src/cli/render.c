/* talus render: draws a world with the sandbox's own renderer, and no display. */
#include "base/error.h"
#include "cli/describe.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/picture/photo.h"
#include "cli/source.h"
#include "studio/studio.h"

#include <stdio.h>
#include <string.h>

typedef struct Render {
    const char *source, *output;
    Opening opening;
    Count steps;
    int32_t size[2];
    float camera[3];
    RenderSettings settings;
} Render;

static bool read_size(const char *text, void *field, talus_error *problem) {
    int32_t *size = field;
    return sscanf(text, "%dx%d", &size[0], &size[1]) == 2 ||
           !tl_fail(problem, TALUS_ERROR_ARGUMENT, "WxH");
}

static bool read_camera(const char *text, void *field, talus_error *problem) {
    float *camera = field;
    return sscanf(text, "%f,%f,%f", &camera[0], &camera[1], &camera[2]) == 3 ||
           !tl_fail(problem, TALUS_ERROR_ARGUMENT, "YAW,PITCH,ZOOM");
}

static bool read_view(const char *text, void *field, talus_error *problem) {
    return settings_read(field, "view", text, problem);
}

static bool read_setting(const char *text, void *field, talus_error *problem) {
    char name[64];
    int length = (int)strcspn(text, "=");
    snprintf(name, sizeof name, "%.*s", length, text);
    return settings_read(field, name, text + length + (text[length] != 0), problem);
}

static const Option render_options[] = {
    {"--output", "FILE", "the picture to write", read_output_path, offsetof(Render, output), "-o"},
    {"--steps", "N", "take this many steps first", read_steps, offsetof(Render, steps), NULL},
    {"--seconds", "S", "or simulate this long", read_seconds, offsetof(Render, steps), NULL},
    {"--size", "WxH", "in pixels", read_size, offsetof(Render, size), NULL},
    {"--view", "NAME", "what the colours show", read_view, offsetof(Render, settings), NULL},
    {"--camera", "YAW,PITCH,ZOOM", "degrees", read_camera, offsetof(Render, camera), NULL},
    {"--set", "NAME=VALUE", "change a setting", read_setting, offsetof(Render, settings), NULL},
    WORLD_OPTIONS(offsetof(Render, opening)),
    {0},
};

static bool render_world(const Render *render, talus_world *world, Studio *studio,
                         talus_error *error) {
    Renderer *renderer = studio_renderer(studio);
    if (talus_world_step(world, render->steps.value, error) ||
        !renderer_set_world(renderer, world, error)) {
        return false;
    }
    Rect viewport = {0, 0, (float)render->size[0], (float)render->size[1]};
    Camera camera =
        camera_make(describe_world(world).size, renderer_shown(renderer).size, viewport);
    if (render->camera[2] > 0) {
        camera.yaw = camera.is_3d ? glm_rad(render->camera[0]) : 0;
        camera.pitch = camera.is_3d ? glm_rad(render->camera[1]) : 0;
        camera.span /= render->camera[2];
    }
    Take take = {
        &camera, &render->settings, render->size[0], render->size[1], EVERY_REFINEMENT, 0, NULL,
        NULL};
    const uint8_t *rgb = studio_take(studio, &take, error);
    return rgb && write_png(rgb, take.width, take.height, render->output, error) == TALUS_OK;
}

static ExitStatus render_main(char **words) {
    Render render = {.size = {1280, 720}, .settings = settings_preset(QUALITY_HIGH)};
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&render_command, words, &render, &render.source, &status)) {
        return status;
    }
    if (!render.output) {
        return fail_usage(&render_command, "name the file to write with -o");
    }
    talus_error error;
    talus_world *world = open_source(render.source, &render.opening, &error);
    Studio *studio = world ? studio_open(&error) : NULL;
    status =
        studio && render_world(&render, world, studio, &error) ? STATUS_DONE : fail_with(&error);
    studio_close(studio);
    talus_world_destroy(world);
    return status;
}

const Command render_command = {
    .name = "render",
    .synopsis = "WORLD -o FILE [OPTION]...",
    .summary = "Draw a world as the sandbox does, with no display",
    .operand = "WORLD",
    .options = render_options,
    .print_notes = print_world_help,
    .main = render_main,
};
