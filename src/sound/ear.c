#include "sound/ear.h"

#include "base/describe.h"

#include <math.h>
#include <string.h>

static const float HALF_GAIN_STATURES = 8, HALF_CUTOFF_STATURES = 30;
static const float NEAR_CUTOFF = 20000;
static const float WIDEST_PAN = 0.9f; /* the far ear always hears a little */
static const float STANDOFF_SPANS = 0.4f;

static Ear ear_in(const talus_world *world, const double place[3]) {
    const bool is_flat = describe_world(world).size[2] == 1;
    return (Ear){.place = {place[0], place[1], is_flat ? 0.5 : place[2]},
                 .right = {1, 0, 0},
                 .stature = is_flat ? TALUS_CHARACTER_HEIGHT_2D : TALUS_CHARACTER_HEIGHT_3D,
                 .character = TALUS_NO_CHARACTER};
}

Ear ear_at(const talus_world *world, const double place[3], const float right[3]) {
    Ear ear = ear_in(world, place);
    talus_cell cell = {.struct_size = sizeof cell};
    memcpy(ear.right, right, sizeof ear.right);
    ear.is_under = talus_world_cell(world, (int32_t)floor(place[0]), (int32_t)floor(place[1]),
                                    (int32_t)floor(place[2]), &cell, NULL) == TALUS_OK &&
                   describe_material(world, cell.material).movement == TALUS_LIQUID;
    return ear;
}

Ear ear_before(const talus_world *world, const double middle[3], float span) {
    Ear ear = ear_in(world, middle);
    ear.standoff = STANDOFF_SPANS * span;
    return ear;
}

bool ear_lend(Ear *ear, const talus_world *world, int32_t character) {
    talus_character_info info = {.struct_size = sizeof info};
    if (talus_world_character(world, character, &info, NULL) != TALUS_OK ||
        !(info.flags & TALUS_CHARACTER_PRESENT)) {
        return false;
    }
    memcpy(ear->place, info.eye, sizeof ear->place);
    ear->standoff = 0;
    ear->stature = info.height;
    ear->character = character;
    ear->is_under = info.flags & TALUS_CHARACTER_UNDER;
    return true;
}

Placing ear_place(const Ear *ear, const double place[3]) {
    float squared = ear->standoff * ear->standoff, sideways = 0;
    for (int axis = 0; axis < 3; axis++) {
        const float offset = (float)(place[axis] - ear->place[axis]);
        squared += offset * offset;
        sideways += offset * ear->right[axis];
    }
    const float statures = sqrtf(squared) / ear->stature;

    /* What is within arm's reach does not leap from side to side. */
    return (Placing){.gain = 1 / (1 + statures / HALF_GAIN_STATURES),
                     .pan = WIDEST_PAN * sideways / sqrtf(squared + ear->stature * ear->stature),
                     .cutoff = NEAR_CUTOFF / (1 + statures / HALF_CUTOFF_STATURES)};
}
