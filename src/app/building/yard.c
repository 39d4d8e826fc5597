#include "app/building/yard.h"

#include "base/describe.h"

#include <stdlib.h>
#include <string.h>

enum { SNAP_CELLS = 12, PORTRAIT_SEED = 1 };

void yard_release(Yard *yard) {
    builder_end(&yard->builder);
    builder_end(&yard->portraitist);
    model_release(&yard->model);
    shelf_release(&yard->shelf);
}

void yard_choose(Yard *yard, const char *name) {
    snprintf(yard->chosen, sizeof yard->chosen, "%s", name);
    yard->variant = ANY_VARIANT;
    yard->turns = 0;
}

Design *yard_chosen(const Yard *yard) {
    Design *design = shelf_find(&yard->shelf, yard->chosen);
    return design || yard->shelf.count == 0 ? design : yard->shelf.items[0];
}

bool yard_update(Yard *yard, const talus_world *world, bool is_3d, double seconds) {
    const Design *design = yard_chosen(yard);
    if (!design) {
        return true;
    }
    const Brief brief = {design->serial, yard->packs,   yard->seed,
                         yard->size,     yard->variant, yard->is_unpainted};
    Builder *builder = &yard->builder;
    builder_collect(builder, seconds / 2, &yard->model);
    if (!builder->worker.is_out && !brief_equal(&brief, &yard->model.brief)) {
        builder_start(builder, world, is_3d, design, &brief);
        builder_collect(builder, seconds / 2, &yard->model);
    }
    return !builder->worker.is_out;
}

static void hang_portrait(Design *design, Model *model) {
    free(design->portrait);
    design->portrait = model->portrait;
    model->portrait = NULL;
    design->portrait_packs = model->brief.packs;
    design->failure = model->failure;
    design->problem_count =
        model->construction ? construction_describe(model->construction).problem_count : 0;
}

bool yard_portray(Yard *yard, const talus_world *world, bool is_3d) {
    Builder *portraitist = &yard->portraitist;
    Model model = {0};
    builder_collect(portraitist, 0, &model);
    const Design *wanted = NULL;
    for (int32_t index = 0; index < yard->shelf.count; index++) {
        Design *design = yard->shelf.items[index];
        if (design->serial == model.brief.design) {
            hang_portrait(design, &model);
        }
        wanted = wanted || design->portrait_packs == yard->packs ? wanted : design;
    }
    model_release(&model);
    if (wanted && !portraitist->worker.is_out) {
        portraitist->portrays = true;
        builder_start(portraitist, world, is_3d, wanted,
                      &(Brief){wanted->serial, yard->packs, PORTRAIT_SEED, CONSTRUCTION_USUAL_SIZE,
                               0, false});
    }
    return !wanted;
}

const Model *yard_model(const Yard *yard) {
    const Design *design = yard_chosen(yard);
    const Brief *brief = &yard->model.brief;
    return design && brief->design == design->serial && brief->packs == yard->packs ? &yard->model
                                                                                    : NULL;
}

static bool is_ground(const Aim *aim, int32_t x, int32_t y) {
    const talus_material material = aim_material_at(aim, (int32_t[]){x, y, 0});
    const talus_movement movement = describe_material(aim->world, material).movement;
    return y < aim->bounds.origin[1] ||
           (material != TALUS_EMPTY && (movement == TALUS_STATIC || movement == TALUS_POWDER));
}

/* Up out of the ground, or down on to it. */
static void snap_to_ground(const Aim *aim, int32_t at[3]) {
    const int32_t way = is_ground(aim, at[0], at[1]) ? 1 : -1;
    for (int32_t y = at[1]; abs(y - at[1]) <= SNAP_CELLS; y += way) {
        if (!is_ground(aim, at[0], y) && is_ground(aim, at[0], y - 1)) {
            at[1] = y;
            return;
        }
    }
}

bool yard_aim(const Yard *yard, const Aim *aim, const Camera *camera, Site *site) {
    Pick pick;
    if (!pick_surface(aim, &pick) && camera->is_3d) {
        return false;
    }
    for (int axis = 0; axis < 3; axis++) {
        site->at[axis] = (int32_t)floorf(pick.place.raw[axis] + pick.normal.raw[axis] / 2);
    }
    const int32_t facing = (int32_t)lroundf(camera->yaw / GLM_PI_2f);
    site->turns = ((facing + yard->turns) % QUARTER_TURNS + QUARTER_TURNS) % QUARTER_TURNS;
    site->is_unpainted = yard->is_unpainted;
    if (!camera->is_3d) {
        snap_to_ground(aim, site->at);
    }
    return camera->is_3d || region_holds(&aim->bounds, site->at);
}

bool yard_place(const Yard *yard, Ledger *ledger, const Site *site, talus_error *error) {
    talus_command command;
    talus_clip *clip =
        construction_fit(yard->model.construction, ledger_world(ledger), site, &command, error);
    const bool is_placed = clip && ledger_mark(ledger, yard_chosen(yard)->info.title, error) &&
                           ledger_paste(ledger, &command, clip, error);
    talus_clip_destroy(clip);
    return is_placed;
}
