/* Checkpoints. Undo and redo are one act: the world and a checkpoint exchange their states. */
#include "history/history.h"

#include <string.h>

void tl_checkpoint_remove(talus_history *history, size_t index) {
    tl_snapshot_drop(history->checkpoints[index].snapshot);
    memmove(&history->checkpoints[index], &history->checkpoints[index + 1],
            (--history->checkpoint_count - index) * sizeof(Checkpoint));
    history->undo_count -= index < history->undo_count;
}

/* Cuts it short between two characters. */
static void set_name(Checkpoint *checkpoint, const char *name) {
    size_t length = strlen(name);
    if (length >= CHECKPOINT_NAME_BYTES) {
        length = CHECKPOINT_NAME_BYTES - 1;
        while (length > 0 && (name[length] & 0xc0) == 0x80) {
            length--;
        }
    }
    memcpy(checkpoint->name, name, length);
    checkpoint->name[length] = '\0';
}

static talus_status take(talus_history *history, const char *name, Checkpoint *checkpoint,
                         talus_error *error) {
    talus_error cause;
    *checkpoint = (Checkpoint){.standing = history->here,
                               .snapshot = tl_snapshot_take(history->album, history->world, &cause),
                               .world_number = history->world_number};
    set_name(checkpoint, name ? name : "");
    return checkpoint->snapshot ? TALUS_OK : tl_fail(error, cause.status, "%s", cause.message);
}

static void push(talus_history *history, const Checkpoint *checkpoint) {
    while (history->checkpoint_count > history->undo_count) {
        tl_checkpoint_remove(history, history->checkpoint_count - 1);
    }
    if (history->checkpoint_count == TALUS_MAX_CHECKPOINTS) {
        tl_checkpoint_remove(history, 0);
    }
    history->checkpoints[history->checkpoint_count++] = *checkpoint;
    history->undo_count++;
    tl_history_trim(history);
}

talus_status talus_history_mark(talus_history *history, const char *name, talus_error *error) {
    Checkpoint checkpoint;
    talus_status status = tl_history_check(history, error);
    status = status == TALUS_OK ? take(history, name, &checkpoint, error) : status;
    if (status == TALUS_OK) {
        push(history, &checkpoint);
    }
    return status;
}

talus_status talus_history_submit(talus_history *history, const char *name,
                                  const talus_command *command, uint32_t *marked,
                                  talus_error *error) {
    Checkpoint checkpoint;
    talus_status status = tl_history_check(history, error);
    status = status == TALUS_OK ? take(history, name, &checkpoint, error) : status;
    bool changed = false;
    if (status == TALUS_OK) {
        uint64_t before = talus_world_hash(history->world);
        status = talus_world_submit(history->world, command, error);
        changed = status == TALUS_OK && talus_world_hash(history->world) != before;
        if (changed) {
            push(history, &checkpoint);
        } else {
            tl_snapshot_drop(checkpoint.snapshot);
        }
    }
    if (marked) {
        *marked = changed;
    }
    return status;
}

/* A world that is adrift rejoins the timeline now, or else at its next step. */
static void settle_down(talus_history *history) {
    history->here.is_adrift |=
        history->moment_count == 0 || tl_is_before(history->here.at, history->moments[0].at);
    if (history->here.is_adrift) {
        tl_timeline_extend(history, NULL);
    }
    tl_history_trim(history);
}

talus_status talus_history_replace(talus_history *history, talus_world *world, const char *name,
                                   talus_error *error) {
    if (!world || world->history) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "a history needs a world that has none");
    }
    talus_status status = talus_history_mark(history, name, error);
    if (status == TALUS_OK) {
        history->world_number = ++history->last_world_number;
        tl_history_attach(history, world);
        settle_down(history);
    }
    return status;
}

/* `*made` receives a new world, if the checkpoint is of another one. */
static talus_status bring_back(talus_history *history, const Checkpoint *checkpoint,
                               talus_world **made, talus_error *error) {
    if (checkpoint->world_number == history->world_number) {
        return tl_snapshot_restore(history->album, checkpoint->snapshot, history->world, error);
    }
    talus_error cause;
    *made = talus_snapshot_open(checkpoint->snapshot, &history->options, &cause);
    return *made ? TALUS_OK : tl_fail(error, cause.status, "%s", cause.message);
}

/* A world in the middle of a step has no state to keep, but must still be rescued. The checkpoint
 * then stays as it is. */
static talus_status exchange(talus_history *history, size_t index, talus_error *error) {
    Checkpoint wanted = history->checkpoints[index];
    Checkpoint present = wanted;
    talus_status status = TALUS_OK;
    if (tl_is_between_steps(history->world)) {
        status = take(history, wanted.name, &present, error);
    } else {
        tl_share(present.snapshot);
    }
    talus_world *made = NULL;
    status = status == TALUS_OK ? bring_back(history, &wanted, &made, error) : status;
    if (status != TALUS_OK) {
        tl_snapshot_drop(present.snapshot);
        return status;
    }
    history->checkpoints[index] = present;
    history->here = wanted.standing;
    history->world_number = wanted.world_number;
    if (made) {
        tl_history_attach(history, made);
        tl_album_match(history->album, wanted.snapshot, &made->grid);
    }
    tl_snapshot_drop(wanted.snapshot);
    memcpy(history->last_name, wanted.name, sizeof history->last_name);
    return TALUS_OK;
}

static talus_status travel(talus_history *history, bool undoes, const char **name,
                           talus_error *error) {
    talus_status status = tl_history_check(history, error);
    if (status != TALUS_OK) {
        return status;
    }
    if (history->undo_count == (undoes ? 0 : history->checkpoint_count)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is nothing to %s",
                       undoes ? "undo" : "redo");
    }
    status = exchange(history, history->undo_count - undoes, error);
    if (status != TALUS_OK) {
        return status;
    }
    history->undo_count = undoes ? history->undo_count - 1 : history->undo_count + 1;
    settle_down(history);
    if (name) {
        *name = history->last_name;
    }
    return TALUS_OK;
}

talus_status talus_history_undo(talus_history *history, const char **name, talus_error *error) {
    return travel(history, true, name, error);
}

talus_status talus_history_redo(talus_history *history, const char **name, talus_error *error) {
    return travel(history, false, name, error);
}
