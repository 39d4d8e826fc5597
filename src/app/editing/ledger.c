#include "app/editing/ledger.h"

#include "store/pile.h"

talus_command command_over(talus_command_kind kind, talus_region region) {
    talus_command command = {.struct_size = sizeof command, .kind = kind};
    for (int axis = 0; axis < 3; axis++) {
        command.from[axis] = region.origin[axis];
        command.to[axis] = region.origin[axis] + region.size[axis] - 1;
    }
    return command;
}

int32_t ledger_player(const Ledger *ledger) {
    return ledger->guest ? guest_roster(ledger->guest)->own : 0;
}

bool ledger_mark(Ledger *ledger, const char *name, talus_error *error) {
    return ledger->guest || talus_history_mark(ledger->history, name, error) == TALUS_OK;
}

bool ledger_submit_with(Ledger *ledger, const talus_command *command, const void *payload,
                        size_t size, talus_error *error) {
    return ledger->guest ? guest_submit(ledger->guest, command, payload, size, error)
                         : talus_world_submit_with(talus_history_world(ledger->history), command,
                                                   payload, size, error) == TALUS_OK;
}

bool ledger_submit(Ledger *ledger, const talus_command *command, talus_error *error) {
    return ledger_submit_with(ledger, command, NULL, 0, error);
}

bool ledger_paste(Ledger *ledger, const talus_command *command, const talus_clip *clip,
                  talus_error *error) {
    const Allocator allocator = {0};
    Pile stamp = {.allocator = &allocator};
    const bool is_pasted = talus_clip_write(clip, tl_pile_put, &stamp, error) == TALUS_OK &&
                           ledger_submit_with(ledger, command, stamp.bytes, stamp.size, error);
    tl_release(&allocator, stamp.bytes);
    return is_pasted;
}

/* `marked` is set if it became a step. */
static bool begin_step(Ledger *ledger, const char *name, const talus_command *command,
                       uint32_t *marked, talus_error *error) {
    return ledger->guest
               ? ledger_submit(ledger, command, error)
               : talus_history_submit(ledger->history, name, command, marked, error) == TALUS_OK;
}

bool ledger_step(Ledger *ledger, const char *name, const talus_command *command,
                 talus_error *error) {
    return begin_step(ledger, name, command, NULL, error);
}

/* A stroke is marked when it first changes something. */
bool ledger_enter(Ledger *ledger, const Edit *edit, talus_error *error) {
    if (edit->stroke == ledger->failed) {
        return true;
    }
    uint32_t marked = edit->stroke == ledger->marked;
    const bool is_entered = marked ? ledger_submit(ledger, &edit->command, error)
                                   : begin_step(ledger, edit->name, &edit->command, &marked, error);
    ledger->marked = marked ? edit->stroke : ledger->marked;
    ledger->failed = is_entered ? ledger->failed : edit->stroke;
    return is_entered;
}

bool ledger_enter_all(Ledger *ledger, Edits *edits, talus_error *error) {
    bool entered = true;
    for (int32_t index = 0; index < edits->count; index++) {
        entered &= ledger_enter(ledger, &edits->items[index], error);
    }
    edits->count = 0;
    return entered;
}
