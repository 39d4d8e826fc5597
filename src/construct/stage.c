/* A construction alone in a small world, and pictures of that. */
#include "base/describe.h"
#include "construct/parts.h"
#include "picture/photo.h"
#include "world/create.h"

enum {
    GROUND = 2,         /* cells under its lowest */
    LEAST_MARGIN = 4,   /* of air round it */
    MARGINS_A_SIDE = 8, /* a larger construction has a wider one */
    SETTLING_STEPS = 2 * TALUS_STEPS_PER_SECOND,
};

/* The first solid that never changes; or air, where the world's floor must do. */
static talus_material plainest_solid(const Pack *pack) {
    for (talus_material index = 1; index < pack->material_count; index++) {
        const Material *material = &pack->materials[index];
        if (material->movement == TALUS_STATIC && !material->retired && !material->hidden &&
            material->reactions.count == 0 && material->lifetime == 0 && !material->burns.given &&
            !material->explodes.given && !material->when_hot.given && !material->when_cold.given) {
            return index;
        }
    }
    return TALUS_EMPTY;
}

static talus_status fill(talus_world *world, const Point corners[2], talus_material material,
                         talus_error *error) {
    talus_command command = {.struct_size = sizeof command, .material = material};
    for (int axis = 0; axis < AXES; axis++) {
        command.from[axis] = corners[0].at[axis];
        command.to[axis] = corners[1].at[axis];
    }
    return talus_world_submit(world, &command, error);
}

/* In the program's coordinates. */
static Box stage_box(const Construction *construction, talus_material ground) {
    Box box = construction->box;
    const int32_t longest = tl_max(tl_box_side(box, X), tl_box_side(box, Y));
    box = tl_box_grown(box, tl_max(LEAST_MARGIN, longest / MARGINS_A_SIDE));
    box.low.at[Y] = tl_min(0, construction->box.low.at[Y]) - (ground != TALUS_EMPTY ? GROUND : 0);
    box.high.at[Y] = tl_max(box.high.at[Y], LEAST_MARGIN);
    if (!construction->is_3d) {
        box.low.at[Z] = box.high.at[Z] = 0;
    }
    return box;
}

static talus_world *make_stage(const Construction *construction, const talus_options *given,
                               bool is_from_behind, talus_error *error) {
    talus_options options;
    if (tl_options_read(given, &options, error) != TALUS_OK) {
        return NULL;
    }
    const talus_material ground = plainest_solid(construction->pack);
    const Box box = stage_box(construction, ground);
    talus_world *world = tl_world_new(tl_region_of_box(box).size, 0,
                                      tl_pack_share(construction->pack), &options, error);
    Site site = {{-box.low.at[X], -box.low.at[Y], -box.low.at[Z]}, .turns = 0};
    if (is_from_behind) {
        site = (Site){{box.high.at[X], -box.low.at[Y], box.high.at[Z]}, .turns = 2};
    }
    const Point slab[] = {{{0, -1, 0}}, {{TALUS_MAX_SIDE, site.at[Y] - 1, TALUS_MAX_SIDE}}};
    if (!world || fill(world, slab, ground, error) != TALUS_OK ||
        construction_place(construction, world, &site, error) != TALUS_OK) {
        talus_world_destroy(world);
        return NULL;
    }
    return world;
}

talus_world *construction_stage(const Construction *construction, const talus_options *options,
                                talus_error *error) {
    return make_stage(construction, options, false, error);
}

static talus_status cut_near_half(talus_world *world, talus_error *error) {
    const Point half[] = {{{0, 0, describe_world(world).size[Z] / 2 + 1}},
                          {{TALUS_MAX_SIDE, TALUS_MAX_SIDE, TALUS_MAX_SIDE}}};
    return fill(world, half, TALUS_EMPTY, error);
}

void *construction_portrait(const Construction *construction, Portrait portrait, int32_t side,
                            size_t *size, talus_error *error) {
    const talus_options options = {.struct_size = sizeof options, .threads = 1};
    const bool is_cut = portrait == PORTRAIT_CUT;
    talus_world *world = make_stage(construction, &options, is_cut && construction->is_3d, error);
    bool is_ready = world != NULL;
    if (is_ready && is_cut) {
        is_ready =
            (construction->is_3d ? cut_near_half(world, error)
                                 : talus_world_step(world, SETTLING_STEPS, error)) == TALUS_OK;
    }
    void *bytes = is_ready ? encode_photo(world, side, size, error) : NULL;
    talus_world_destroy(world);
    return bytes;
}
