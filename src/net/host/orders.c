/* Which commands a guest may give, and how many. Every peer has to run each, so its cost is judged
 * beforehand, in cells. The engine then checks every field, as it does anyone's. */
#include "net/host/seats.h"

#include "store/stamp.h"
#include "world/commands/command.h"
#include "world/land/sector.h"

#include <math.h>
#include <talus/land.h>

enum {
    CELLS_A_GRAIN = 256,
    CELLS_A_BODY = 8192, /* for handling one that is there */
    BUMPS = 4,           /* how much slower a rough shape is */
    /* The foci lie side by side in one grid, so a long one leaves no room for the others. */
    LONGEST_FOCUS = TALUS_MAX_SIDE / 8,
};

static const Rate COMMAND_RATE = {300, 600};
static const Rate CELL_RATE = {8e6, TALUS_MAX_CLIP_CELLS + 1e6};
static const Rate LAND_RATE = {16e6, 32e6};

static double volume_within(Box box, const talus_world *world) {
    box = tl_box_within(box, tl_world_bounds(world));
    return fmax(tl_box_side(box, X), 0) * fmax(tl_box_side(box, Y), 0) *
           fmax(tl_box_side(box, Z), 0);
}

/* Of a checked command. */
static double cost_of(const talus_world *world, const talus_command *command, Fields payload) {
    if (command->kind == TALUS_PASTE) {
        return (double)tl_stamp_volume(payload.bytes, payload.size);
    }
    if (!tl_has_cells(command)) {
        return command->kind == TALUS_CHARACTER_ENTER ? TALUS_MAX_FLOOD : 1;
    }
    if (tl_module_of(command->kind) == MODULE_BODIES && command->kind != TALUS_BODY_MAKE &&
        command->shape != TALUS_FLOOD) {
        return CELLS_A_BODY;
    }
    const bool is_box = command->shape == TALUS_BOX;
    const double reach =
        (is_box ? 0 : fmaxf(command->radius, command->end_radius)) + command->rough;
    const Box ends =
        tl_box_between(command->from, command->shape == TALUS_BALL ? command->from : command->to);
    double cells = volume_within(tl_box_grown(ends, (int32_t)ceil(reach)), world);
    if (command->shape == TALUS_FLOOD) {
        cells = TALUS_MAX_FLOOD;
    }
    const double grains = command->kind == TALUS_GRAINS_POUR ? command->count : 0;
    return cells * (command->rough > 0 || command->top > 0 ? BUMPS : 1) + grains * CELLS_A_GRAIN;
}

static bool is_the_hosts(const talus_command *command) {
    return command->kind == TALUS_SET_MODE || command->kind == TALUS_CANCEL ||
           command->kind == TALUS_TUNE || command->kind == TALUS_UNFOCUS ||
           command->kind == TALUS_CHARACTER_AFFECT || command->at || command->every;
}

static talus_status submit_as(Host *host, int32_t number, const talus_command *command,
                              Fields payload, talus_error *error) {
    host->author = number;
    talus_status status = talus_world_submit_with(
        host->world, command, payload.size ? payload.bytes : NULL, payload.size, error);
    host->author = 0;
    return status;
}

/* Returns why not, or NULL. */
static const char *obey(Host *host, int32_t number, talus_command *command, Fields payload,
                        talus_error *error) {
    Standing *standing = &host->standings[number];
    if (is_the_hosts(command)) {
        return "Only the host may do that.";
    }
    if (command->kind == TALUS_FOCUS || tl_module_of(command->kind) == MODULE_CHARACTERS ||
        (command->kind >= TALUS_BODY_GRAB && command->kind <= TALUS_BODY_DROP)) {
        command->value = number;
    }
    if (tl_command_check(host->world, command, error) != TALUS_OK) {
        return error->message;
    }
    if (command->kind == TALUS_FOCUS) {
        standing->focus = *command;
        standing->is_focus_due = true;
        return NULL;
    }
    if (host->roster.players[number].is_spectator) {
        return "You are watching; the host can let you play.";
    }
    if (!allowance_spend(&host->rations[number].commands, COMMAND_RATE, 1, host->now)) {
        return "That is too many changes; slow down.";
    }
    const double cost = cost_of(host->world, command, payload);
    if (!allowance_spend(&host->rations[number].cells, CELL_RATE, cost, host->now)) {
        return cost > CELL_RATE.at_once ? "That is too large a change for a guest."
                                        : "That is too much at once; try a smaller brush.";
    }
    if (submit_as(host, number, command, payload, error) != TALUS_OK) {
        return error->message;
    }
    host->counts.commands++;
    return NULL;
}

void orders_take(Host *host, int32_t number, Fields *body) {
    Seat *seat = &host->seats[number];
    const uint64_t world_number = take_count(body);
    talus_command command = take_command(body, &seat->precedent);
    seat->orders++;
    if (!body->overrun && world_number == host->world_number && host->world && !host->is_ending) {
        talus_error error;
        const char *refusal = obey(host, number, &command, *body, &error);
        if (refusal) {
            seat_refuse(host, number, refusal);
        }
    }
}

/* What the engine will make of it: the nearest cells that exist, in whole sectors. */
static Box held_by(const talus_world *world, const talus_command *focus) {
    const Box bounds = tl_world_bounds(world);
    const int *shift = tl_sector_shift(world->grid.dimensions);
    Box box = tl_box_between(focus->from, focus->to);
    for (int axis = 0; axis < AXES; axis++) {
        box.low.at[axis] = tl_clamp(box.low.at[axis], bounds.low.at[axis], bounds.high.at[axis]);
        box.high.at[axis] = tl_clamp(box.high.at[axis], bounds.low.at[axis], bounds.high.at[axis]);
    }
    return tl_box_swollen(tl_box_shrunk(box, shift), shift);
}

static bool is_too_long(Box box) {
    return tl_max(tl_box_side(box, X), tl_max(tl_box_side(box, Y), tl_box_side(box, Z))) >
           LONGEST_FOCUS;
}

/* One that costs too much for now stays due. */
static void move_focus(Host *host, int32_t number) {
    Standing *standing = &host->standings[number];
    talus_region held = {0};
    const bool has_focus = talus_land_focus(host->world, number, &held, NULL) == TALUS_OK;
    talus_error error;
    if (standing->focus.kind != TALUS_FOCUS) {
        const talus_command end = {sizeof end, TALUS_UNFOCUS, .value = number};
        standing->is_focus_due = false;
        if (has_focus) {
            submit_as(host, number, &end, (Fields){0}, NULL);
        }
        return;
    }
    const Box wanted = held_by(host->world, &standing->focus);
    const double all = volume_within(wanted, host->world);
    const double kept =
        has_focus ? volume_within(tl_box_within(wanted, tl_box_of_region(held)), host->world) : 0;
    /* However little it moves, the whole grid may be laid out anew. */
    const double cost = all - kept + LAND_RATE.each_second / 10;
    if (cost + kept > LAND_RATE.at_once || is_too_long(wanted)) {
        standing->is_focus_due = false;
        seat_refuse(host, number, "Your view is too wide to keep active; zoom in.");
    } else if (allowance_spend(&host->rations[number].land, LAND_RATE, cost, host->now)) {
        standing->is_focus_due = false;
        if (submit_as(host, number, &standing->focus, (Fields){0}, &error) != TALUS_OK) {
            seat_refuse(host, number, error.message);
        }
    }
}

/* A character goes with its player, and stands still while nobody can steer it. If there is none,
 * the command just fails. */
static void mind_character(Host *host, int32_t number) {
    const Player *player = &host->roster.players[number];
    talus_command command = {sizeof command, TALUS_CHARACTER_STEER, .value = number};
    if (!player->is_present || player->is_spectator) {
        command.kind = TALUS_CHARACTER_LEAVE;
        command.flags = player->is_present ? 0 : TALUS_DRAW_AFRESH;
    } else if (!player->is_away) {
        return;
    }
    submit_as(host, number, &command, (Fields){0}, NULL);
}

/* A command would drop the future of a world that has been rewound, so these wait until something
 * else has. */
void orders_mind_players(Host *host) {
    if (!host->world || host->is_ending || !host->has_moved_on) {
        return;
    }
    for (int32_t number = 1; number < MOST_PLAYERS; number++) {
        Standing *standing = &host->standings[number];
        standing->is_focus_due |= host->is_world_stale;
        if (standing->is_focus_due && host->world->land) {
            move_focus(host, number);
        }
        if (host->is_world_stale || host->changed_players >> number & 1) {
            mind_character(host, number);
        }
    }
    host->is_world_stale = false;
    host->changed_players = 0;
}
