/* What a history forgets, and in which order. */
#include "history/history.h"

enum {
    SECOND = TALUS_STEPS_PER_SECOND,
    LONGEST_REPLAY = 8 * SECOND, /* steps between two snapshots, however old */
    PLENTIFUL_SPACING = 64,      /* see THIN; this much is done even within the budget */
};

typedef enum Saving {
    THIN,               /* space snapshots up to their age divided by `amount` */
    SHORTEN,            /* the timeline, as long as `amount` steps are left */
    FORGET_CHECKPOINTS, /* as long as `amount` are left */
} Saving;

/* Each is used up before the next is tried. */
static const struct {
    Saving saving;
    uint64_t amount;
} savings[] = {
    /* clang-format off */
    {SHORTEN, 600 * SECOND}, {THIN, 16},
    {SHORTEN, 120 * SECOND}, {THIN, 4},
    {SHORTEN, 60 * SECOND},  {FORGET_CHECKPOINTS, 32}, {THIN, 1},
    {SHORTEN, 0},            {FORGET_CHECKPOINTS, 1},
    /* clang-format on */
};

uint64_t tl_history_bytes(const talus_history *history) {
    return history->album->bytes + history->moment_capacity * sizeof(Moment) +
           history->entry_capacity * sizeof(Entry);
}

/* Removes the moment that leaves the smallest hole for its age. */
static bool thin(talus_history *history, uint64_t spacing) {
    const Moment *moments = history->moments;
    size_t best = 0;
    double best_share = 1 / (double)spacing;
    for (size_t i = 1; i + 1 < history->moment_count; i++) {
        uint64_t hole = moments[i + 1].reach - moments[i - 1].at.step;
        double share = (double)hole / (double)(history->end.step - moments[i].at.step + 1);
        if (!moments[i].is_cut && hole > 0 && hole <= LONGEST_REPLAY && share < best_share) {
            best = i;
            best_share = share;
        }
    }
    if (best > 0) {
        tl_timeline_remove(history, best);
    }
    return best > 0;
}

/* The world's own place stays on the timeline. */
static bool shorten(talus_history *history, uint64_t steps_left) {
    bool can = history->moment_count > 1 &&
               history->end.step - history->moments[1].at.step >= steps_left &&
               !tl_is_before(history->here.at, history->moments[1].at);
    if (can) {
        tl_timeline_remove(history, 0);
    }
    return can;
}

/* The oldest goes. What could be redone is the newest work, so it goes only when a single undo is
 * left. */
static bool forget_checkpoint(talus_history *history, uint64_t count_left) {
    size_t count = history->checkpoint_count;
    if (count > count_left) {
        tl_checkpoint_remove(history, history->undo_count > 1 ? 0 : count - 1);
    }
    return count > count_left;
}

static bool save(talus_history *history, Saving saving, uint64_t amount) {
    return saving == THIN      ? thin(history, amount)
           : saving == SHORTEN ? shorten(history, amount)
                               : forget_checkpoint(history, amount);
}

void tl_history_trim(talus_history *history) {
    for (bool thinned = true; thinned;) {
        thinned = thin(history, PLENTIFUL_SPACING);
    }
    for (size_t i = 0; i < TL_COUNT(savings) && tl_history_bytes(history) > history->budget;) {
        i += !save(history, savings[i].saving, savings[i].amount);
    }
}
