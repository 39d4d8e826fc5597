#include "app/walking/crosshair.h"

#include "base/describe.h"

talus_material material_at_place(const Aim *aim, vec3s place) {
    return aim_material_at(aim, (int32_t[]){(int32_t)floorf(place.x), (int32_t)floorf(place.y),
                                            (int32_t)floorf(place.z)});
}

bool is_solid_at(const Aim *aim, vec3s place) {
    const talus_material material = material_at_place(aim, place);
    if (material == TALUS_EMPTY) {
        return place.y < 0;
    }
    const talus_movement movement = describe_material(aim->world, material).movement;
    return movement == TALUS_STATIC || movement == TALUS_POWDER;
}

static bool is_someone_at(const Walking *walking, vec3s place) {
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        const talus_character_info *other = &walking->cast[number];
        if (number == walking->own || !(other->flags & TALUS_CHARACTER_ALIVE)) {
            continue;
        }
        const vec3s offset = glms_vec3_sub(place, place_vector(other->position));
        if (offset.y >= 0 && offset.y <= other->height &&
            fmaxf(fabsf(offset.x), fabsf(offset.z)) <= other->width / 2) {
            return true;
        }
    }
    return false;
}

vec3s crosshair_target(const Aim *aim, const Walking *walking) {
    float distance = 0;
    vec3s place;
    do {
        distance += SOUNDING_STEP;
        place = ray_at(aim->ray, distance);
    } while (distance < FARTHEST_AIM && !is_solid_at(aim, place) && !is_someone_at(walking, place));
    const Ray way = {.direction = aim->ray.direction, .roll = aim->ray.roll};
    return ray_at(way, fmaxf(distance, walking_self(walking)->height));
}
