#include "render/particles/sites.h"

enum { SIZE_BITS = 4 };

_Static_assert(TILE_SIDE_2D <= 1 << SIZE_BITS && TILE_SIDE_3D <= 1 << SIZE_BITS,
               "a site must be able to cover a tile");

static bool is_site(const Mirror *mirror, size_t change, Rect cells) {
    const talus_region *box = &mirror->changes[change].reshaped;
    Point corner = {(float)box->origin[0], (float)box->origin[1]};
    return box->size[0] > 0 && (mirror->is_3d || rect_holds(cells, corner));
}

/* The margin takes in cells that were replaced by their like, as those of a stream are. */
static Site site_of(const TileChange *change) {
    talus_region box = region_grown(change->reshaped, 1);
    region_clip(&box, &change->tile);
    Site site = {0};
    for (int axis = 0; axis < 3; axis++) {
        site.origin[axis] = (uint16_t)box.origin[axis];
        site.size |= (uint16_t)((box.size[axis] - 1) << (axis * SIZE_BITS));
    }
    return site;
}

void sites_update(Sites *sites, Shot *shot, Rect cells, uint32_t turn) {
    const Mirror *mirror = &shot->mirror;
    int32_t reshaped = 0;
    for (size_t index = 0; index < mirror->change_count; index++) {
        reshaped += is_site(mirror, index, cells);
    }
    sites->stride = reshaped / MOST_SITES + 1;
    sites->count = 0;
    uint32_t phase = turn % (uint32_t)sites->stride;
    for (size_t index = 0; index < mirror->change_count; index++) {
        if (is_site(mirror, index, cells) && phase++ % (uint32_t)sites->stride == 0) {
            sites->listed[sites->count++] = site_of(&mirror->changes[index]);
        }
    }
    if (sites->count > 0) {
        Gl *gl = &shot->gl;
        int32_t rows = (sites->count + SITES_SIDE - 1) / SITES_SIDE;
        gl_fit_texture(gl, &sites->texture, GL_RGBA16UI, (int32_t[]){SITES_SIDE, SITES_SIDE, 0});
        gl_upload(gl, &sites->texture, &(talus_region){.size = {SITES_SIDE, rows, 1}},
                  sites->listed);
    }
}
