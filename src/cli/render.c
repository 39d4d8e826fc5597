/* talus render: draws a world with the sandbox's own renderer, and no display. */
#include "base/describe.h"
#include "cli/line/listings.h"
#include "cli/output/messages.h"
#include "cli/output/paths.h"
#include "cli/render/framing.h"
#include "cli/render/shoot.h"

static ExitStatus render_opened(RenderPlan *plan, const Opened *opened, Studio *studio) {
    talus_error error;
    if (render_plan_choose_length(plan, describe_replay(opened->replay).length, &error) !=
        TALUS_OK) {
        return fail_usage(&render_command, "%s", error.message);
    }
    const Output output = {"-o", plan->output, false};
    const bool is_done =
        check_outputs(source_file(plan->source), &output, 1, false, &error) == TALUS_OK &&
        outputs_spare_world(&output, 1, &plan->opening, opened->world, &error) &&
        framing_fit(plan, opened->world, &error) && render_as_planned(plan, opened, studio, &error);
    return is_done ? STATUS_DONE : fail_with(&error);
}

static ExitStatus render_main(char **words) {
    RenderPlan plan = {0};
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&render_command, words, &plan, &plan.source, &status)) {
        return status;
    }
    talus_error error;
    if (render_plan_complete(&plan, &error) != TALUS_OK) {
        return fail_usage(&render_command, "%s", error.message);
    }
    /* The studio comes first, as its error says more than the GPU back end's would. */
    Studio *studio = studio_open(&error);
    Opened opened = {0};
    status = studio && open_source(plan.source, &plan.opening, &opened, &error)
                 ? render_opened(&plan, &opened, studio)
                 : fail_with(&error);
    studio_close(studio);
    close_source(&opened);
    return status;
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
