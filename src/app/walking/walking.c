#include "app/sandbox.h"

static const double ANSWER_SECONDS = 5; /* that a host may take to let a guest's character in */
static const double ADVICE_SECONDS = 8;
static const double LONGEST_SECONDS = 0.25; /* that one frame counts for, after a rest */

static bool is_present(const Walking *walking) {
    return walking_self(walking)->flags & TALUS_CHARACTER_PRESENT;
}

static void look(Sandbox *sandbox) {
    Walking *walking = &sandbox->walking;
    const talus_world *world = *sandbox->world;
    walking->own = tl_max(0, ledger_player(&sandbox->runner.ledger));
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        walking->cast[number] = (talus_character_info){.struct_size = sizeof walking->cast[0]};
        talus_world_character(world, number, &walking->cast[number], NULL);
    }
    for (int32_t tool = 0; tool < TALUS_TOOLS; tool++) {
        walking->loads[tool] = (talus_cargo_info){.struct_size = sizeof walking->loads[0]};
        talus_character_cargo(world, walking->own, (talus_tool)tool, &walking->loads[tool], NULL);
    }
}

static void take_up(Sandbox *sandbox) {
    Walking *walking = &sandbox->walking;
    const talus_tool held = walking_self(walking)->tool;
    handling_cancel(sandbox);
    controls_let_go(sandbox);
    sandbox->popup = POPUP_NONE;
    sandbox->drawer = DRAWER_NONE;
    riding_mount(sandbox);
    walking->is_on = true;
    walking->expected_until = 0;
    walking->frees_pointer = false;
    walking->reins = (Reins){0};
    walking->tool = held ? held : walking->tool ? walking->tool : TALUS_TOOL_SHOVEL;
}

static void put_down(Sandbox *sandbox) {
    riding_dismount(sandbox);
    sandbox->walking.is_on = false;
    sandbox->walking.grip = (Grip){0};
    sandbox_lay_out(sandbox);
}

/* On what is pointed at, or else on what is in the middle of the view. */
static void find_landing(const Sandbox *sandbox, int32_t cell[3]) {
    const Camera *camera = &sandbox->camera;
    Aim aim = sandbox_aim(sandbox);
    Pick pick;
    aim.ray = camera_ray(camera, controls_spot(sandbox));
    const bool is_found = pick_surface(&aim, &pick);
    const vec3s place =
        is_found ? glms_vec3_muladds(pick.normal, 0.5f, pick.place) : camera->target;
    for (int axis = 0; axis < 3; axis++) {
        cell[axis] = axis == 2 && !camera->is_3d ? 0 : (int32_t)floorf(place.raw[axis]);
    }
}

/* It is one step to undo, with all that is then done on foot. */
static void drop_in(Sandbox *sandbox) {
    Walking *walking = &sandbox->walking;
    talus_error error;
    if (sandbox->together.game.seen.roster.players[walking->own].is_spectator) {
        sandbox_notify(sandbox, false, "You are watching, so you cannot drop in.");
        return;
    }
    Ledger *ledger = sandbox_change(sandbox);
    look(sandbox);
    talus_command command = {sizeof command, TALUS_CHARACTER_ENTER, .value = walking->own};
    find_landing(sandbox, command.from);
    if (!is_present(walking) && !ledger_step(ledger, "Walking", &command, &error)) {
        sandbox_complain(sandbox, &error);
        return;
    }
    sandbox->paused &= together_is_guest(sandbox);
    sandbox->notice.until = 0;
    walking->expected_until = platform_time() + ANSWER_SECONDS;
    walking->device = sandbox->pad.has_pointer    ? DEVICE_PAD
                      : sandbox->touch.has_lifted ? DEVICE_TOUCH
                                                  : DEVICE_MOUSE;
    look(sandbox);
    if (is_present(walking)) {
        take_up(sandbox);
    }
}

/* In the past it stays where it is, since a command there would lose the future. */
static void pop_out(Sandbox *sandbox) {
    const talus_command command = {sizeof command, TALUS_CHARACTER_LEAVE,
                                   .value = sandbox->walking.own};
    const TimeSpan span = timeline_span(sandbox_history(sandbox));
    sandbox->walking.must_halt = true;
    if (together_is_guest(sandbox) || span.now >= span.last) {
        sandbox_submit(sandbox, &command);
    }
    put_down(sandbox);
}

bool walking_act(Sandbox *sandbox, Action action) {
    if (action == ACTION_WALK) {
        (sandbox->walking.is_on ? pop_out : drop_in)(sandbox);
    } else if (action == ACTION_THIRD_PERSON) {
        habit_set(sandbox, HABIT_THIRD_PERSON, 1 - sandbox->habits.values[HABIT_THIRD_PERSON]);
    } else if (action == ACTION_WALK_PAUSE) {
        sandbox_act(sandbox, ACTION_PAUSE);
    }
    return BINDINGS[action].topic == TOPIC_WALKING;
}

static void steer(Sandbox *sandbox) {
    Walking *walking = &sandbox->walking;
    const Intent intent =
        walking->is_on ? striding_intent(sandbox) : (Intent){.tool = walking_self(walking)->tool};
    talus_command command;
    talus_error error;
    if (!reins_pull(&walking->reins, &intent, sandbox->frame_time,
                    game_is_on(&sandbox->together.game), &command)) {
        return;
    }
    command.value = walking->own;
    walking->must_halt = false;
    if (ledger_submit(&sandbox->runner.ledger, &command, &error)) {
        running_touch(sandbox);
    } else {
        sandbox_complain(sandbox, &error);
    }
}

void walking_update(Sandbox *sandbox, bool is_still) {
    Walking *walking = &sandbox->walking;
    const uint64_t step = describe_world(*sandbox->world).step;
    const bool is_cut_off =
        together_is_guest(sandbox) && sandbox->together.game.seen.guest.state != GUEST_PLAYING;
    const bool may_steer =
        !is_still && !is_cut_off && !*sandbox->replay && !sandbox->journey.is_under_way;
    look(sandbox);
    if (step < walking->step) {
        walking->feed = (Feed){0};
        walking->must_halt = true;
    }
    walking->step = step;
    if (walking->is_on && !is_present(walking)) {
        put_down(sandbox);
    } else if (!walking->is_on && is_present(walking) && !*sandbox->replay &&
               !sandbox_is_covered(sandbox) && sandbox->frame_time < walking->expected_until) {
        take_up(sandbox);
        sandbox_lay_out(sandbox);
    }
    walking->must_halt &= is_present(walking);
    /* The world may no longer hold what was last sent. */
    if (!may_steer || walking->must_halt) {
        walking->reins = (Reins){0};
    }
    if (may_steer && (walking->is_on || walking->must_halt)) {
        steer(sandbox);
    }
}

static void hear_all(Sandbox *sandbox, const talus_event *events, int32_t count) {
    Walking *walking = &sandbox->walking;
    for (int32_t index = 0; index < count; index++) {
        feed_hear(&walking->feed, &events[index], walking->own, walking_self(walking),
                  sandbox->frame_time);
    }
}

void walking_follow(Sandbox *sandbox, double seconds) {
    Walking *walking = &sandbox->walking;
    const Bulletin *today = &sandbox->news.today;
    const EventSample *blasts = &today->cells[TALUS_EVENT_EXPLOSION];
    seconds = fmin(seconds, LONGEST_SECONDS);
    walking->is_stirring = feed_age(&walking->feed, sandbox->frame_time, seconds);
    hear_all(sandbox, today->deeds, today->deed_count);
    hear_all(sandbox, blasts->events, blasts->count);
    if (walking->is_on && !(walking->tried_tools >> walking->tool & 1)) {
        walking->tried_tools |= 1u << walking->tool;
        walking->advice_until = sandbox->frame_time + ADVICE_SECONDS;
    }
    striding_update(sandbox, seconds);
    riding_update(sandbox, seconds);
}

/* Whoever saved on foot goes on from there. */
void walking_begin_world(Sandbox *sandbox) {
    Walking *walking = &sandbox->walking;
    *walking = (Walking){.has_pointer = walking->has_pointer, .device = walking->device};
    look(sandbox);
    walking->must_halt = is_present(walking);
    walking->expected_until = is_present(walking) ? platform_time() + ANSWER_SECONDS : 0;
    sandbox_lay_out(sandbox);
}
