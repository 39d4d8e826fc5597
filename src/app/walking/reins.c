#include "app/walking/reins.h"

static const float AIM_STEPS = 1024, MOVE_STEPS = 64; /* in a length of 1 */
static const float SHARP_TURN = 0.5f;                 /* of the stride, which a key always makes */
static const double SOONEST_SECONDS = 1.0 / 75;
static const double SHARED_TURNING_SECONDS = 1.0 / 20;

static talus_command command_for(const Intent *intent) {
    talus_command command = {sizeof command, TALUS_CHARACTER_STEER, .buttons = intent->buttons,
                             .tool = (int32_t)intent->tool};
    const Point stride = point_scaled(intent->stride, 1 / fmaxf(1, point_length(intent->stride)));
    const vec3s aim = glms_vec3_normalize(intent->aim);
    vec3s move = {{stride.x, stride.y, 0}};
    if (intent->is_3d) {
        const float sine = sinf(intent->yaw), cosine = cosf(intent->yaw);
        /* A swimmer goes the way that they look. */
        move =
            (vec3s){{stride.x * cosine - stride.y * sine, 0, -stride.x * sine - stride.y * cosine}};
        move.y = intent->swims ? stride.y * aim.y : 0;
    }
    for (int axis = 0; axis < 3; axis++) {
        command.move[axis] = roundf(move.raw[axis] * MOVE_STEPS) / MOVE_STEPS;
        command.aim[axis] = roundf(aim.raw[axis] * AIM_STEPS) / AIM_STEPS;
    }
    return command;
}

static bool has_turned(const talus_command *command, const talus_command *before) {
    bool differs = false;
    for (int axis = 0; axis < 3; axis++) {
        differs |=
            command->move[axis] != before->move[axis] || command->aim[axis] != before->aim[axis];
    }
    return differs;
}

bool reins_pull(Reins *reins, const Intent *intent, double now, bool are_shared,
                talus_command *command) {
    *command = command_for(intent);
    command->buttons |= reins->tapped;
    const double waited = now - reins->sent_time;
    const bool is_urgent = command->buttons != reins->sent.buttons ||
                           command->tool != reins->sent.tool ||
                           point_length(point_less(intent->stride, reins->stride)) > SHARP_TURN;
    const bool may_turn = !are_shared || waited >= SHARED_TURNING_SECONDS;
    if (reins->has_sent && (waited < SOONEST_SECONDS ||
                            !(is_urgent || (may_turn && has_turned(command, &reins->sent))))) {
        reins->tapped &= ~reins->sent.buttons;
        return false;
    }
    *reins = (Reins){true, *command, intent->stride, now, 0};
    return true;
}

talus_tool tool_after(talus_tool tool, int32_t places) {
    const int32_t count = TALUS_TOOLS - 1;
    return (talus_tool)(1 + (((int32_t)tool - 1 + places) % count + count) % count);
}
