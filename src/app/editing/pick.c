/* The ray is walked cell by cell, as the renderer walks it. */
#include "app/editing/pick.h"

#include "base/describe.h"

enum { FARTHEST_PICK = 4000, PICK_FINENESS = 256 }; /* cells, and a step's share of the way */
enum { CURVE_STEPS = 3 };                           /* in a cell */

talus_material aim_material_at(const Aim *aim, const int32_t cell[3]) {
    if (aim->picture) {
        return renderer_material_at(aim->picture, cell);
    }
    talus_cell found = {.struct_size = sizeof found};
    talus_world_cell(aim->world, cell[0], cell[1], cell[2], &found, NULL);
    return found.material;
}

static bool stops_ray(const Aim *aim, const int32_t at[3]) {
    talus_material material = aim_material_at(aim, at);
    if (material == TALUS_EMPTY) {
        return false;
    }
    talus_movement movement = describe_material(aim->world, material).movement;
    return movement != TALUS_GAS && movement != TALUS_RAY;
}

/* How far along the ray it crosses the side of [low, high) that it leaves by. */
static float exit_distance(Ray ray, int axis, int32_t low, int32_t high) {
    float heading = ray.direction.raw[axis];
    if (heading == 0) {
        return INFINITY;
    }
    return ((float)(heading > 0 ? high : low) - ray.origin.raw[axis]) / heading;
}

static void land(Pick *pick, Ray ray, float distance, int axis) {
    pick->place = glms_vec3_add(ray.origin, glms_vec3_scale(ray.direction, distance));
    pick->normal = glms_vec3_zero();
    pick->normal.raw[axis] = ray.direction.raw[axis] > 0 ? -1 : 1;
}

static bool enter(const talus_region *bounds, Ray ray, Pick *pick) {
    float entry = 0;
    float end = INFINITY;
    int entry_axis = 1;
    for (int axis = 0; axis < 3; axis++) {
        int32_t low = bounds->origin[axis];
        int32_t high = low + bounds->size[axis];
        float start = ray.origin.raw[axis];
        if (ray.direction.raw[axis] == 0) {
            end = start < (float)low || start >= (float)high ? 0 : end;
            continue;
        }
        float near = exit_distance(ray, axis, high, low);
        if (near > entry) {
            entry = near;
            entry_axis = axis;
        }
        end = fminf(end, exit_distance(ray, axis, low, high));
    }
    if (entry >= end) {
        return false;
    }
    land(pick, ray, entry, entry_axis);
    for (int axis = 0; axis < 3; axis++) {
        pick->cell[axis] = tl_clamp((int32_t)floorf(pick->place.raw[axis]), bounds->origin[axis],
                                    bounds->origin[axis] + bounds->size[axis] - 1);
    }
    return true;
}

/* Moves to the next cell, unless that is out of bounds. */
static bool advance(const talus_region *bounds, Ray ray, Pick *pick) {
    int32_t *cell = pick->cell;
    float nearest = INFINITY;
    int crossed = 0;
    for (int axis = 0; axis < 3; axis++) {
        float distance = exit_distance(ray, axis, cell[axis], cell[axis] + 1);
        if (distance < nearest) {
            nearest = distance;
            crossed = axis;
        }
    }
    land(pick, ray, nearest, crossed);
    int32_t way = ray.direction.raw[crossed] > 0 ? 1 : -1;
    cell[crossed] += way;
    if (!region_holds(bounds, cell)) {
        cell[crossed] -= way;
        return false;
    }
    return true;
}

/* A ray that curves is followed until it is about to meet matter or to leave the bounds. */
static Ray last_stretch(const Aim *aim) {
    bool was_inside = false;
    for (int32_t count = 1; aim->ray.roll.chords > 0 && count < FARTHEST_PICK * CURVE_STEPS;
         count++) {
        const float away = (float)count / CURVE_STEPS;
        const vec3s place = ray_at(aim->ray, away);
        const int32_t cell[3] = {(int32_t)floorf(place.x), (int32_t)floorf(place.y),
                                 (int32_t)floorf(place.z)};
        const bool is_inside = region_holds(&aim->bounds, cell);
        if (is_inside ? stops_ray(aim, cell) : was_inside) {
            return ray_chord(aim->ray, fmaxf(0, away - 1), away);
        }
        was_inside = is_inside;
    }
    return aim->ray.roll.chords > 0 ? ray_chord(aim->ray, FARTHEST_PICK, 2 * FARTHEST_PICK)
                                    : aim->ray;
}

bool pick_surface(const Aim *aim, Pick *pick) {
    const talus_region *bounds = &aim->bounds;
    const Ray ray = last_stretch(aim);
    if (bounds->size[2] == 1) {
        *pick = (Pick){
            .place = {{ray.origin.x, ray.origin.y, 0.5f}},
            .cell = {(int32_t)floorf(ray.origin.x), (int32_t)floorf(ray.origin.y), 0},
        };
        return region_holds(bounds, pick->cell);
    }
    if (!enter(bounds, ray, pick)) {
        return false;
    }
    /* A ray that comes in underground has met other land first. */
    if (aim->is_open && pick->normal.y == 0 && stops_ray(aim, pick->cell)) {
        return false;
    }
    bool going = true;
    while (going) {
        going = !stops_ray(aim, pick->cell) && advance(bounds, ray, pick);
    }
    return !aim->is_open || pick->normal.y > 0 || stops_ray(aim, pick->cell);
}

bool pick_afar(const Renderer *picture, Ray ray, vec3s *place) {
    for (int32_t away = 0; away < FARTHEST_PICK; away += 1 + away / PICK_FINENESS) {
        *place = ray_at(ray, (float)away);
        float height = renderer_land_height(picture, *place);
        if (place->y < height) {
            return away > 0 && height > 0;
        }
    }
    return false;
}

talus_material aim_material(const Aim *aim) {
    Pick pick;
    return pick_surface(aim, &pick) ? aim_material_at(aim, pick.cell) : TALUS_EMPTY;
}
