#include "world/command.h"

#include "base/sized.h"
#include "world/draw.h"
#include "world/repack.h"

#include <string.h>

enum {
    FURTHEST = 1 << 20, /* cells from the origin that a shape may reach */
    MOST_WAITING = 1 << 20,
    KNOWN_DRAW_FLAGS = TALUS_DRAW_TEMPERATURE | TALUS_DRAW_ONLY_EMPTY | TALUS_DRAW_ONLY_OVER,
};

/* Written so that a NaN fails. */
static talus_status check_range(const char *what, double value, double low, double high,
                                const char *unit, talus_error *error) {
    if (value >= low && value <= high) {
        return TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_ARGUMENT, "the %s is %g; it must be from %g to %g%s", what,
                   value, low, high, unit);
}

static talus_status check_origin(const talus_world *world, const talus_command *command,
                                 talus_error *error) {
    const Material *materials = world->pack->materials;
    int gone = materials[command->material].retired ? command->material : command->origin;
    if (materials[gone].retired) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "`%s` is no longer in the world's packs",
                       materials[gone].slug);
    }
    const Kind *kind = &world->tables->kinds[command->material];
    if (command->origin == TALUS_EMPTY || kind->clones || kind->cold.become == command->origin ||
        tl_origin_row(world->tables, command->material, command->origin) != TALUS_NO_MATERIAL) {
        return TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_ARGUMENT,
                   "`%s` does not clone, and nothing melts into it to set as `%s`; leave the "
                   "origin out",
                   materials[command->material].slug, materials[command->origin].slug);
}

static talus_status check_shape(const talus_command *command, talus_error *error) {
    if (check_range("shape", (int)command->shape, TALUS_BOX, TALUS_CONE, "", error) ||
        check_range("radius", command->radius, 0, TALUS_MAX_SIDE, " cells", error) ||
        check_range("end's radius", command->end_radius, 0, TALUS_MAX_SIDE, " cells", error) ||
        check_range("roughness", command->rough, 0, TALUS_MAX_ROUGH, " cells", error) ||
        check_range("top", command->top, 0, TALUS_MAX_TOP, " cells", error)) {
        return TALUS_ERROR_ARGUMENT;
    }
    if (command->shape == TALUS_CONE && !memcmp(command->from, command->to, sizeof command->to)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "a cone's two ends are the same point; move one, to give it a direction");
    }
    if (command->top > 0 && command->material == TALUS_EMPTY) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "`top` cannot erase; draw a material, or leave `top` out");
    }
    return TALUS_OK;
}

static talus_status check_draw(const talus_world *world, const talus_command *command,
                               talus_error *error) {
    if (command->flags & ~(uint32_t)KNOWN_DRAW_FLAGS) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the flags 0x%x are not all TALUS_DRAW_ flags",
                       command->flags);
    }
    bool heated = command->flags & TALUS_DRAW_TEMPERATURE;
    bool refused =
        check_shape(command, error) ||
        check_range("material", command->material, 0, world->pack->material_count - 1, "", error) ||
        check_range("origin", command->origin, 0, world->pack->material_count - 1, "", error) ||
        check_range("material to draw over", command->over, 0, world->pack->material_count - 1, "",
                    error) ||
        check_origin(world, command, error) ||
        check_range("share", command->share, 0, 1, "", error) ||
        check_range("share's start", command->share_start, 0, 1, "", error) ||
        (heated && check_range("temperature", command->temperature, TALUS_MIN_TEMPERATURE,
                               TALUS_MAX_TEMPERATURE, " °C", error));
    for (int axis = 0; axis < AXES && !refused; axis++) {
        refused = check_range("coordinate", command->from[axis], -FURTHEST, FURTHEST, "", error) ||
                  check_range("coordinate", command->to[axis], -FURTHEST, FURTHEST, "", error) ||
                  check_range("velocity", command->velocity[axis], -TALUS_MAX_SPEED,
                              TALUS_MAX_SPEED, " cells/s", error);
    }
    return refused ? TALUS_ERROR_ARGUMENT : TALUS_OK;
}

static talus_status check_mode(const talus_world *world, const talus_command *command,
                               talus_error *error) {
    static const int32_t last_values[MODES] = {TALUS_GRAVITY_RADIAL, TALUS_AIR_FROZEN,
                                               TALUS_AMBIENT_HEAT_OFF, TALUS_EDGES_LOOP};
    if (check_range("mode", (int)command->mode, 0, MODES - 1, "", error) ||
        check_range("mode's value", command->value, 0, last_values[command->mode], "", error)) {
        return TALUS_ERROR_ARGUMENT;
    }
    bool loops = command->mode == TALUS_MODE_EDGES && command->value == TALUS_EDGES_LOOP;
    for (int axis = 0; loops && axis < world->grid.dimensions; axis++) {
        if (world->grid.size[axis] % 2) {
            return tl_fail(
                error, TALUS_ERROR_ARGUMENT,
                "looped edges need an even size along every axis, and %c is %d; make it %d",
                "xyz"[axis], world -> grid.size[axis], world->grid.size[axis] + 1);
        }
    }
    return TALUS_OK;
}

static talus_status check_tune(const talus_world *world, const talus_command *command,
                               talus_error *error) {
    if (command->every || command->at > world->step) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "TALUS_TUNE cannot wait or repeat; leave `at` and `every` at 0");
    }
    if (command->value < 0 || command->value >= world->pack->tunable_count) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the world has no tunable number %d",
                       command->value);
    }
    return check_range("amount", command->amount, -LARGEST_TUNABLE, LARGEST_TUNABLE, "", error);
}

talus_status tl_command_check(const talus_world *world, const talus_command *command,
                              talus_error *error) {
    if (command->until && !command->every) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "`until` ends a repeating command; give `every` too");
    }
    switch (command->kind) {
    case TALUS_DRAW:
        return check_draw(world, command, error);
    case TALUS_SET_MODE:
        return check_mode(world, command, error);
    case TALUS_TUNE:
        return check_tune(world, command, error);
    case TALUS_CANCEL:
        return command->every ? tl_fail(error, TALUS_ERROR_ARGUMENT,
                                        "TALUS_CANCEL cannot repeat; leave `every` at 0")
                              : TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no kind of command number %d",
                   (int)command->kind);
}

static void set_mode(talus_world *world, talus_mode mode, int32_t value) {
    if (world->modes[mode] == value) {
        return;
    }
    world->modes[mode] = value;
    tl_world_apply_modes(world);
}

static talus_status run(talus_world *world, const talus_command *command, talus_error *error) {
    if (command->kind == TALUS_DRAW) {
        return tl_draw(world, command, error);
    }
    talus_status status = command->kind == TALUS_CANCEL ? TALUS_OK : tl_device_settle(world, error);
    if (status != TALUS_OK) {
        return status;
    }
    if (command->kind == TALUS_TUNE) {
        return tl_tune(world, command->value, command->amount, error);
    }
    if (command->kind == TALUS_SET_MODE) {
        set_mode(world, command->mode, command->value);
    }
    return TALUS_OK;
}

/* Moves a command that has just run on to its next time, or says that it has none. */
static bool repeat(talus_command *command, uint64_t now) {
    command->at = now + command->every;
    return command->at > now && (command->until == 0 || command->at < command->until);
}

static talus_status make_room(talus_world *world, talus_error *error) {
    if (world->waiting_count >= MOST_WAITING) {
        return tl_fail(error, TALUS_ERROR_LIMIT, "at most %d commands may wait for their step",
                       MOST_WAITING);
    }
    bool reserved = tl_reserve(&world->allocator, &world->waiting, &world->waiting_capacity,
                               world->waiting_count + 1, sizeof(talus_command));
    return reserved ? TALUS_OK : tl_fail_memory(error);
}

talus_status tl_command_keep(talus_world *world, const talus_command *command, talus_error *error) {
    talus_status status = make_room(world, error);
    if (status == TALUS_OK) {
        world->waiting[world->waiting_count++] = *command;
    }
    return status;
}

talus_status talus_world_submit(talus_world *world, const talus_command *command,
                                talus_error *error) {
    if (!world) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no world to change");
    }
    talus_command whole;
    talus_status status = tl_sized_read(command, &whole, sizeof whole, "talus_command", error);
    if (status == TALUS_OK) {
        status = tl_command_check(world, &whole, error);
    }
    if (status != TALUS_OK) {
        return status;
    }
    uint64_t first = whole.at > world->step ? whole.at : world->step;
    if (whole.until && first >= whole.until) {
        return TALUS_OK;
    }
    if (first > world->step) {
        return tl_command_keep(world, &whole, error);
    }
    if (whole.kind == TALUS_CANCEL) {
        world->waiting_count = 0;
    }
    status = whole.every ? make_room(world, error) : TALUS_OK;
    if (status == TALUS_OK) {
        status = run(world, &whole, error);
    }
    if (status == TALUS_OK && repeat(&whole, world->step)) {
        status = tl_command_keep(world, &whole, error);
    }
    return status;
}

talus_status tl_run_waiting(talus_world *world, talus_error *error) {
    talus_status status = TALUS_OK;
    size_t kept = 0;
    for (size_t i = 0; i < world->waiting_count; i++) {
        talus_command *command = &world->waiting[i];
        if (status == TALUS_OK && command->at <= world->step) {
            status = run(world, command, error);
            kept = command->kind == TALUS_CANCEL ? 0 : kept;
            if (status == TALUS_OK && !repeat(command, world->step)) {
                continue;
            }
        }
        if (kept++ != i) {
            world->waiting[kept - 1] = *command;
        }
    }
    world->waiting_count = kept;
    return status;
}
