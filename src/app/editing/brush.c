/* Every command of a stroke is a line from the last place to this one, so it has no gaps however
 * fast the pointer moves. */
#include "app/editing/brush.h"

static const float POUR_HEIGHT = 10; /* cells between a 3D surface and matter poured on it */
static const float SPRINKLE_SHARE_2D = 0.4f;
static const float SPRINKLE_SHARE_3D = 0.1f;
static const int32_t SMALLEST_SPRINKLING_RADIUS = 2;
static const float FARTHEST_REACH = 4096; /* cells along a ray that only grazes a stroke's level */

void brush_resize(Brush *brush, int32_t notches) {
    static const int32_t RADII[] = {0,  1,  2,  3,  4,  5,  6,  8,
                                    10, 12, 16, 20, 24, 32, 48, LARGEST_BRUSH_RADIUS};
    int32_t last = (int32_t)(sizeof RADII / sizeof *RADII) - 1;
    int32_t index = 0;
    while (index < last && RADII[index] < brush->radius) {
        index++;
    }
    brush->radius = RADII[tl_clamp(index + notches, 0, last)];
}

vec3s stroke_center(const Stroke *stroke) {
    return glms_vec3_add(stroke->place, stroke->offset);
}

static void find_cell(Stroke *stroke) {
    vec3s center = stroke_center(stroke);
    for (int axis = 0; axis < 3; axis++) {
        stroke->at[axis] = (int32_t)floorf(center.raw[axis]);
    }
}

bool stroke_begin(Stroke *stroke, Brush brush, const talus_world *world, const talus_region *bounds,
                  Ray ray) {
    talus_material_info info = {.struct_size = sizeof info};
    talus_material_describe(world, brush.material, &info, NULL);
    bool erases = brush.material == TALUS_EMPTY;
    bool is_3d = bounds->size[2] > 1;
    Pick pick;
    if (!pick_surface(world, bounds, ray, &pick) && is_3d) {
        return false;
    }
    *stroke = (Stroke){
        .material = brush.material,
        .is_3d = is_3d,
        .loose = !erases && info.movement != TALUS_STATIC,
        .place = pick.place,
        .offset = glms_vec3_scale(pick.normal, erases ? -0.5f : 0.5f),
    };
    if (is_3d && stroke->loose && info.movement != TALUS_GAS) {
        float ceiling = (float)(bounds->origin[1] + bounds->size[1]) - 0.5f;
        stroke->offset = glms_vec3_scale(pick.normal, (float)brush.radius + 0.5f);
        stroke->offset.y = fminf((float)brush.radius + POUR_HEIGHT, ceiling - pick.place.y);
    }
    find_cell(stroke);
    return true;
}

static void follow_ray(Stroke *stroke, Ray ray) {
    if (!stroke->is_3d) {
        stroke->place.x = ray.origin.x;
        stroke->place.y = ray.origin.y;
    } else if (ray.direction.y != 0) {
        float distance = (stroke->place.y - ray.origin.y) / ray.direction.y;
        if (distance > 0 && distance < FARTHEST_REACH) {
            stroke->place.x = ray.origin.x + distance * ray.direction.x;
            stroke->place.z = ray.origin.z + distance * ray.direction.z;
        }
    }
    find_cell(stroke);
}

talus_command stroke_continue(Stroke *stroke, int32_t radius, Ray ray, bool running) {
    talus_command command = {
        .struct_size = sizeof command,
        .kind = TALUS_DRAW,
        .shape = TALUS_LINE,
        .from = {stroke->at[0], stroke->at[1], stroke->at[2]},
        .radius = (float)radius,
        .flags = stroke->material == TALUS_EMPTY ? 0 : TALUS_DRAW_ONLY_EMPTY,
        .material = stroke->material,
    };
    follow_ray(stroke, ray);
    for (int axis = 0; axis < 3; axis++) {
        command.to[axis] = stroke->at[axis];
    }
    if (running && stroke->loose && radius >= SMALLEST_SPRINKLING_RADIUS) {
        command.share = stroke->is_3d ? SPRINKLE_SHARE_3D : SPRINKLE_SHARE_2D;
    }
    return command;
}
