/* Going to a step of the timeline. */
#include "history/history.h"

/* The last moment that is at or before a step, or else the first. */
static size_t moment_for(const talus_history *history, uint64_t step) {
    size_t index = history->moment_count - 1;
    while (index > 0 && history->moments[index].at.step > step) {
        index--;
    }
    return index;
}

uint64_t talus_history_before(const talus_history *history, uint64_t step) {
    return history && history->moment_count > 0
               ? history->moments[moment_for(history, step)].at.step
               : step;
}

uint64_t talus_history_nearest(const talus_history *history, uint64_t step) {
    if (!history || history->moment_count == 0) {
        return step;
    }
    size_t index = moment_for(history, step);
    uint64_t before = history->moments[index].at.step;
    /* The end gets a snapshot when the world leaves it. */
    uint64_t after =
        index + 1 < history->moment_count ? history->moments[index + 1].at.step : history->end.step;
    if (step <= before || step >= after) {
        return step <= before ? before : after;
    }
    return step - before <= after - step ? before : after;
}

static talus_status step_to(talus_history *history, uint64_t step, talus_error *error) {
    talus_status status = talus_world_step(history->world, step - history->world->step, error);
    history->here.at.step = history->world->step;
    return status;
}

static talus_status replay(talus_history *history, uint64_t step, talus_error *error) {
    for (size_t i = tl_entry_after(history, history->here.at);
         i < history->entry_count && history->entries[i].at.step <= step; i++) {
        const Entry *entry = &history->entries[i];
        talus_status status = step_to(history, entry->at.step, error);
        if (status == TALUS_OK) {
            status = talus_world_submit_with(history->world, entry->kept->items,
                                             tl_payloads_of(entry->kept),
                                             entry->kept->payloads_size, error);
        }
        if (status != TALUS_OK) {
            return status;
        }
        history->here.at = entry->at;
    }
    return step_to(history, step, error);
}

static talus_status go_to(talus_history *history, uint64_t step, talus_error *error) {
    /* First, since a later moment of that same step may be a cut, which replay must not cross. */
    step = step < history->moments[0].at.step ? history->moments[0].at.step : step;
    size_t index = moment_for(history, step);
    Moment moment = history->moments[index];
    uint64_t reach =
        index + 1 < history->moment_count ? history->moments[index + 1].reach : history->end.step;
    step = step < reach ? step : reach;
    Standing here = history->here;
    if (here.is_adrift || tl_is_before(here.at, moment.at) || here.at.step > step ||
        !tl_is_between_steps(history->world)) {
        talus_status status =
            tl_snapshot_restore(history->album, moment.snapshot, history->world, error);
        if (status != TALUS_OK) {
            return status;
        }
        history->here = (Standing){moment.at, false};
    }
    talus_world *world = history->world;
    const Onlookers onlookers = world->onlookers;
    world->history = NULL;
    world->onlookers = (Onlookers){0};
    talus_status status = replay(history, step, error);
    world->history = &history->witness;
    world->onlookers = onlookers;
    tl_tell_onlookers(onlookers, DEED_RESTORE, NULL);
    return status;
}

/* So that coming back needs no replay. */
static bool should_keep_the_end(const talus_history *history) {
    return history->here.is_adrift || history->moment_count == 0 ||
           (!tl_is_before(history->here.at, history->end) &&
            tl_is_before(history->moments[history->moment_count - 1].at, history->end));
}

talus_status talus_history_seek(talus_history *history, uint64_t step, talus_error *error) {
    talus_status status = tl_history_check(history, error);
    if (status != TALUS_OK ||
        (step == history->world->step && tl_is_between_steps(history->world))) {
        return status;
    }
    if (should_keep_the_end(history)) {
        /* Only a state that replay cannot reach would be lost without it. */
        bool is_needed = history->moment_count == 0 ||
                         (history->here.is_adrift && tl_is_between_steps(history->world));
        status = tl_timeline_extend(history, is_needed ? error : NULL);
        if (status != TALUS_OK && (is_needed || history->moment_count == 0)) {
            return is_needed ? status : tl_fail_memory(error);
        }
    }
    status = go_to(history, step, error);
    tl_history_trim(history);
    return status;
}
