#include "app/palette/preview.h"

static void cast(void *context) {
    Preview *preview = context;
    preview->is_cast = demo_cast(preview->demo, preview->material);
    if (preview->is_cast) {
        demo_play(preview->demo, TALUS_STEPS_PER_SECOND / 2); /* so that it opens on something */
    }
}

const Demo *preview_play(Preview *preview, const talus_world *world, talus_material material,
                         double now, bool is_still) {
    if (preview->worker.is_out && !tl_worker_collect(&preview->worker, 0)) {
        return NULL;
    }
    if (!preview->demo || !demo_suits(preview->demo, world)) {
        demo_destroy(preview->demo);
        preview->demo = demo_create(world);
        preview->material = TALUS_NO_MATERIAL;
    }
    if (preview->demo && preview->material != material) {
        preview->material = material;
        preview->played_time = now;
        tl_worker_start(&preview->worker, cast, preview);
        return NULL;
    }
    if (!preview->demo || !preview->is_cast) {
        return NULL;
    }
    int32_t steps = pacer_steps(&preview->pacer, now - preview->played_time);
    demo_play(preview->demo, is_still ? 0 : (uint64_t)steps);
    preview->played_time = now;
    return preview->demo;
}

void preview_end(Preview *preview) {
    tl_worker_end(&preview->worker);
    demo_destroy(preview->demo);
    *preview = (Preview){0};
}
