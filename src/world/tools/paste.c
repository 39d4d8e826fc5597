/* Pasting. The clip may come from another pack or from anyone, so each cell starts as a new one,
 * and takes only as much of the clipped state as it can have here. */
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

static int row_for(const Tables *tables, int material, int origin, int variant) {
    int row = origin ? tl_origin_row(tables, material, origin) : TALUS_NO_MATERIAL;
    row = row == TALUS_NO_MATERIAL ? material : row;
    bool has_variant = variant <= tables->kinds[row].conduct.variants.count;
    return tl_variant_row(tables, row, has_variant ? variant : 0);
}

static void paste_life(const talus_world *world, const ClipCell *clipped, int origin, Cell *cell) {
    const Kind *kind = &world->tables->kinds[cell->material];
    int32_t span = kind->lifetime + kind->ageing;
    if (kind->clones) {
        int strain = clipped->life_kind == LIFE_STRAIN ? tl_min(clipped->life, MOST_STRAIN) : 0;
        cell->life = (uint16_t)(strain << STRAIN_SHIFT | origin);
    } else if (span && clipped->life_kind == LIFE_FRAMES_LEFT) {
        /* Lifetimes vary, but none by half. */
        int32_t frames = tl_min(clipped->life, span + span / 2 + 1);
        cell->life = (uint16_t)(tl_frame(world) + (uint64_t)frames);
        cell->life = cell->life ? cell->life : 1;
    } else if (span) {
        cell->life = kind->lifetime ? cell->life : 0;
    } else if (clipped->life_kind == LIFE_STAGES_BURNT) {
        cell->life = (uint16_t)tl_min(clipped->life, tl_max(0, kind->fuel.stages - 1));
    }
}

static void paste_velocity(const Tables *tables, const ClipCell *clipped, Cell *cell) {
    const Kind *kind = &tables->kinds[cell->material];
    int32_t velocity[AXES] = {0};
    for (int axis = 0; axis < tables->dimensions; axis++) {
        velocity[axis] = clipped->velocity[axis];
    }
    velocity[Y] = velocity[Y] ? velocity[Y] : clipped->mark;
    Cell moving = *cell;
    for (int axis = 0; axis < AXES; axis++) {
        moving.velocity[axis] = (int16_t)velocity[axis];
    }
    if (kind->is_loose || tl_cell_is_sound(tables, &moving, tables->dimensions)) {
        *cell = moving;
    } else if (kind->ray_speed) {
        tl_cell_aim(tables, cell, velocity);
    }
}

/* The exact heat keeps what a cell has put towards melting or boiling. */
static void paste_heat(const Tables *tables, const ClipCell *clipped, Cell *cell) {
    cell->heat = clipped->heat;
    if (!tl_cell_is_sound(tables, cell, tables->dimensions) ||
        tl_temperature(tables, cell->material, cell->heat) != clipped->temperature) {
        cell->heat = tl_heat_at(tables, cell->material, clipped->temperature);
    }
}

static void paste_cell(const void *context, Draft *draft) {
    const Pasting *pasting = context;
    const Tables *tables = pasting->world->tables;
    Point within;
    for (int axis = 0; axis < AXES; axis++) {
        within.at[axis] = draft->point.at[axis] - pasting->command->from[axis];
    }
    const ClipCell *clipped = &pasting->clip->cells[tl_clip_index(pasting->clip->size, within)];
    int material = pasting->materials[clipped->material];
    if (material == TALUS_NO_MATERIAL ||
        (material == TALUS_EMPTY && !(pasting->command->flags & TALUS_DRAW_WITH_AIR))) {
        return;
    }
    int origin = tl_max(TALUS_EMPTY, pasting->materials[clipped->origin]);
    Cell cell = tl_cell_new(tables, row_for(tables, material, origin, clipped->variant),
                            tl_frame(pasting->world), tl_dice_at(pasting->salt, draft->point));
    cell.shade = cell.shade && clipped->shade ? clipped->shade : cell.shade;
    paste_heat(tables, clipped, &cell);
    paste_life(pasting->world, clipped, origin, &cell);
    paste_velocity(tables, clipped, &cell);
    cell.pressure = clipped->pressure;
    draft->cell = cell;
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
