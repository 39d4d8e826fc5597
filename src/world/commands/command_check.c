/* Everything about a command that can be judged before it runs. */
#include "world/commands/command.h"
#include "world/commands/shape.h"

#include <string.h>
#include <talus/bodies.h>
#include <talus/grains.h>
#include <talus/land.h>

enum {
    LONGEST_STREAMED = SHAPE_REACH / 2, /* cells along an axis, of a line in a streamed world */
    LONGEST_LIFE = 86400,               /* seconds */
    HARDEST = 10000,
    KNOWN_DRAW_FLAGS = TALUS_DRAW_TEMPERATURE | TALUS_DRAW_ONLY_EMPTY | TALUS_DRAW_ONLY_OVER |
                       TALUS_DRAW_ONLY_MATTER | TALUS_DRAW_WITH_AIR | TALUS_DRAW_SETTLING |
                       TALUS_DRAW_AFRESH | TALUS_DRAW_ONLY_BODIES,
};

/* Written so that a NaN fails. */
static talus_status check_range(const char *what, double value, double low, double high,
                                const char *unit, talus_error *error) {
    if (value >= low && value <= high) {
        return TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_ARGUMENT, "the %s is %.7g; it must be from %.7g to %.7g%s",
                   what, value, low, high, unit);
}

/* A save could not name one that has been taken away. */
static talus_status check_material(const talus_world *world, const char *what,
                                   talus_material material, talus_error *error) {
    if (check_range(what, material, 0, world->pack->material_count - 1, "", error)) {
        return TALUS_ERROR_ARGUMENT;
    }
    const Material *own = &world->pack->materials[material];
    return own->retired ? tl_fail(error, TALUS_ERROR_ARGUMENT,
                                  "`%s` is no longer in the world's packs", own->slug)
                        : TALUS_OK;
}

static talus_status check_origin(const talus_world *world, const talus_command *command,
                                 talus_error *error) {
    const Material *materials = world->pack->materials;
    const Kind *kind = &world->tables->kinds[command->material];
    bool sets_origin = command->kind == TALUS_SET && command->property == TALUS_PROPERTY_ORIGIN;
    if (command->origin == TALUS_EMPTY || sets_origin || kind->clones ||
        kind->cold.become == command->origin ||
        tl_origin_row(world->tables, command->material, command->origin) != TALUS_NO_MATERIAL) {
        return TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_ARGUMENT,
                   "`%s` does not clone, and nothing melts into it to set as `%s`; leave the "
                   "origin out",
                   materials[command->material].slug, materials[command->origin].slug);
}

static bool erases(const talus_command *command) {
    bool replaces = command->kind == TALUS_DRAW ||
                    (command->kind == TALUS_SET && command->property == TALUS_PROPERTY_MATERIAL);
    bool removes = command->kind == TALUS_DIG || command->kind == TALUS_EXPLODE;
    return replaces ? command->material == TALUS_EMPTY
                    : removes || command->flags & TALUS_DRAW_WITH_AIR;
}

static talus_status check_shape(const talus_command *command, talus_error *error) {
    if (check_range("shape", (int)command->shape, TALUS_BOX, TALUS_FLOOD, "", error) ||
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
    if (command->rough > 0 && (command->shape == TALUS_SQUARE || command->shape == TALUS_FLOOD)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "a square brush or a flood cannot be rough; leave `rough` at 0");
    }
    if (command->top > 0 && erases(command)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "`top` cannot erase; draw a material, or leave `top` out");
    }
    return TALUS_OK;
}

static talus_status check_points(const talus_world *world, const talus_command *command,
                                 talus_error *error) {
    const int32_t reach = world->land ? TALUS_MAX_REACH : SHAPE_REACH;
    bool is_swept = command->shape >= TALUS_LINE && command->shape <= TALUS_SQUARE;
    for (int axis = 0; axis < AXES; axis++) {
        int32_t from = command->from[axis];
        int32_t to = command->to[axis];
        if (check_range("coordinate", from, -reach, reach, "", error) ||
            check_range("coordinate", to, -reach, reach, "", error) ||
            (world->land && is_swept &&
             check_range("shape's length", abs(to - from), 0, LONGEST_STREAMED, " cells", error))) {
            return TALUS_ERROR_ARGUMENT;
        }
    }
    return TALUS_OK;
}

static talus_status check_focus(const talus_world *world, const talus_command *command,
                                talus_error *error) {
    if (!world->land) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "only a world with a terrain has foci");
    }
    bool refused = check_range("focus", command->value, 0, TALUS_MAX_FOCI - 1, "", error) ||
                   check_points(world, command, error);
    return refused ? TALUS_ERROR_ARGUMENT : TALUS_OK;
}

static talus_status check_cells(const talus_world *world, const talus_command *command,
                                talus_error *error) {
    if (command->flags & ~(uint32_t)KNOWN_DRAW_FLAGS) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the flags 0x%x are not all TALUS_DRAW_ flags",
                       command->flags);
    }
    if (command->flags & TALUS_DRAW_ONLY_EMPTY && command->flags & TALUS_DRAW_ONLY_MATTER) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "no cell is both empty and matter; leave one of those two flags out");
    }
    bool draws = command->kind == TALUS_DRAW || command->kind == TALUS_BODY_MAKE;
    bool heated = draws && command->flags & TALUS_DRAW_TEMPERATURE;
    bool refused =
        check_shape(command, error) || check_points(world, command, error) ||
        check_material(world, "material", command->material, error) ||
        check_material(world, "origin", command->origin, error) ||
        check_material(world, "material to draw over", command->over, error) ||
        check_origin(world, command, error) ||
        check_range("share", command->share, 0, 1, "", error) ||
        check_range("share's start", command->share_start, 0, 1, "", error) ||
        (heated && check_range("temperature", command->temperature, TALUS_MIN_TEMPERATURE,
                               TALUS_MAX_TEMPERATURE, " °C", error));
    for (int axis = 0; axis < AXES && !refused; axis++) {
        refused = check_range("velocity", command->velocity[axis], -TALUS_MAX_SPEED,
                              TALUS_MAX_SPEED, " cells/s", error);
    }
    return refused ? TALUS_ERROR_ARGUMENT : TALUS_OK;
}

static talus_status check_property(const talus_command *command, talus_error *error) {
    bool adds = command->kind == TALUS_ADD;
    const float span = TALUS_MAX_TEMPERATURE - TALUS_MIN_TEMPERATURE;
    switch (command->property) {
    case TALUS_PROPERTY_TEMPERATURE:
        return adds ? check_range("rise in temperature", command->temperature, -span, span, " °C",
                                  error)
                    : check_range("temperature", command->temperature, TALUS_MIN_TEMPERATURE,
                                  TALUS_MAX_TEMPERATURE, " °C", error);
    case TALUS_PROPERTY_PRESSURE:
        return check_range("pressure", command->amount, -TALUS_MAX_PRESSURE, TALUS_MAX_PRESSURE,
                           " bar", error);
    case TALUS_PROPERTY_VELOCITY:
        return TALUS_OK;
    case TALUS_PROPERTY_MATERIAL:
    case TALUS_PROPERTY_ORIGIN:
    case TALUS_PROPERTY_LIFE:
        if (adds) {
            return tl_fail(
                error, TALUS_ERROR_ARGUMENT,
                "only temperature, velocity and pressure can be added to; use TALUS_SET");
        }
        return command->property == TALUS_PROPERTY_LIFE
                   ? check_range("life", command->amount, 0, LONGEST_LIFE, " s", error)
                   : TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no property number %d",
                   (int)command->property);
}

static talus_status check_paint(const talus_command *command, talus_error *error) {
    if (command->flags & ~(uint32_t)(TALUS_DRAW_ONLY_OVER | TALUS_DRAW_ONLY_MATTER)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "of the flags, TALUS_PAINT takes only TALUS_DRAW_ONLY_OVER and _MATTER");
    }
    bool refused =
        check_range("paint's mode", (int)command->paint_mode, 0, TALUS_PAINT_SMUDGE, "", error) ||
        check_range("amount", command->amount, 0, 1, "", error);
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
    bool needs_box = command->mode == TALUS_MODE_EDGES ? command->value != TALUS_EDGES_SOLID
                                                       : command->mode == TALUS_MODE_GRAVITY &&
                                                             command->value == TALUS_GRAVITY_RADIAL;
    if (needs_box && world->land) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "a world with a terrain has no %s",
                       command->mode == TALUS_MODE_EDGES ? "edges to open" : "centre to fall to");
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
    if (command->value < 0 || command->value >= world->pack->tunable_count) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the world has no tunable number %d",
                       command->value);
    }
    return check_range("amount", command->amount, -LARGEST_TUNABLE, LARGEST_TUNABLE, "", error);
}

static talus_status check_pour(const talus_world *world, const talus_command *command,
                               talus_error *error) {
    const Material *material = &world->pack->materials[command->material];
    if (material->movement == TALUS_GAS || material->movement == TALUS_RAY) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "grains cannot be made of `%s`; choose a powder, a liquid or a solid",
                       material->slug);
    }
    const float *radius = command->grain_radius;
    bool has_radius = radius[0] != 0 || radius[1] != 0;
    bool refused =
        check_range("count", command->count, 1, TALUS_MAX_GRAINS, "", error) ||
        (has_radius && (check_range("least radius of a grain", radius[0], TALUS_MIN_GRAIN_RADIUS,
                                    TALUS_MAX_GRAIN_RADIUS, " cells", error) ||
                        check_range("greatest radius of a grain", radius[1], radius[0],
                                    TALUS_MAX_GRAIN_RADIUS, " cells", error))) ||
        check_range("spread of masses", command->mass_spread, 0, 0.9f, "", error) ||
        check_range("tint", command->value, 0, TALUS_TINT_SPEED, "", error);
    return refused ? TALUS_ERROR_ARGUMENT : TALUS_OK;
}

static talus_status check_character(const talus_world *world, const talus_command *command,
                                    talus_error *error) {
    bool refused = check_range("character", command->value, 0, TALUS_MAX_CHARACTERS - 1, "", error);
    if (command->kind == TALUS_CHARACTER_ENTER) {
        refused = refused || check_points(world, command, error) ||
                  (command->amount != 0 &&
                   check_range("height", command->amount, TALUS_MIN_CHARACTER_HEIGHT,
                               TALUS_MAX_CHARACTER_HEIGHT, " cells", error)) ||
                  check_material(world, "material", command->material, error);
    }
    for (int axis = 0; axis < AXES && command->kind == TALUS_CHARACTER_AFFECT; axis++) {
        refused = refused || check_range("change of health", command->amount, -1, 1, "", error) ||
                  check_range("cause", command->cause, 0, TALUS_CAUSE_VOID, "", error) ||
                  check_range("velocity", command->velocity[axis], -TALUS_MAX_SPEED,
                              TALUS_MAX_SPEED, " cells a second", error);
    }
    for (int axis = 0; axis < AXES && command->kind == TALUS_CHARACTER_STEER; axis++) {
        refused =
            refused ||
            check_range("move", command->move[axis], -TALUS_MAX_REACH, TALUS_MAX_REACH, "",
                        error) ||
            check_range("aim", command->aim[axis], -TALUS_MAX_REACH, TALUS_MAX_REACH, "", error) ||
            check_range("set of buttons", command->buttons, 0, 2 * TALUS_BUTTON_OTHER - 1, "",
                        error) ||
            check_range("tool", command->tool, 0, TALUS_TOOLS - 1, "", error);
    }
    return refused ? TALUS_ERROR_ARGUMENT : TALUS_OK;
}

static talus_status check_timing(const talus_world *world, const talus_command *command,
                                 talus_error *error) {
    if (command->until && !command->every) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "`until` ends a repeating command; give `every` too");
    }
    if (!tl_may_wait(command) && (command->every || command->at > world->step)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "%s cannot wait or repeat; leave `at` and `every` at 0",
                       command->kind == TALUS_TUNE   ? "TALUS_TUNE"
                       : command->kind == TALUS_SIGN ? "TALUS_SIGN"
                                                     : "a character's command");
    }
    return TALUS_OK;
}

talus_status tl_command_check(const talus_world *world, const talus_command *command,
                              talus_error *error) {
    if (check_timing(world, command, error) != TALUS_OK ||
        (tl_has_cells(command) && check_cells(world, command, error) != TALUS_OK)) {
        return TALUS_ERROR_ARGUMENT;
    }
    ModuleId module = tl_module_of(command->kind);
    if (module != MODULES && tl_module_require(module, error) != TALUS_OK) {
        return TALUS_ERROR_UNSUPPORTED;
    }
    switch (command->kind) {
    case TALUS_DIG:
        return check_range("hardness", command->amount, 0, HARDEST, "", error);
    case TALUS_EXPLODE:
        return check_range("pressure", command->amount, 0, TALUS_MAX_PRESSURE, " bar", error);
    case TALUS_BODY_MAKE:
    case TALUS_BODY_PUSH:
    case TALUS_BODY_DRIVE:
    case TALUS_BODY_HINGE:
        return check_range("spin", command->spin, -TALUS_MAX_SPIN, TALUS_MAX_SPIN, " rad/s", error);
    case TALUS_GRAINS_POUR:
        return check_pour(world, command, error);
    case TALUS_GRAINS_BOX:
        return check_range("set of open faces", command->value, 0, 2 * TALUS_FACE_FRONT - 1, "",
                           error);
    case TALUS_BODY_UNMAKE:
    case TALUS_BODY_PIN:
    case TALUS_BODY_FREE:
    case TALUS_BODY_GRAB:
    case TALUS_BODY_DRAG:
    case TALUS_BODY_DROP:
    case TALUS_DRAW:
    case TALUS_BLOW:
    case TALUS_MIX:
    case TALUS_PASTE:
    case TALUS_SIGN:
        return TALUS_OK;
    case TALUS_SET:
    case TALUS_ADD:
        return check_property(command, error);
    case TALUS_PAINT:
        return check_paint(command, error);
    case TALUS_SWIRL:
    case TALUS_ATTRACT:
        return check_range("amount", command->amount, -TALUS_MAX_SPEED, TALUS_MAX_SPEED, " cells/s",
                           error);
    case TALUS_SET_MODE:
        return check_mode(world, command, error);
    case TALUS_TUNE:
        return check_tune(world, command, error);
    case TALUS_FOCUS:
    case TALUS_UNFOCUS:
        return check_focus(world, command, error);
    case TALUS_CHARACTER_ENTER:
    case TALUS_CHARACTER_STEER:
    case TALUS_CHARACTER_LEAVE:
    case TALUS_CHARACTER_AFFECT:
        return check_character(world, command, error);
    case TALUS_CANCEL:
        return command->every ? tl_fail(error, TALUS_ERROR_ARGUMENT,
                                        "TALUS_CANCEL cannot repeat; leave `every` at 0")
                              : TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no kind of command number %d",
                   (int)command->kind);
}
