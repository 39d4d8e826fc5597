/* Keeping an endless world active round the camera. That is no change of the player's: it is not a
 * step to undo, and is no reason to save. */
#include "app/sandbox.h"
#include "render/viewpoint.h"

#include <string.h>

static const double ASKING_SECONDS = 0.1, REPEATING_SECONDS = 2;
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

void roaming_note(Sandbox *sandbox, const talus_command *focus) {
    sandbox->roaming.asked = *focus;
    sandbox->roaming.asked_time = sandbox->frame_time;
}

/* A guest's focus moves only when the host has answered. */
static bool is_worth_asking(const Sandbox *sandbox, const talus_command *focus) {
    const talus_command *asked = &sandbox->roaming.asked;
    const bool is_same = memcmp(focus->from, asked->from, sizeof focus->from) == 0 &&
                         memcmp(focus->to, asked->to, sizeof focus->to) == 0;
    return sandbox->together.game.seen.guest.state == GUEST_PLAYING &&
           sandbox->frame_time >
               sandbox->roaming.asked_time + (is_same ? REPEATING_SECONDS : ASKING_SECONDS);
}

/* Other players' foci and characters outlast a game, in its world, its saves and its past. */
bool roaming_plan(Sandbox *sandbox, bool branches, talus_command *focus) {
    const Ledger *ledger = &sandbox->runner.ledger;
    const TimeSpan span = timeline_span(ledger->history);
    const bool is_free = branches || (span.now >= span.last && !sandbox->journey.is_under_way);
    if (!is_free || *sandbox->replay || sandbox->roaming.is_refused) {
        return false;
    }
    if (viewpoint_focus(sandbox->renderer, *sandbox->world, &sandbox->camera, ledger_player(ledger),
                        focus)) {
        return !ledger->guest || is_worth_asking(sandbox, focus);
    }
    return !game_is_on(&sandbox->together.game) && game_find_leftover(*sandbox->world, focus);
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
        !ledger_submit(&sandbox->runner.ledger, &focus, &error)) {
        roaming_refused(sandbox, &error);
    }
}
