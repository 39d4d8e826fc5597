/* Copying cells into a clip. */
#include "world/queries/colour.h"
#include "world/queries/read.h"
#include "world/tools/clip.h"

#include <string.h>

typedef struct Copying {
    const talus_world *world;
    talus_clip *clip;
    const int32_t *origin;
    uint16_t slug_of[TALUS_MAX_MATERIALS + 1]; /* 0 until the material is met */
} Copying;

static uint16_t slug_for(Copying *copying, int material) {
    if (material != TALUS_EMPTY && !copying->slug_of[material]) {
        copying->slug_of[material] = (uint16_t)copying->clip->slug_count;
        tl_clip_add_slug(copying->clip, copying->world->pack->materials[material].slug);
    }
    return copying->slug_of[material];
}

static ClipCell copy_cell(Copying *copying, const Run *run, int i) {
    ClipCell clipped = tl_cell_clipped(copying->world, tl_cell_load(tl_run_cell(run, i)));
    clipped.material = slug_for(copying, clipped.material);
    clipped.origin = slug_for(copying, clipped.origin);
    tl_colour_of(copying->world, run, i, clipped.rgba);
    Paint paint = tl_run_paint(run, i);
    memcpy(clipped.paint, &paint, sizeof paint);
    return clipped;
}

static void copy_run(void *context, const Run *run) {
    Copying *copying = context;
    Point within = tl_point_add(run->first, tl_point_of(copying->origin), -1);
    ClipCell *cells = &copying->clip->cells[tl_clip_index(copying->clip->size, within)];
    for (int i = 0; i < run->length; i++) {
        cells[i] = copy_cell(copying, run, i);
    }
}

talus_clip *talus_clip_copy(const talus_world *world, const talus_region *region,
                            talus_error *error) {
    if (!world) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no world to copy from");
        return NULL;
    }
    talus_region box;
    if (tl_region_read(world, region, &box, error) != TALUS_OK) {
        return NULL;
    }
    size_t names_size = 0;
    for (int32_t i = 0; i < world->pack->material_count; i++) {
        names_size += strlen(world->pack->materials[i].slug) + 1;
    }
    talus_clip *clip = tl_clip_new(&world->allocator, box.size, names_size, error);
    if (!clip) {
        return NULL;
    }
    if (!tl_signs_reserve(&clip->signs, &clip->allocator, world->signs.count)) {
        talus_clip_destroy(clip);
        tl_fail_memory(error);
        return NULL;
    }
    tl_signs_shift_into(&clip->signs, tl_box_of_size(clip->size), &world->signs,
                        (int32_t[]){-box.origin[X], -box.origin[Y], -box.origin[Z]});
    tl_clip_add_slug(clip, world->pack->materials[TALUS_EMPTY].slug);
    Copying copying = {.world = world, .clip = clip, .origin = box.origin};
    if (tl_read_runs(world, tl_box_of_region(box), copy_run, &copying, error) != TALUS_OK ||
        tl_device_check(world, error) != TALUS_OK) {
        talus_clip_destroy(clip);
        return NULL;
    }
    return clip;
}
