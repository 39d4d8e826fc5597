/* Where an entry of a scene draws: its shape, and the places to which that is moved. */
#include "scene/shape.h"

#include "base/mix.h"
#include "text/number.h"

#include <math.h>

enum { FARTHEST_COORDINATE = 2 * TALUS_MAX_SIDE };

/* In the order of talus_shape. */
static const char *const shape_names[] = {"box", "ball", "line", "cone", NULL};

/* A world of depth 1 takes two numbers, however its size was written. */
bool tl_scene_check_axes(const Stage *stage, const Node *list) {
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

bool tl_scene_read_point(const Stage *stage, const Node *list, int32_t point[3]) {
    if (!tl_scene_check_axes(stage, list)) {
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
        return tl_scene_read_point(stage, shape, command->from) &&
               tl_scene_read_point(stage, shape, command->to);
    }
    if (shape->kind != NODE_LIST || shape->count != 2 || shape->first->kind != NODE_LIST) {
        return tl_node_fail(shape, stage->error, "`%s` must be two points, such as %s",
                            shape->label,
                            stage->axes == 2 ? "[[0, 0], [9, 9]]" : "[[0, 0, 0], [9, 9, 9]]");
    }
    return tl_scene_read_point(stage, shape->first, command->from) &&
           tl_scene_read_point(stage, shape->first->next, command->to);
}

/* One radius makes a cylinder. */
static bool read_cone_radii(const Node *node, talus_command *command, talus_error *error) {
    bool is_list = node->kind == NODE_LIST;
    if (is_list && node->count != 2) {
        return tl_node_fail(
            node, error,
            "a cone's `radius` must be one number, or one for each end, such as [9, 0]");
    }
    const Range range = {0, TALUS_MAX_SIDE};
    double radii[2] = {0};
    bool valid = tl_node_number(is_list ? node->first : node, range, &radii[0], error) &&
                 tl_node_number(is_list ? node->first->next : node, range, &radii[1], error);
    command->radius = (float)radii[0];
    command->end_radius = (float)radii[1];
    return valid;
}

static bool read_radius(const Stage *stage, const Node *entry, talus_command *command) {
    const Node *node = tl_node_get(entry, "radius");
    if (!node && (command->shape == TALUS_BALL || command->shape == TALUS_CONE)) {
        return tl_node_fail(entry, stage->error, "this %s has no `radius`; add one, in cells",
                            shape_names[command->shape]);
    }
    if (command->shape == TALUS_CONE) {
        return read_cone_radii(node, command, stage->error);
    }
    if (node && node->kind == NODE_LIST && command->shape == TALUS_LINE) {
        return tl_node_fail(node, stage->error,
                            "a line has one `radius`; to taper it, draw a `cone`");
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

static bool read_rough(const Node *entry, talus_command *command, talus_error *error) {
    double rough = 0;
    bool valid =
        tl_node_number(tl_node_get(entry, "rough"), (Range){0, TALUS_MAX_ROUGH}, &rough, error);
    command->rough = (float)rough;
    return valid;
}

static bool move_to(const Stage *stage, const Node *place, talus_command *command) {
    int32_t offset[3] = {0};
    bool valid = !place || tl_scene_read_point(stage, place, offset);
    for (int axis = 0; axis < 3; axis++) {
        command->from[axis] += offset[axis];
        command->to[axis] += offset[axis];
    }
    return valid;
}

static bool box_touches(const talus_command *box, const int32_t size[3]) {
    int32_t reach = (int32_t)ceilf(box->rough);
    for (int axis = 0; axis < 3; axis++) {
        if (tl_max(box->from[axis], box->to[axis]) + reach < 0 ||
            tl_min(box->from[axis], box->to[axis]) - reach >= size[axis]) {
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

/* The distance to a box is convex along a line, so a ternary search finds its least. A cone
 * counts as a line as thick as its wider end. */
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
    double reach = fmaxf(line->radius, line->end_radius) + line->rough + thin_line_reach;
    return gap_squared(line, size, low) <= reach * reach;
}

static bool check_touches(const Stage *stage, const Node *shape, const talus_command *command) {
    const int32_t *size = stage->size;
    bool touches = false;
    if (command->shape == TALUS_BOX) {
        touches = box_touches(command, size);
    } else if (command->shape == TALUS_BALL) {
        double reach = (double)command->radius + command->rough;
        touches = gap_squared(command, size, 0) <= reach * reach;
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

bool tl_scene_read_shape(const Stage *stage, const Node *entry, const Node *place,
                         talus_command *command) {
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
        return tl_node_fail(
            entry, stage->error,
            "this entry has no shape; give it a `box`, a `ball`, a `line` or a `cone`");
    }
    return read_points(stage, shape, command) && read_radius(stage, entry, command) &&
           read_rough(entry, command, stage->error) && move_to(stage, place, command) &&
           check_touches(stage, place ? place : shape, command);
}
