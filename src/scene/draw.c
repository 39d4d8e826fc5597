/* One entry of a scene's `draw` list: where, when and what. */
#include "scene/scene.h"

#include "materials/reader.h"
#include "text/number.h"
#include "world/create.h"

#include <math.h>

enum {
    FARTHEST_COORDINATE = 2 * TALUS_MAX_SIDE,
    SHARE_STEPS = 1 << 24, /* shares are multiples of 1 / this, so that floats add them exactly */
};

/* Forgives thirds written as 0.333334. */
static const double share_tolerance = 1e-5;

static const char *const entry_keys[] = {"box",      "ball",        "line",     "radius",
                                         "material", "temperature", "velocity", "at",
                                         "every",    "until",       "origin",   NULL};

/* In the order of talus_shape. */
static const char *const shape_names[] = {"box", "ball", "line", NULL};

/* ---- Where ----------------------------------------------------------------------------------- */

/* A world of depth 1 takes two numbers, however its size was written. */
static bool check_axes(const Stage *stage, const Node *list) {
    const char *form = stage->axes == 2 ? "[x, y]" : "[x, y, z]";
    if (!tl_node_expect(list, NODE_LIST, form, stage->error)) {
        return false;
    }
    if (list->count == stage->axes || (list->count == 2 && stage->size[2] == 1)) {
        return true;
    }
    return tl_node_fail(list, stage->error, "this world is %dD, so `%s` takes %s, not %d %s",
                        stage->axes, list->label, form, list->count,
                        list->count == 1 ? "value" : "values");
}

static bool read_point(const Stage *stage, const Node *list, int32_t point[3]) {
    if (!check_axes(stage, list)) {
        return false;
    }
    for (const Node *node = list->first; node; node = node->next) {
        int64_t value = 0;
        if (!tl_node_integer(node, (Range){-FARTHEST_COORDINATE, FARTHEST_COORDINATE}, &value,
                             stage->error)) {
            return false;
        }
        *point++ = (int32_t)value;
    }
    return true;
}

static bool read_points(const Stage *stage, const Node *shape, talus_command *command) {
    if (command->shape == TALUS_BALL) {
        return read_point(stage, shape, command->from) && read_point(stage, shape, command->to);
    }
    if (shape->kind != NODE_LIST || shape->count != 2 || shape->first->kind != NODE_LIST) {
        return tl_node_fail(shape, stage->error, "`%s` must be two points, such as %s",
                            shape->label,
                            stage->axes == 2 ? "[[0, 0], [9, 9]]" : "[[0, 0, 0], [9, 9, 9]]");
    }
    return read_point(stage, shape->first, command->from) &&
           read_point(stage, shape->first->next, command->to);
}

static bool read_radius(const Stage *stage, const Node *entry, talus_command *command) {
    const Node *node = tl_node_get(entry, "radius");
    if (!node && command->shape == TALUS_BALL) {
        return tl_node_fail(entry, stage->error, "this ball has no `radius`; add one, in cells");
    }
    if (node && command->shape == TALUS_BOX) {
        return tl_node_fail(node->key, stage->error,
                            "a box has no `radius`; remove it, or draw a `ball` or a `line`");
    }
    double radius = 0;
    bool valid = tl_node_number(node, (Range){0, TALUS_MAX_SIDE}, &radius, stage->error);
    command->radius = (float)radius;
    return valid;
}

static bool box_touches(const talus_command *box, const int32_t size[3]) {
    for (int axis = 0; axis < 3; axis++) {
        if ((box->from[axis] < 0 && box->to[axis] < 0) ||
            (box->from[axis] >= size[axis] && box->to[axis] >= size[axis])) {
            return false;
        }
    }
    return true;
}

/* The square of the distance to the world from the point a share `along` of the way down a line. */
static double gap_squared(const talus_command *line, const int32_t size[3], double along) {
    double sum = 0;
    for (int axis = 0; axis < 3; axis++) {
        double at = line->from[axis] + along * (line->to[axis] - line->from[axis]);
        double gap = fmax(0, fmax(-at, at - (size[axis] - 1)));
        sum += gap * gap;
    }
    return sum;
}

/* The distance to a box is convex along a line, so a ternary search finds its least. */
static bool line_touches(const talus_command *line, const int32_t size[3]) {
    enum { ROUNDS = 60 };
    static const double thin_line_reach = 0.9; /* half a cell's diagonal, rounded up */
    double low = 0;
    double high = 1;
    for (int round = 0; round < ROUNDS; round++) {
        double third = (high - low) / 3;
        if (gap_squared(line, size, low + third) < gap_squared(line, size, high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    double reach = line->radius + thin_line_reach;
    return gap_squared(line, size, low) <= reach * reach;
}

static bool check_touches(const Stage *stage, const Node *shape, const talus_command *command) {
    const int32_t *size = stage->size;
    bool touches = false;
    if (command->shape == TALUS_BOX) {
        touches = box_touches(command, size);
    } else if (command->shape == TALUS_BALL) {
        touches = gap_squared(command, size, 0) <= (double)command->radius * command->radius;
    } else {
        touches = line_touches(command, size);
    }
    if (touches) {
        return true;
    }
    return tl_node_fail(shape, stage->error,
                        "this %s lies wholly outside the world, whose last cell is [%d, %d%s%s]; "
                        "move it, or make `size` larger",
                        shape_names[command->shape], size[0] - 1, size[1] - 1,
                        stage->axes == 3 ? ", " : "",
                        stage->axes == 3 ? tl_number_phrase(size[2] - 1).text : "");
}

static bool read_shape(const Stage *stage, const Node *entry, talus_command *command) {
    const Node *shape = NULL;
    for (int i = 0; shape_names[i]; i++) {
        const Node *node = tl_node_get(entry, shape_names[i]);
        if (node && shape) {
            return tl_node_fail(node->key, stage->error,
                                "this entry has both a `%s` and a `%s`; give each its own entry",
                                shape->label, node->label);
        }
        if (node) {
            shape = node;
            command->shape = (talus_shape)i;
        }
    }
    if (!shape) {
        return tl_node_fail(entry, stage->error,
                            "this entry has no shape; give it a `box`, a `ball` or a `line`");
    }
    return read_points(stage, shape, command) && read_radius(stage, entry, command) &&
           check_touches(stage, shape, command);
}

/* ---- When ------------------------------------------------------------------------------------ */

static bool read_timing(const Node *entry, talus_command *command, talus_error *error) {
    const Node *every = tl_node_get(entry, "every");
    const Node *until = tl_node_get(entry, "until");
    if (!tl_node_unsigned(tl_node_get(entry, "at"), &command->at, error) ||
        !tl_node_unsigned(every, &command->every, error) ||
        !tl_node_unsigned(until, &command->until, error)) {
        return false;
    }
    if (every && command->every == 0) {
        return tl_node_fail(every, error, "`every` must be 1 or more; leave it out to draw once");
    }
    if (until && !every) {
        return tl_node_fail(until->key, error,
                            "`until` ends a repetition; add `every`, or remove `until`");
    }
    if (until && command->until <= command->at) {
        return tl_node_fail(until, error,
                            "this entry would never be drawn; make `until` greater than `at`, or "
                            "leave it out to go on for ever");
    }
    return true;
}

/* ---- What ------------------------------------------------------------------------------------ */

static bool read_state(const Stage *stage, const Node *entry, talus_command *command) {
    const Node *temperature = tl_node_get(entry, "temperature");
    const Node *velocity = tl_node_get(entry, "velocity");
    double value = 0;
    if (!tl_node_number(temperature, (Range)TL_TEMPERATURE_RANGE, &value, stage->error) ||
        (velocity && !check_axes(stage, velocity))) {
        return false;
    }
    command->flags = temperature ? TALUS_DRAW_TEMPERATURE : 0;
    command->temperature = (float)value;
    int axis = 0;
    for (const Node *speed = velocity ? velocity->first : NULL; speed; speed = speed->next) {
        if (!tl_node_number(speed, (Range){-TALUS_MAX_SPEED, TALUS_MAX_SPEED}, &value,
                            stage->error)) {
            return false;
        }
        command->velocity[axis++] = (float)value;
    }
    return true;
}

/* A command would slow it to the limit without a word. */
static bool check_wind(const Node *entry, const talus_command *command, talus_error *error) {
    const Node *velocity = command->material == TALUS_EMPTY ? tl_node_get(entry, "velocity") : NULL;
    int axis = 0;
    for (const Node *speed = velocity ? velocity->first : NULL; speed; speed = speed->next) {
        if (fabsf(command->velocity[axis++]) > TALUS_MAX_WIND) {
            return tl_node_fail(speed, error,
                                "the `velocity` of `empty` is the wind; keep it from -%d to %d",
                                (int)TALUS_MAX_WIND, (int)TALUS_MAX_WIND);
        }
    }
    return true;
}

static float snap_share(double share) {
    return (float)(round(fmin(share, 1) * SHARE_STEPS) / SHARE_STEPS);
}

static bool submit_mixture(const Stage *stage, const Node *shares, talus_command command) {
    const Pack *pack = tl_world_pack(stage->world);
    if (shares->count == 0) {
        return tl_node_fail(shares, stage->error,
                            "this mixture has no materials; write it as {A: 0.5, B: 0.25}");
    }
    double total = 0;
    for (const Node *part = shares->first; part; part = part->next) {
        double share = 0;
        if (!tl_node_material(part->key, pack, &command.material, stage->error) ||
            !tl_node_number(part, (Range){0, 1}, &share, stage->error)) {
            return false;
        }
        command.share_start = snap_share(total);
        total += share;
        command.share = snap_share(total) - command.share_start;
        if (total > 1 + share_tolerance) {
            return tl_node_fail(part, stage->error,
                                "the shares add up to %s by here; make them add up to at most 1",
                                tl_number_phrase(total).text);
        }
        /* To a command, a share of 0 would mean every cell. */
        if (command.share > 0 && !tl_scene_submit(stage, &command, part)) {
            return false;
        }
    }
    return true;
}

static bool check_entry(const Node *entry, talus_error *error) {
    if (!tl_node_expect(entry, NODE_MAP, "a map with a shape and a `material`", error)) {
        return false;
    }
    const Node *body = tl_node_get(entry, "body");
    if (body) {
        tl_fail_at(error, TALUS_ERROR_UNSUPPORTED, body->key->place,
                   "this version has no rigid bodies; remove `body`");
        return false;
    }
    return tl_node_check_keys(entry, entry_keys, error);
}

bool tl_scene_draw(const Stage *stage, const Node *entry, uint32_t index) {
    talus_command command = {.struct_size = sizeof command, .kind = TALUS_DRAW, .pattern = index};
    if (!check_entry(entry, stage->error) || !read_shape(stage, entry, &command) ||
        !read_timing(entry, &command, stage->error) || !read_state(stage, entry, &command)) {
        return false;
    }
    if (!tl_node_material(tl_node_get(entry, "origin"), tl_world_pack(stage->world),
                          &command.origin, stage->error)) {
        return false;
    }
    const Node *material = tl_node_get(entry, "material");
    if (!material) {
        return tl_node_fail(entry, stage->error,
                            "this entry has no `material`; name one, or `empty` to erase");
    }
    if (material->kind == NODE_MAP) {
        return submit_mixture(stage, material, command);
    }
    return tl_node_material(material, tl_world_pack(stage->world), &command.material,
                            stage->error) &&
           check_wind(entry, &command, stage->error) && tl_scene_submit(stage, &command, entry);
}
