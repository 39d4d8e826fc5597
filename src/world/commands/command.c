#include "world/commands/command.h"

#include "base/sized.h"
#include "world/commands/draw.h"
#include "world/cuts.h"
#include "world/land/land.h"
#include "world/paint/painting.h"
#include "world/repack.h"
#include "world/tools/tools.h"

#include <string.h>

enum { MOST_WAITING = 1 << 20, MOST_PAYLOAD_BYTES = 1 << 28 };

static void set_mode(talus_world *world, talus_mode mode, int32_t value) {
    if (world->modes[mode] == value) {
        return;
    }
    world->modes[mode] = value;
    tl_world_apply_modes(world);
}

static talus_status draw(const Selection *selection, talus_error *error) {
    const talus_command *command = selection->command;
    talus_status status = tl_draw(selection, error);
    uint32_t choosy = TALUS_DRAW_ONLY_EMPTY | TALUS_DRAW_ONLY_OVER;
    if (status == TALUS_OK && command->material == TALUS_EMPTY && !(command->flags & choosy) &&
        !selection->is_partial) {
        tl_modules_erase(selection);
    }
    return status;
}

static talus_status apply(const Selection *selection, bool has_waited, talus_error *error) {
    ModuleId module = tl_module_of(selection->command->kind);
    if (module != MODULES) {
        return tl_modules[module]->run(selection, has_waited, error);
    }
    switch (selection->command->kind) {
    case TALUS_DIG:
    case TALUS_EXPLODE:
        return tl_dig(selection, error);
    case TALUS_SET:
    case TALUS_ADD:
        return tl_change_property(selection, error);
    case TALUS_BLOW:
    case TALUS_SWIRL:
    case TALUS_ATTRACT:
        return tl_apply_force(selection, error);
    case TALUS_PAINT:
        return tl_paint(selection, error);
    case TALUS_MIX:
        return tl_mix_cells(selection, error);
    default:
        return draw(selection, error);
    }
}

static bool may_cut(const talus_command *command) {
    talus_command_kind kind = command->kind;
    bool replaces =
        kind == TALUS_DRAW || (kind == TALUS_SET && command->property == TALUS_PROPERTY_MATERIAL);
    return replaces ? !(command->flags & TALUS_DRAW_ONLY_EMPTY)
                    : kind == TALUS_DIG || kind == TALUS_EXPLODE || kind == TALUS_BODY_MAKE;
}

static talus_status apply_to_selection(const Selection *selection, bool has_waited,
                                       talus_error *error) {
    if (!may_cut(selection->command)) {
        return apply(selection, has_waited, error);
    }
    size_t mark = 0;
    talus_status status = tl_cuts_watch(selection, &mark, error);
    status = status == TALUS_OK ? apply(selection, has_waited, error) : status;
    tl_cuts_confirm(selection->world, mark);
    return status;
}

/* Nobody is there to refuse a command that has waited, and the world must go on. */
static talus_status run_in_tract(talus_world *world, const talus_command *command, int tract,
                                 bool has_waited, talus_error *error) {
    Selection selection;
    talus_status status = tl_selection_begin(&selection, world, command, tract, error);
    if (status == TALUS_OK && !selection.flood.overflows) {
        status = apply_to_selection(&selection, has_waited, error);
    } else if (status == TALUS_OK && !has_waited) {
        status = tl_fail(error, TALUS_ERROR_LIMIT,
                         "the fill would cover more than 262,144 cells; close any gaps, or fill a "
                         "smaller space");
    }
    tl_selection_end(&selection);
    return status;
}

static talus_status run_in_shape(talus_world *world, const talus_command *command, bool has_waited,
                                 talus_error *error) {
    bool needs_body =
        tl_module_of(command->kind) == MODULE_BODIES && command->kind != TALUS_BODY_DRAG;
    const int first = tl_next_tract(&world->grid, command, -1);
    /* A module might refuse in one tract what it had done in another. */
    if (tl_module_of(command->kind) != MODULES && !has_waited && first >= 0 &&
        tl_next_tract(&world->grid, command, first) >= 0) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "the shape spans foci that do not touch; give a command for each");
    }
    if (needs_body && !has_waited && first < 0) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "(%d, %d, %d) is outside the active land",
                       command->from[X], command->from[Y], command->from[Z]);
    }
    FOR_EACH_TRACT(tract, &world->grid, command) {
        talus_status status = run_in_tract(world, command, tract, has_waited, error);
        if (status != TALUS_OK) {
            return status;
        }
    }
    return TALUS_OK;
}

static talus_status run(talus_world *world, const talus_command *command, const void *payload,
                        bool has_waited, talus_error *error) {
    /* A drawing may be able to join a GPU's batch, and sees to this itself. */
    bool settles = command->kind != TALUS_CANCEL && command->kind != TALUS_DRAW &&
                   command->kind != TALUS_CHARACTER_STEER;
    talus_status status = settles ? tl_device_settle(world, error) : TALUS_OK;
    if (status != TALUS_OK) {
        return status;
    }
    switch (command->kind) {
    case TALUS_CANCEL:
        return TALUS_OK;
    case TALUS_TUNE:
        return tl_tune(world, command->value, command->amount, error);
    case TALUS_SET_MODE:
        set_mode(world, command->mode, command->value);
        return TALUS_OK;
    case TALUS_FOCUS:
    case TALUS_UNFOCUS:
        return tl_land_focus(world, command, has_waited, error);
    case TALUS_CHARACTER_ENTER:
    case TALUS_CHARACTER_STEER:
    case TALUS_CHARACTER_LEAVE:
    case TALUS_CHARACTER_AFFECT:
        return tl_modules[MODULE_CHARACTERS]->run(&(Selection){.world = world, .command = command},
                                                  false, error);
    case TALUS_SIGN:
        return tl_sign(world, command, payload, tl_payload_size(command), error);
    case TALUS_PASTE:
        return tl_paste(world, command, payload, tl_payload_size(command), error);
    default:
        return run_in_shape(world, command, has_waited, error);
    }
}

talus_status tl_command_run(talus_world *world, const talus_command *command, talus_error *error) {
    return run(world, command, NULL, false, error);
}

/* Moves a command that has just run on to its next time, or says that it has none. */
static bool repeat(talus_command *command, uint64_t now) {
    command->at = now + command->every;
    return command->at > now && (command->until == 0 || command->at < command->until);
}

static talus_status make_room(talus_world *world, const talus_command *command,
                              talus_error *error) {
    size_t payloads_size = world->payloads_size + tl_payload_size(command);
    if (world->waiting_count >= MOST_WAITING || payloads_size > MOST_PAYLOAD_BYTES) {
        return tl_fail(error, TALUS_ERROR_LIMIT,
                       "at most %d commands may wait for their step, with %d MiB of stamps",
                       MOST_WAITING, MOST_PAYLOAD_BYTES >> 20);
    }
    bool reserved = tl_reserve(&world->allocator, &world->waiting, &world->waiting_capacity,
                               world->waiting_count + 1, sizeof(talus_command)) &&
                    tl_reserve(&world->allocator, &world->payloads, &world->payloads_capacity,
                               payloads_size, 1);
    return reserved ? TALUS_OK : tl_fail_memory(error);
}

static talus_status keep(talus_world *world, const talus_command *command, const void *payload,
                         talus_error *error) {
    talus_status status = make_room(world, command, error);
    if (status != TALUS_OK) {
        return status;
    }
    world->waiting[world->waiting_count++] = *command;
    if (payload && tl_payload_size(command) > 0) {
        memcpy(world->payloads + world->payloads_size, payload, tl_payload_size(command));
        world->payloads_size += tl_payload_size(command);
    }
    return TALUS_OK;
}

talus_status tl_command_keep(talus_world *world, const talus_command *command, const void *payload,
                             talus_error *error) {
    talus_status status = command->kind == TALUS_PASTE
                              ? tl_paste_check(world, payload, tl_payload_size(command), error)
                              : TALUS_OK;
    return status == TALUS_OK ? keep(world, command, payload, error) : status;
}

static talus_status note_payload(talus_command *command, const void *payload, size_t size,
                                 talus_error *error) {
    if (!tl_has_payload(command)) {
        return size ? tl_fail(error, TALUS_ERROR_ARGUMENT,
                              "only TALUS_PASTE and TALUS_SIGN have a payload")
                    : TALUS_OK;
    }
    if (command->kind == TALUS_SIGN && !payload && size > 0) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "`payload` is NULL");
    }
    if (command->kind == TALUS_PASTE && (!payload || size == 0)) {
        return tl_fail(
            error, TALUS_ERROR_ARGUMENT,
            "TALUS_PASTE needs a stamp; use talus_world_paste or talus_world_submit_with");
    }
    if (size > MOST_PAYLOAD_BYTES) {
        return tl_fail(error, TALUS_ERROR_LIMIT, "a payload may have at most %d MiB",
                       MOST_PAYLOAD_BYTES >> 20);
    }
    command->value = (int32_t)size;
    return TALUS_OK;
}

static talus_status run_or_keep(talus_world *world, talus_command command, const void *payload,
                                talus_error *error) {
    uint64_t first = command.at > world->step ? command.at : world->step;
    if (command.until && first >= command.until) {
        return TALUS_OK;
    }
    if (first > world->step) {
        return tl_command_keep(world, &command, payload, error);
    }
    if (command.kind == TALUS_CANCEL) {
        world->waiting_count = world->payloads_size = 0;
    }
    talus_status status = command.every ? make_room(world, &command, error) : TALUS_OK;
    if (status == TALUS_OK) {
        status = run(world, &command, payload, false, error);
    }
    if (status == TALUS_OK && repeat(&command, world->step)) {
        status = keep(world, &command, payload, error);
    }
    return status;
}

talus_status talus_world_submit_with(talus_world *world, const talus_command *command,
                                     const void *payload, size_t payload_size, talus_error *error) {
    if (!world) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no world to change");
    }
    talus_command whole;
    talus_status status = tl_sized_read(command, &whole, sizeof whole, "talus_command", error);
    status = status == TALUS_OK ? tl_command_check(world, &whole, error) : status;
    status = status == TALUS_OK ? note_payload(&whole, payload, payload_size, error) : status;
    status = status == TALUS_OK ? run_or_keep(world, whole, payload, error) : status;
    if (status == TALUS_OK) {
        tl_announce(world, DEED_COMMAND, &(Submission){&whole, payload});
    }
    return status;
}

talus_status talus_world_submit(talus_world *world, const talus_command *command,
                                talus_error *error) {
    return talus_world_submit_with(world, command, NULL, 0, error);
}

talus_status tl_run_waiting(talus_world *world, talus_error *error) {
    talus_status status = TALUS_OK;
    size_t kept = 0;
    size_t bytes_read = 0;
    size_t bytes_kept = 0;
    for (size_t i = 0; i < world->waiting_count; i++) {
        talus_command *command = &world->waiting[i];
        size_t size = tl_payload_size(command);
        const unsigned char *payload = size ? world->payloads + bytes_read : NULL;
        bytes_read += size;
        if (status == TALUS_OK && command->at <= world->step) {
            status = run(world, command, payload, true, error);
            if (command->kind == TALUS_CANCEL) {
                kept = bytes_kept = 0;
            }
            if (status == TALUS_OK && !repeat(command, world->step)) {
                continue;
            }
        }
        if (kept++ != i) {
            world->waiting[kept - 1] = *command;
        }
        if (payload && bytes_kept + size != bytes_read) {
            memmove(world->payloads + bytes_kept, payload, size);
        }
        bytes_kept += size;
    }
    world->waiting_count = kept;
    world->payloads_size = bytes_kept;
    return status;
}
