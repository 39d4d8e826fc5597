/* talus render: draws a world with the sandbox's own renderer, and no display. */
#include "base/describe.h"
#include "cli/line/listings.h"
#include "cli/line/picture_options.h"
#include "cli/output/messages.h"
#include "cli/output/paths.h"
#include "cli/render/framing.h"
#include "cli/render/shoot.h"

#include <stdio.h>

static bool check_output(const RenderPlan *plan, talus_error *error) {
    Output output = {"-o", plan->output, false};
    const char *input = source_file(plan->source);
    return check_outputs(input, &output, 1, false, error) == TALUS_OK &&
           check_against_opening(&plan->opening, output, error) == TALUS_OK;
}

/* 0 if it is no recording. If it is a damaged one, opening it will say so. */
static uint64_t recorded_steps(const char *source) {
    Opened opened = {0};
    talus_options options = {.struct_size = sizeof options, .threads = 1};
    opened.replay =
        is_recording_file(source) ? talus_replay_open(source, &options, &opened.world, NULL) : NULL;
    uint64_t length = describe_replay(opened.replay).length;
    close_source(&opened);
    return length;
}

static ExitStatus render_main(char **words) {
    RenderPlan plan = {0};
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&render_command, words, &plan, &plan.source, &status)) {
        return status;
    }
    talus_error error;
    plan.recorded_steps = recorded_steps(plan.source);
    if (!render_plan_complete(&plan, &error)) {
        return fail_usage(&render_command, "%s", error.message);
    }
    /* The studio comes first, as its error says more than the GPU back end's would. */
    Studio *studio = check_output(&plan, &error) ? studio_open(&error) : NULL;
    Opened opened = {0};
    bool done = studio && open_source(plan.source, &plan.opening, &opened, &error) &&
                framing_fit(&plan, opened.world, &error) &&
                render_as_planned(&plan, &opened, studio, &error);
    studio_close(studio);
    close_source(&opened);
    return done ? STATUS_DONE : fail_with(&error);
}

const Command render_command = {
    .name = "render",
    .synopsis = "WORLD -o FILE [OPTION]...",
    .summary = "Draw a world as the sandbox does, as a picture or a film",
    .operand = "WORLD",
    .options = render_options,
    .listings = {&world_listing, &setting_listing},
    .notes = "The quality is high unless you choose another. A video needs ffmpeg.",
    .examples = {"talus render volcano --seconds 8 -o volcano.png",
                 "talus render kettle --view heat --from 2 --seconds 6 -o kettle.gif",
                 "talus render fountain-3d --orbit 90 --set hour=18 -o fountain.mp4"},
    .main = render_main,
};
