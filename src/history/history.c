/* Making a history, and attaching it to a world. */
#include "history/history.h"

#include "base/sized.h"

static void see(Witness *witness, Deed deed, const Submission *submission) {
    talus_history *history = (talus_history *)witness;
    if (deed == DEED_DESTROY) {
        tl_history_attach(history, NULL);
    } else {
        tl_timeline_record(history, deed, submission);
    }
}

talus_status tl_history_check(const talus_history *history, talus_error *error) {
    if (history && history->world) {
        return TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_ARGUMENT, "%s",
                   history ? "the history's world has been destroyed" : "there is no history");
}

void tl_history_attach(talus_history *history, talus_world *world) {
    if (history->world) {
        history->world->history = NULL;
    }
    history->world = world;
    if (world) {
        world->history = &history->witness;
    }
    tl_album_match(history->album, NULL, NULL);
    tl_timeline_end_at(history, (Instant){0});
    history->here = (Standing){.is_adrift = true};
}

talus_history *talus_history_create(talus_world *world, const talus_history_desc *desc,
                                    talus_error *error) {
    if (!world || world->history) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "a history needs a world that has none");
        return NULL;
    }
    talus_history_desc wanted = {0};
    talus_options options;
    if ((desc && tl_sized_read(desc, &wanted, sizeof wanted, "talus_history_desc", error)) ||
        tl_options_read(wanted.options, &options, error) != TALUS_OK) {
        return NULL;
    }
    Album *album = tl_album_create(&world->allocator);
    talus_history *history = album ? tl_allocate(&world->allocator, 1, sizeof *history) : NULL;
    if (!history) {
        tl_album_close(album);
        tl_fail_memory(error);
        return NULL;
    }
    history->witness.see = see;
    history->album = album;
    history->options = options;
    history->options.struct_size = sizeof options;
    history->options.pack_count = 0;
    history->budget = wanted.budget ? wanted.budget : TALUS_HISTORY_BUDGET;
    history->interval = wanted.interval ? wanted.interval : TALUS_HISTORY_INTERVAL;
    tl_history_attach(history, world);
    if (tl_timeline_extend(history, error) != TALUS_OK) {
        talus_history_destroy(history);
        return NULL;
    }
    return history;
}

void talus_history_destroy(talus_history *history) {
    if (!history) {
        return;
    }
    tl_history_attach(history, NULL);
    while (history->checkpoint_count > 0) {
        tl_checkpoint_remove(history, history->checkpoint_count - 1);
    }
    Allocator allocator = history->album->allocator;
    tl_album_close(history->album);
    tl_release(&allocator, history->moments);
    tl_release(&allocator, history->entries);
    tl_release(&allocator, history);
}

void talus_history_set_budget(talus_history *history, uint64_t bytes) {
    if (history) {
        history->budget = bytes ? bytes : TALUS_HISTORY_BUDGET;
        tl_history_trim(history);
    }
}

talus_world *talus_history_world(const talus_history *history) {
    return history ? history->world : NULL;
}

void talus_history_describe(const talus_history *history, talus_history_info *info) {
    talus_history_info whole = {0};
    if (history) {
        size_t undo_count = history->undo_count;
        size_t redo_count = history->checkpoint_count - undo_count;
        uint64_t now = history->world ? history->world->step : 0;
        whole = (talus_history_info){
            .world_number = history->world_number,
            .first_step = history->moment_count ? history->moments[0].at.step : now,
            .last_step = history->moment_count ? history->end.step : now,
            .bytes = tl_history_bytes(history),
            .budget = history->budget,
            .snapshot_count = (int32_t)history->moment_count,
            .undo_count = (int32_t)undo_count,
            .redo_count = (int32_t)redo_count,
            .undo_name = undo_count ? history->checkpoints[undo_count - 1].name : NULL,
            .redo_name = redo_count ? history->checkpoints[undo_count].name : NULL,
        };
    }
    tl_sized_write(&whole, sizeof whole, info, "talus_history_info", NULL);
}
