#include "app/building/builder.h"

#include <stdlib.h>
#include <string.h>

bool brief_equal(const Brief *one, const Brief *other) {
    return one->design == other->design && one->packs == other->packs && one->seed == other->seed &&
           one->size == other->size && one->variant == other->variant &&
           one->is_unpainted == other->is_unpainted;
}

void model_release(Model *model) {
    construction_destroy(model->construction);
    free(model->portrait);
    for (int turns = 0; turns < QUARTER_TURNS; turns++) {
        likeness_release(&model->likenesses[turns]);
    }
    *model = (Model){0};
}

static bool make_likeness(Model *model, int32_t turns) {
    talus_clip *clip = construction_clip(
        model->construction, &(Site){.turns = turns, .is_unpainted = model->brief.is_unpainted},
        model->corners[turns], &model->failure);
    const bool is_made = clip && likeness_make(&model->likenesses[turns], clip, &model->failure);
    talus_clip_destroy(clip);
    return is_made;
}

static void build(void *context) {
    Builder *builder = context;
    Model *model = &builder->model;
    const Brief *brief = &model->brief;
    const BlueprintInfo *info = &builder->design.info;
    const Blueprint blueprint = design_blueprint(&builder->design);
    const bool has_variant = brief->variant >= 0 && brief->variant < info->variant_count;
    const Order order = {.seed = brief->seed,
                         .size = brief->size,
                         .variant = has_variant ? info->variants[brief->variant] : NULL,
                         .is_3d = builder->is_3d};
    if (model->failure.status == TALUS_OK) {
        model->construction =
            construction_build(builder->catalogue, &blueprint, &order, &model->failure);
    }
    for (int32_t turns = 0; turns < (builder->portrays ? 1 : QUARTER_TURNS); turns++) {
        if (model->construction && !make_likeness(model, turns)) {
            construction_destroy(model->construction);
            model->construction = NULL;
        }
    }
    if (model->construction && builder->portrays) {
        model->portrait = likeness_portray(&model->likenesses[0], builder->is_3d,
                                           (int32_t[]){PORTRAIT_WIDTH, PORTRAIT_HEIGHT});
    }
}

void builder_start(Builder *builder, const talus_world *world, bool is_3d, const Design *design,
                   const Brief *brief) {
    Model *model = &builder->model;
    *model = (Model){.brief = *brief};
    catalogue_destroy(builder->catalogue);
    builder->catalogue = catalogue_make(world, &model->failure);
    free(builder->design.text.bytes);
    builder->design = *design;
    builder->design.text.bytes = malloc(design->text.size + 1);
    builder->is_3d = is_3d;
    if (!design->text.bytes) {
        model->failure = design->failure;
    } else if (builder->design.text.bytes) {
        memcpy(builder->design.text.bytes, design->text.bytes, design->text.size);
    } else {
        tl_fail_memory(&model->failure);
    }
    tl_worker_start(&builder->worker, build, builder);
}

bool builder_collect(Builder *builder, double seconds, Model *model) {
    if (!tl_worker_collect(&builder->worker, seconds)) {
        return false;
    }
    model_release(model);
    *model = builder->model;
    builder->model = (Model){0};
    return true;
}

void builder_end(Builder *builder) {
    tl_worker_end(&builder->worker);
    model_release(&builder->model);
    catalogue_destroy(builder->catalogue);
    free(builder->design.text.bytes);
}
