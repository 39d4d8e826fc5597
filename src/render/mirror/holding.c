#include "render/mirror/holding.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_SIDE_2D = 4096, /* cells */
    LONGEST_SIDE_3D = 1024,
    MOST_CELLS = 1 << 24, /* 128 MiB of texture */
    MARGIN_2D = 160,      /* cells round the view, whose light may fall in it */
    ENDLESS_WIDTH = 3584, /* the largest view, its margins, and room to pan */
    ENDLESS_HEIGHT = 2560,
    ENDLESS_STEP_2D = 128, /* cells by which an endless world's part moves; a sector */
    ENDLESS_STEP_3D = 64,
    SLACK_3D = 44, /* cells from its middle; over half a step, so that it never dithers */
    SHORTEST_ENDLESS_SIDE = 2 * ENDLESS_STEP_3D,
    LONGEST_ENDLESS_SIDE = 5 * ENDLESS_STEP_3D,
};

static void choose_endless_size(Mirror *mirror) {
    int32_t *size = mirror->held.size;
    if (!mirror->is_3d) {
        memcpy(size, (int32_t[]){ENDLESS_WIDTH, ENDLESS_HEIGHT, 1}, sizeof mirror->held.size);
        return;
    }
    size[1] = mirror->bounds.size[1];
    int32_t side = ceil_to(tl_max(mirror->world_size[0], mirror->world_size[2]), ENDLESS_STEP_3D);
    side = tl_clamp(side, SHORTEST_ENDLESS_SIDE, LONGEST_ENDLESS_SIDE);
    while (side > SHORTEST_ENDLESS_SIDE && (int64_t)side * side * size[1] > MOST_CELLS) {
        side -= ENDLESS_STEP_3D;
    }
    size[0] = size[2] = side;
}

void holding_choose_size(Mirror *mirror) {
    if (mirror->is_endless) {
        choose_endless_size(mirror);
        return;
    }
    GLint longest = 0;
    glGetIntegerv(mirror->is_3d ? GL_MAX_3D_TEXTURE_SIZE : GL_MAX_TEXTURE_SIZE, &longest);
    longest = tl_min(longest, mirror->is_3d ? LONGEST_SIDE_3D : LONGEST_SIDE_2D);
    int32_t *size = mirror->held.size;
    do {
        for (int axis = 0; axis < 3; axis++) {
            size[axis] = tl_min(mirror->world_size[axis], longest);
        }
        longest -= mirror->tile_side;
    } while ((int64_t)size[0] * size[1] * size[2] > MOST_CELLS);
}

/* A far view is lit from further off, since a texel is then several cells. */
static talus_region watched_in_2d(const Camera *camera) {
    return camera_seen(camera, MARGIN_2D + (int32_t)(camera->span / 8));
}

static talus_region endless_part(const Mirror *mirror, const Camera *camera) {
    talus_region part = mirror->held;
    const talus_region watched = watched_in_2d(camera);
    if (mirror->loaded && (mirror->is_3d ? camera->is_rushing : region_covers(&part, &watched))) {
        return part;
    }
    const int32_t step = mirror->is_3d ? ENDLESS_STEP_3D : ENDLESS_STEP_2D;
    for (int turn = 0; turn < 2; turn++) {
        int axis = mirror->is_3d ? 2 * turn : turn;
        int32_t centered = (int32_t)floorf(camera->target.raw[axis]) - part.size[axis] / 2;
        if (!mirror->loaded || abs(centered - part.origin[axis]) > SLACK_3D) {
            part.origin[axis] = floor_to(centered + step / 2, step);
        }
    }
    return part;
}

/* Centres the held part on the target once the view would leave it. In 3D, where the view has no
 * end, that is once the target leaves its middle half. */
talus_region holding_wanted(const Mirror *mirror, const Camera *camera) {
    if (mirror->is_endless) {
        return endless_part(mirror, camera);
    }
    talus_region part = mirror->held;
    const float seen[3] = {camera_extent(camera, 0), camera_extent(camera, 1), 0};
    for (int axis = 0; axis < 3; axis++) {
        int32_t size = mirror->held.size[axis];
        int32_t slack = mirror->is_3d ? size / 4 : (size - (int32_t)seen[axis]) / 2 - MARGIN_2D;
        int32_t last = mirror->world_size[axis] - size;
        int32_t centered = (int32_t)camera->target.raw[axis] - size / 2;
        int32_t origin = tl_clamp(centered, 0, last);
        if (abs(centered - part.origin[axis]) > slack) {
            part.origin[axis] = origin;
        }
    }
    return part;
}

talus_region holding_watched(const Mirror *mirror, const Camera *camera) {
    if (!mirror->is_endless || mirror->is_3d) {
        return mirror->held;
    }
    talus_region watched = watched_in_2d(camera);
    region_clip(&watched, &mirror->held);
    return watched;
}
