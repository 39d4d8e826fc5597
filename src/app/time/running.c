/* Taking turns with the runner. When it is in, a frame has it enter the waiting edits, reads the
 * world, and sends it out with the steps that are due. While it is out, frames go on with the last
 * picture, so the pointer, the camera and the interface never wait for a step. */
#include "app/sandbox.h"

enum { LAGGING_STEPS = TALUS_STEPS_PER_SECOND / 4 };

static const double GRACE_SECONDS = 0.003;  /* that a frame waits for the last batch */
static const double EDIT_SECONDS = 0.008;   /* and for its edits, so that it can show them */
static const double READ_SECONDS = 0.007;   /* that it may spend on following the world */
static const double SURVEY_SHARE = 0.4;     /* of that, for distant land */
static const double HANDS_ON_SECONDS = 0.5; /* after the last input */
static const double BATCH_SECONDS = 0.032;  /* or as long as a frame takes, if that is longer */

static void take_report(Sandbox *sandbox) {
    const BatchReport *report = &sandbox->runner.report;
    sandbox->meter.steps += report->steps;
    if (report->refusal.status != TALUS_OK) {
        sandbox->editor.stroking &= sandbox->runner.ledger.failed != sandbox->editor.stroke_count;
        sandbox_complain(sandbox, &report->refusal);
    }
    if (report->unfocused.status != TALUS_OK) {
        roaming_refused(sandbox, &report->unfocused);
    }
    if (report->failure.status != TALUS_OK) {
        sandbox->paused = true;
        sandbox_complain(sandbox, &report->failure);
    }
    scripting_take(sandbox);
    if (sandbox->runner.batch.takes_snapshot) {
        saving_take(sandbox, report->snapshot);
    }
}

/* True if the runner is in. */
static bool await(Sandbox *sandbox, double seconds) {
    if (tl_worker_collect(&sandbox->runner.worker, seconds)) {
        take_report(sandbox);
    }
    return !runner_is_out(&sandbox->runner);
}

void running_touch(Sandbox *sandbox) {
    replaying_leave(sandbox);
    travel_visit(sandbox)->is_touched = true;
    sandbox->saving.has_unsaved_change = true;
}

/* A character's first event may come in the very batch that brings it in. */
static void follow_news(Sandbox *sandbox) {
    const Edits *edits = &sandbox->editor.edits;
    bool is_wanted = sandbox->speaker.is_on || game_is_on(&sandbox->together.game);
    for (int32_t index = 0; index < edits->count; index++) {
        is_wanted |= edits->items[index].command.kind == TALUS_CHARACTER_ENTER;
    }
    news_follow(&sandbox->news, *sandbox->world, is_wanted);
}

static void send_out(Sandbox *sandbox, Batch batch) {
    const bool branches = sandbox->editor.edits.count > 0 || batch.steps > 0;
    if (sandbox->editor.edits.count > 0) {
        running_touch(sandbox);
        sandbox->journey.is_under_way = false; /* they branch from what was on show */
    }
    sandbox->roaming.is_refused &= !branches;
    batch.refocuses = roaming_plan(sandbox, branches, &batch.focus);
    if (batch.refocuses) {
        roaming_note(sandbox, &batch.focus);
    }
    if (batch.steps > 0) {
        scripting_settle(sandbox);
    }
    scripting_give(sandbox);
    follow_news(sandbox);
    runner_start(&sandbox->runner, &sandbox->editor.edits, &batch);
}

talus_world *sandbox_world(Sandbox *sandbox) {
    runner_hurry(&sandbox->runner);
    await(sandbox, INFINITY);
    if (sandbox->editor.edits.count > 0) {
        send_out(sandbox, (Batch){0});
        await(sandbox, INFINITY);
    }
    travel_on(sandbox, INFINITY);
    return *sandbox->world;
}

Ledger *sandbox_ledger(Sandbox *sandbox) {
    sandbox_world(sandbox);
    return &sandbox->runner.ledger;
}

talus_history *sandbox_history(Sandbox *sandbox) {
    return sandbox_ledger(sandbox)->history;
}

Ledger *sandbox_change(Sandbox *sandbox) {
    sandbox_world(sandbox);
    running_touch(sandbox);
    roaming_catch_up(sandbox);
    return &sandbox->runner.ledger;
}

/* A game does not wait for one player's menu or window. */
static bool is_held_still(const Sandbox *sandbox) {
    const bool is_away =
        sandbox_is_covered(sandbox) || (habit_is_on(&sandbox->habits, HABIT_BACKGROUND_PAUSE) &&
                                        !platform_has_focus(sandbox->platform));
    return sandbox->paused || sandbox->loading.stage != LOADING_NOTHING ||
           (is_away && !game_is_on(&sandbox->together.game));
}

static Batch plan_batch(Sandbox *sandbox, bool is_still) {
    const bool is_guest = together_is_guest(sandbox);
    const double elapsed = sandbox->batch_time == 0 ? 0 : sandbox->frame_time - sandbox->batch_time;
    sandbox->batch_time = is_still && !is_guest ? 0 : sandbox->frame_time;
    Batch batch = {.steps = (uint64_t)pacer_steps(&sandbox->pacer, is_still ? 0 : elapsed) +
                            scripting_steps_due(sandbox),
                   .seconds = fmax(BATCH_SECONDS, sandbox->draw_seconds),
                   .takes_snapshot = saving_is_due(sandbox),
                   .host = sandbox->together.game.host,
                   .elapsed = is_guest ? elapsed : 0};
    uint64_t to_next_frame =
        -(is_guest ? sandbox->runner.beat : sandbox->glance.world.step) % TALUS_STEPS_PER_FRAME;
    if (batch.steps > to_next_frame) {
        Aim aim = sandbox_aim(sandbox);
        batch.pours = editor_pour(&sandbox->editor, &aim, &batch.pour);
    }
    return batch;
}

/* False if the runner is still out. After edits that were slow, the next go with the steps, or a
 * long stroke would keep the world from being either seen or stepped.
 *
 * A focus moves before the land is read, which would otherwise be generated twice. A 2D view that
 * has outrun what was read has nothing to show, and so waits. */
static bool bring_in(Sandbox *sandbox) {
    const Edits *edits = &sandbox->editor.edits;
    const bool must_read = !renderer_has_read(sandbox->renderer, &sandbox->camera);
    if (edits->count > 0 || must_read) {
        runner_hurry(&sandbox->runner);
    }
    if (!await(sandbox, must_read ? INFINITY : GRACE_SECONDS)) {
        return false;
    }
    if (sandbox->paused) {
        handling_continue(sandbox, editor_hold);
    }
    talus_command focus;
    if ((edits->count > 0 || roaming_plan(sandbox, false, &focus)) && !sandbox->edits_were_slow) {
        send_out(sandbox, (Batch){0});
        sandbox->edits_were_slow = !await(sandbox, must_read ? INFINITY : EDIT_SECONDS);
        return !sandbox->edits_were_slow;
    }
    sandbox->edits_were_slow = false;
    return true;
}

/* While the player's hand moves, following a very busy world is spread over several frames, at the
 * cost of its speed. That is no use where drawing is slower still, nor for a guest that lags. */
static void read_world(Sandbox *sandbox) {
    bool is_hands_on = sandbox->frame_time < sandbox->input_time + HANDS_ON_SECONDS &&
                       sandbox->together.game.seen.guest.behind < LAGGING_STEPS;
    double seconds =
        sandbox->is_software ? fmax(READ_SECONDS, sandbox->draw_seconds) : READ_SECONDS;
    uint64_t most = is_hands_on ? reader_cells_in(&sandbox->reader, seconds) : UINT64_MAX;
    sandbox->reader.is_midway =
        !sandbox_is_covered(sandbox) &&
        !renderer_read(sandbox->renderer, &sandbox->camera, &sandbox->settings, most);
    sandbox->roaming.is_surveying =
        !sandbox_is_covered(sandbox) && !renderer_survey(sandbox->renderer, SURVEY_SHARE * seconds);
}

static float volume_of(const Sandbox *sandbox) {
    const bool is_silent = habit_is_on(&sandbox->habits, HABIT_MUTE) || is_held_still(sandbox);
    return is_silent ? 0 : sandbox->habits.values[HABIT_VOLUME];
}

void running_update(Sandbox *sandbox) {
    speaker_set_volume(&sandbox->speaker, volume_of(sandbox));
    bool is_in = bring_in(sandbox);
    meter_lap(&sandbox->meter, PART_WAITING, platform_time());
    if (!is_in) {
        bulletin_clear(&sandbox->news.today);
        return;
    }
    news_publish(&sandbox->news);
    speaker_play(&sandbox->speaker, *sandbox->world, &sandbox->camera, &sandbox->news.today,
                 sandbox->frame_time);
    follow_news(sandbox);
    travel_on(sandbox, fmax(BATCH_SECONDS, 2 * sandbox->draw_seconds));
    together_update(sandbox);
    if (!together_is_guest(sandbox)) {
        modding_update(sandbox, sandbox->frame_time);
    }
    hearing_tick(sandbox);
    recording_update(sandbox);
    committing_collect(sandbox, false);
    uint64_t budget = (uint64_t)sandbox->habits.values[HABIT_REWIND_MEMORY] << 20;
    if (budget != sandbox->glance.history_budget) {
        talus_history_set_budget(sandbox->runner.ledger.history, budget);
    }
    walking_update(sandbox, is_held_still(sandbox));
    read_world(sandbox);
    glance_take(sandbox);
    meter_read(&sandbox->meter, *sandbox->world, sandbox->frame_time);
    if (sandbox->reader.is_midway || sandbox->journey.is_under_way) {
        return;
    }
    Batch batch = plan_batch(sandbox, is_held_still(sandbox));
    if (*sandbox->replay && sandbox->editor.edits.count == 0 && batch.steps > 0) {
        replaying_step(sandbox, batch.steps, batch.seconds);
        batch.steps = 0;
    }
    if (batch.steps > 0 || batch.takes_snapshot || sandbox->editor.edits.count > 0 || batch.host ||
        batch.elapsed > 0) {
        send_out(sandbox, batch);
    }
}
