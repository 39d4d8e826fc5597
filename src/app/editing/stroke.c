/* Every command of a freehand stroke is a line from the last place to this one, so it has no gaps
 * however fast the pointer moves. */
#include "app/editing/stroke.h"

#include "base/describe.h"

#include <stdlib.h>
#include <string.h>

static const float POUR_HEIGHT = 10; /* cells between a 3D surface and matter poured on it */
static const float SPRINKLE_SHARE_2D = 0.4f;
static const float SPRINKLE_SHARE_3D = 0.1f;
static const float FIGURE_FRAMES = 20; /* of holding a force, that a line or a box stands for */
static const int32_t SMALLEST_SPRINKLING_RADIUS = 2;
static const int32_t CARRYING_HEIGHT = 12; /* cells by which a body is lifted in 3D */
static const uint32_t MOST_GRAINS = 20000;
static const int32_t SNAP_SHARE = 32;     /* a box snaps from one such part of the world away */
static const float FARTHEST_REACH = 4096; /* cells along a ray that only grazes a stroke's level */

vec3s stroke_center(const Stroke *stroke) {
    return glms_vec3_add(stroke->place, stroke->offset);
}

static void find_cell(Stroke *stroke) {
    vec3s center = stroke_center(stroke);
    for (int axis = 0; axis < 3; axis++) {
        stroke->at[axis] = (int32_t)floorf(center.raw[axis]);
    }
}

bool stroke_begin(Stroke *stroke, Brush brush, const Aim *aim) {
    const talus_region *bounds = &aim->bounds;
    talus_material_info info = describe_material(aim->world, brush.material);
    bool is_3d = bounds->size[2] > 1;
    Pick pick;
    if (!pick_surface(aim, &pick) && is_3d) {
        return false;
    }
    if (brush.figure == FIGURE_FILL && tool_is_force(brush.tool)) {
        brush.figure = FIGURE_FREEHAND;
    }
    if (brush.tool == TOOL_SELECT) {
        brush.figure = FIGURE_BOX;
    }
    if (tool_takes_body(brush.tool)) {
        brush.figure = brush.tool == TOOL_GRAB ? FIGURE_FREEHAND : FIGURE_LINE;
    }
    bool draws = brush_draws(&brush);
    bool digs = brush.tool == TOOL_DRAW ? !brush_adds(&brush) : TOOLS[brush.tool].digs;
    *stroke = (Stroke){
        .brush = brush,
        .is_3d = is_3d,
        .digs = digs,
        .loose = (draws && info.movement != TALUS_STATIC) || brush.tool == TOOL_GRAINS,
        .place = pick.place,
        .offset = glms_vec3_scale(pick.normal, digs ? -0.5f : 0.5f),
        .bounds = *bounds,
        .is_open = aim->is_open,
        .heading = {{1, 0, 0}},
    };
    bool falls = stroke->loose && info.movement != TALUS_GAS;
    if (is_3d && falls && !digs && brush.figure == FIGURE_FREEHAND) {
        float ceiling = (float)(bounds->origin[1] + bounds->size[1]) - 0.5f;
        stroke->offset = glms_vec3_scale(pick.normal, (float)brush.radius + 0.5f);
        stroke->offset.y = fminf((float)brush.radius + POUR_HEIGHT, ceiling - pick.place.y);
    }
    find_cell(stroke);
    memcpy(stroke->start, stroke->at, sizeof stroke->start);
    /* Without a level, a fill in 3D would take the sky, and a bowl could not be filled in 2D. */
    stroke->level = is_3d || falls ? stroke->at[1] + brush.radius : stroke->at[1] + TALUS_MAX_SIDE;
    return true;
}

static void follow_ray(Stroke *stroke, Ray ray) {
    if (!stroke->is_3d) {
        stroke->place.x = ray.origin.x;
        stroke->place.y = ray.origin.y;
    } else if (ray.direction.y != 0) {
        float distance = ray_distance_to_level(ray, stroke->place.y);
        if (distance > 0 && distance < FARTHEST_REACH) {
            stroke->place.x = ray.origin.x + distance * ray.direction.x;
            stroke->place.z = ray.origin.z + distance * ray.direction.z;
        }
    }
    find_cell(stroke);
}

static void snap_to_sides(talus_region *box, const talus_region *bounds, int axis) {
    int32_t low = bounds->origin[axis];
    int32_t high = low + bounds->size[axis];
    int32_t reach = bounds->size[axis] / SNAP_SHARE;
    int32_t end = box->origin[axis] + box->size[axis];
    box->origin[axis] = box->origin[axis] <= low + reach ? low : box->origin[axis];
    box->size[axis] = (end >= high - reach ? high : end) - box->origin[axis];
}

talus_region stroke_box(const Stroke *stroke) {
    talus_region box;
    for (int axis = 0; axis < 3; axis++) {
        box.origin[axis] = tl_min(stroke->start[axis], stroke->at[axis]);
        box.size[axis] = abs(stroke->start[axis] - stroke->at[axis]) + 1;
    }
    if (stroke->is_3d) {
        box.origin[1] -= stroke->digs ? stroke->brush.radius : 0;
        box.size[1] = 2 * stroke->brush.radius + 1;
    }
    if (stroke->is_3d && !stroke->is_open) {
        snap_to_sides(&box, &stroke->bounds, 0);
        snap_to_sides(&box, &stroke->bounds, 2);
    }
    return box;
}

static void give_shape(talus_command *command, const Stroke *stroke, const int32_t from[3]) {
    const Brush *brush = &stroke->brush;
    talus_region box = stroke_box(stroke);
    bool is_box = brush->figure == FIGURE_BOX;
    for (int axis = 0; axis < 3; axis++) {
        command->from[axis] = is_box ? box.origin[axis] : from[axis];
        command->to[axis] = is_box ? box.origin[axis] + box.size[axis] - 1 : stroke->at[axis];
    }
    if (brush->figure == FIGURE_FILL) {
        command->shape = TALUS_FLOOD;
        command->to[1] = stroke->level;
    } else if (!is_box) {
        command->shape = brush->is_square ? TALUS_SQUARE : TALUS_LINE;
        command->radius = (float)brush->radius;
    }
}

static void give_strength(talus_command *command, const Stroke *stroke) {
    float frames = stroke->brush.figure == FIGURE_FREEHAND ? 1 : FIGURE_FRAMES;
    float speed = command->velocity[0] * frames;
    command->temperature *= frames;
    command->amount *= frames;
    command->pattern = stroke->moves; /* or a paused world would be mixed alike each time */
    command->share = fminf(command->share * frames, 1);
    for (int axis = 0; axis < 3; axis++) {
        command->velocity[axis] = speed * stroke->heading.raw[axis];
    }
}

/* A figure gets all that fit. */
static uint32_t grains_in(const Stroke *stroke) {
    int32_t radius = stroke->brush.radius;
    return stroke->brush.figure == FIGURE_FREEHAND
               ? (uint32_t)(1 + radius * radius / (stroke->is_3d ? 6 : 24))
               : MOST_GRAINS;
}

talus_command stroke_continue(Stroke *stroke, int32_t radius, Ray ray, bool running) {
    bool freehand = stroke->brush.figure == FIGURE_FREEHAND;
    int32_t from[3];
    memcpy(from, freehand ? stroke->at : stroke->start, sizeof from);
    stroke->brush.radius = radius;
    stroke->moves++;
    follow_ray(stroke, ray);
    if (memcmp(from, stroke->at, sizeof from) != 0) {
        for (int axis = 0; axis < 3; axis++) {
            stroke->heading.raw[axis] = (float)(stroke->at[axis] - from[axis]);
        }
        stroke->heading = glms_vec3_normalize(stroke->heading);
    }
    talus_command command = brush_command(&stroke->brush);
    give_shape(&command, stroke, from);
    if (stroke->brush.tool == TOOL_GRAB && stroke->moves > 1) {
        command.kind = TALUS_BODY_DRAG;
        command.to[1] += stroke->is_3d ? CARRYING_HEIGHT : 0;
    } else if (stroke->brush.tool == TOOL_GRAINS) {
        command.count = grains_in(stroke);
        command.pattern = stroke->moves;
    } else if (brush_builds_up(&stroke->brush)) {
        give_strength(&command, stroke);
    } else if (freehand && running && stroke->loose && !stroke->digs &&
               radius >= SMALLEST_SPRINKLING_RADIUS) {
        command.share = stroke->is_3d ? SPRINKLE_SHARE_3D : SPRINKLE_SHARE_2D;
    }
    return command;
}
