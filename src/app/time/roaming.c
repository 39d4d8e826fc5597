/* Keeping an endless world active round the camera. That is no change of the player's: it is not a
 * step to undo, and is no reason to save. */
#include "app/sandbox.h"
#include "render/viewpoint.h"

static const float RUSHING_SPEED = 350;      /* cells a second */
static const double SETTLING_SECONDS = 0.15; /* that the camera must have been slower for */

void roaming_follow(Sandbox *sandbox, double seconds) {
    Roaming *roaming = &sandbox->roaming;
    Camera *camera = &sandbox->camera;
    float cells =
        hypotf(camera->target.x - roaming->target.x, camera->target.z - roaming->target.z);
    if (cells > RUSHING_SPEED * seconds) {
        roaming->rush_time = sandbox->frame_time;
    }
    roaming->target = camera->target;
    camera->is_rushing = camera->is_endless && camera->is_3d && !sandbox->editor.stroking &&
                         sandbox->frame_time < roaming->rush_time + SETTLING_SECONDS;
}

bool roaming_plan(Sandbox *sandbox, bool branches, talus_command *focus) {
    const TimeSpan span = timeline_span(sandbox->runner.ledger.history);
    const bool is_free = branches || (span.now >= span.last && !sandbox->journey.is_under_way);
    return is_free && !*sandbox->replay && !sandbox->roaming.is_refused &&
           viewpoint_focus(sandbox->renderer, *sandbox->world, &sandbox->camera, focus);
}

void roaming_refused(Sandbox *sandbox, const talus_error *error) {
    sandbox->roaming.is_refused = sandbox->paused = true;
    sandbox_complain(sandbox, error);
}

void roaming_catch_up(Sandbox *sandbox) {
    talus_command focus;
    talus_error error;
    sandbox->roaming.is_refused = false;
    if (roaming_plan(sandbox, true, &focus) &&
        talus_world_submit(*sandbox->world, &focus, &error) != TALUS_OK) {
        roaming_refused(sandbox, &error);
    }
}
