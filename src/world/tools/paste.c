/* Pasting a clip. */
#include "world/cuts.h"
#include "world/tools/clip.h"
#include "world/tools/rewrite.h"
#include "world/tools/tools.h"

#include <string.h>

typedef struct Pasting {
    const talus_world *world;
    const talus_command *command;
    const talus_clip *clip;
    uint32_t salt;
    talus_material materials[TALUS_MAX_MATERIALS + 1]; /* for each of the clip's slugs */
} Pasting;

static void paste_cell(const void *context, Draft *draft) {
    const Pasting *pasting = context;
    Point within = tl_point_add(draft->point, tl_point_of(pasting->command->from), -1);
    const ClipCell *clipped = &pasting->clip->cells[tl_clip_index(pasting->clip->size, within)];
    int material = pasting->materials[clipped->material];
    if (material == TALUS_NO_MATERIAL ||
        (material == TALUS_EMPTY && !(pasting->command->flags & TALUS_DRAW_WITH_AIR))) {
        return;
    }
    int origin = tl_max(TALUS_EMPTY, pasting->materials[clipped->origin]);
    draft->cell = tl_cell_unclipped(pasting->world, clipped, material, origin,
                                    tl_dice_at(pasting->salt, draft->point));
    draft->paint = tl_paint_of(clipped->paint);
}

static bool has_paint(const talus_clip *clip) {
    for (size_t index = 0; index < tl_clip_volume(clip); index++) {
        if (tl_paint_of(clip->cells[index].paint)) {
            return true;
        }
    }
    return false;
}

static talus_clip *load_stamp(const talus_world *world, const void *stamp, size_t size,
                              talus_error *error) {
    talus_options options = {.struct_size = sizeof options,
                             .allocate = world->allocator.allocate,
                             .release = world->allocator.release,
                             .memory_context = world->allocator.context};
    return talus_clip_load(stamp, size, "the paste", &options, error);
}

static talus_status paste_clip(talus_world *world, const talus_command *command,
                               const talus_clip *clip, talus_error *error) {
    Pasting pasting = {world, command, clip, tl_salt(world, DICE_DRAWN), {TALUS_EMPTY}};
    for (int32_t i = 1; i < clip->slug_count; i++) {
        pasting.materials[i] = talus_material_find(world, clip->slugs[i]);
    }
    talus_command box = *command;
    box.shape = TALUS_BOX;
    box.rough = 0;
    for (int axis = 0; axis < AXES; axis++) {
        box.to[axis] = box.from[axis] + clip->size[axis] - 1;
    }
    FOR_EACH_TRACT(tract, &world->grid, &box) {
        Selection selection;
        tl_selection_begin(&selection, world, &box, tract, NULL);
        pasting.command = selection.command;
        size_t mark = 0;
        talus_status status = tl_cuts_watch(&selection, &mark, error);
        Rewriter rewriter = {paste_cell, &pasting, has_paint(clip)};
        status = status == TALUS_OK ? tl_rewrite(&selection, rewriter, error) : status;
        /* From 0, since what is pasted back before the frame ends was never cut. */
        tl_cuts_confirm(world, 0);
        tl_selection_end(&selection);
        if (status != TALUS_OK) {
            return status;
        }
    }
    return TALUS_OK;
}

static talus_status paste_with_signs(talus_world *world, const talus_command *command,
                                     const talus_clip *clip, talus_error *error) {
    talus_status status = tl_signs_reserve(&world->signs, &world->allocator, clip->signs.count)
                              ? paste_clip(world, command, clip, error)
                              : tl_fail_memory(error);
    if (status == TALUS_OK) {
        tl_signs_shift_into(&world->signs, tl_world_bounds(world), &clip->signs, command->from);
    }
    return status;
}

talus_status tl_paste(talus_world *world, const talus_command *command, const void *stamp,
                      size_t size, talus_error *error) {
    talus_error cause;
    talus_clip *clip = load_stamp(world, stamp, size, &cause);
    talus_status status = clip ? paste_with_signs(world, command, clip, error)
                               : tl_fail(error, cause.status, "%s", cause.message);
    talus_clip_destroy(clip);
    return status;
}

talus_status tl_paste_check(const talus_world *world, const void *stamp, size_t size,
                            talus_error *error) {
    talus_error cause;
    talus_clip *clip = load_stamp(world, stamp, size, &cause);
    talus_status status = clip ? TALUS_OK : tl_fail(error, cause.status, "%s", cause.message);
    talus_clip_destroy(clip);
    return status;
}
