/* Forces, which change velocities and nothing else. */
#include "world/passes/wind.h"
#include "world/tools/rewrite.h"
#include "world/tools/tools.h"

#include <math.h>

enum {
    HALF_BLOWN_DENSITY = 1000, /* kg/m³ of matter that gains half as much speed as the air */
    DIRECTION_ONE = 1 << 12,

    /* A cyclone draws in by this part of its push, or it would only fling things out of reach. In
     * 3D it lifts by as much, or a pool would turn with nothing to show for it. */
    SWIRL_PER_DRAW = 2,
};

typedef struct Force {
    const talus_world *world;
    talus_command_kind kind;
    int32_t twice_centre[AXES];
    int32_t amount, velocity[AXES]; /* as tl_fine_speed gives them */
    uint32_t salt;
} Force;

/* Scales to a length of DIRECTION_ONE, unless it has none. */
static void normalise(int64_t vector[AXES]) {
    int64_t square = vector[X] * vector[X] + vector[Y] * vector[Y] + vector[Z] * vector[Z];
    int64_t length = (int64_t)(sqrt((double)square) * DIRECTION_ONE);
    for (int axis = 0; axis < AXES && length > 0; axis++) {
        vector[axis] = vector[axis] * DIRECTION_ONE * DIRECTION_ONE / length;
    }
}

/* The speed gained at the middle of the cube of `side` cells that holds a point. */
static void find_push(const Force *force, Point point, int side, int32_t push[AXES]) {
    int dimensions = force->world->grid.dimensions;
    int64_t outward[AXES] = {0};
    for (int axis = 0; axis < dimensions; axis++) {
        outward[axis] = point.at[axis] / side * side * 2 + side - 1 - force->twice_centre[axis];
    }
    int64_t around[AXES] = {0};
    if (force->kind == TALUS_SWIRL) {
        int pole = dimensions == 3 ? Y : Z;
        outward[pole] = 0;
        normalise(outward);
        around[(pole + 1) % AXES] = -outward[(pole + 2) % AXES];
        around[(pole + 2) % AXES] = outward[(pole + 1) % AXES];
        outward[pole] = dimensions == 3 ? -DIRECTION_ONE : 0;
    } else if (force->kind == TALUS_ATTRACT) {
        normalise(outward);
    }
    int32_t inward =
        force->kind == TALUS_SWIRL ? abs(force->amount) / SWIRL_PER_DRAW : force->amount;
    for (int axis = 0; axis < AXES; axis++) {
        int64_t gain = (around[axis] * force->amount - outward[axis] * inward) / DIRECTION_ONE;
        push[axis] = force->kind == TALUS_BLOW ? force->velocity[axis] : (int32_t)gain;
    }
}

/* Dice round the gain, so that a gentle force still tells. A force never sends a cell into flight,
 * where it would break things. */
static void push_matter(const Force *force, const Kind *kind, Draft *draft) {
    int32_t push[AXES];
    find_push(force, draft->point, 1, push);
    bool in_full = force->kind == TALUS_ATTRACT || tl_is_gas(kind->traits);
    int64_t inertia = HALF_BLOWN_DENSITY + (in_full ? 0 : kind->mass);
    uint32_t dice = tl_dice_at(force->salt, draft->point);
    for (int axis = 0; axis < AXES; axis++, dice /= WIND_PER_SPEED) {
        int64_t fine = (int64_t)abs(push[axis]) * HALF_BLOWN_DENSITY / inertia;
        int32_t gain = (int32_t)((fine + dice % WIND_PER_SPEED) / WIND_PER_SPEED);
        int32_t speed = draft->cell.velocity[axis];
        int32_t limit = tl_max(abs(speed), SPEED_LIMIT);
        draft->cell.velocity[axis] =
            (int16_t)tl_clamp(speed + (push[axis] < 0 ? -gain : gain), -limit, limit);
    }
}

static void push_cell(const void *context, Draft *draft) {
    const Force *force = context;
    const Kind *kind = &force->world->tables->kinds[draft->cell.material];
    if (kind->is_loose) {
        push_matter(force, kind, draft);
    }
    if (force->kind != TALUS_ATTRACT && tl_is_gas(kind->traits)) {
        find_push(force, draft->point, NODE_SIDE, draft->wind);
        for (int axis = 0; axis < AXES; axis++) {
            draft->wind[axis] = tl_share_of_node(&force->world->grid, draft->wind[axis]);
        }
    }
}

talus_status tl_apply_force(const Selection *selection, talus_error *error) {
    const talus_command *command = selection->command;
    Force force = {
        .world = selection->world,
        .kind = command->kind,
        .amount = command->kind == TALUS_BLOW ? 0 : tl_fine_speed(command->amount),
        .salt = tl_salt(selection->world, DICE_FORCE),
    };
    bool has_one_point = command->shape == TALUS_BALL || command->shape == TALUS_FLOOD;
    for (int axis = 0; axis < selection->world->grid.dimensions; axis++) {
        force.twice_centre[axis] =
            command->from[axis] + (has_one_point ? command->from : command->to)[axis];
        force.velocity[axis] = tl_fine_speed(command->velocity[axis]);
    }
    return tl_rewrite(selection, (Rewriter){push_cell, &force, false}, error);
}
