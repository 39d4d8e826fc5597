/* Making a clip, and turning it. */
#include "world/tools/clip.h"

#include <string.h>

talus_clip *tl_clip_new(const Allocator *allocator, const int32_t size[AXES], size_t names_size,
                        talus_error *error) {
    if ((double)size[X] * size[Y] * size[Z] > TALUS_MAX_CLIP_CELLS) {
        tl_fail(error, TALUS_ERROR_LIMIT,
                "%d by %d by %d cells are too many for a clip, which holds 4,194,304; select less",
                size[X], size[Y], size[Z]);
        return NULL;
    }
    talus_clip *clip = tl_allocate(allocator, 1, sizeof *clip);
    if (clip) {
        clip->allocator = *allocator;
        memcpy(clip->size, size, sizeof clip->size);
        clip->cells = tl_allocate(allocator, tl_clip_volume(clip), sizeof(ClipCell));
        clip->names = tl_allocate(allocator, names_size, 1);
    }
    if (!clip || !clip->cells || !clip->names) {
        talus_clip_destroy(clip);
        tl_fail_memory(error);
        return NULL;
    }
    return clip;
}

void tl_clip_add_slug(talus_clip *clip, const char *slug) {
    size_t size = strlen(slug) + 1;
    clip->slugs[clip->slug_count++] = memcpy(clip->names + clip->names_size, slug, size);
    clip->names_size += size;
}

void talus_clip_destroy(talus_clip *clip) {
    if (clip) {
        Allocator allocator = clip->allocator;
        tl_release(&allocator, clip->cells);
        tl_release(&allocator, clip->names);
        tl_release(&allocator, clip->signs.items);
        tl_release(&allocator, clip);
    }
}

/* Each new axis runs along an old one, forwards or backwards. */
typedef struct Orientation {
    int source[AXES];
    bool reversed[AXES];
} Orientation;

static Point point_at(const int32_t size[AXES], size_t index) {
    int32_t row = (int32_t)index / size[X];
    return (Point){{(int32_t)index % size[X], row % size[Y], row / size[Y]}};
}

static Point reoriented(Orientation orientation, const int32_t size[AXES],
                        const int32_t old[AXES]) {
    Point point;
    for (int axis = 0; axis < AXES; axis++) {
        int32_t place = old[orientation.source[axis]];
        point.at[axis] = orientation.reversed[axis] ? size[axis] - 1 - place : place;
    }
    return point;
}

static talus_status reorient(talus_clip *clip, Orientation orientation, talus_error *error) {
    ClipCell *cells = tl_allocate(&clip->allocator, tl_clip_volume(clip), sizeof *cells);
    if (!cells) {
        return tl_fail_memory(error);
    }
    int32_t size[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        size[axis] = clip->size[orientation.source[axis]];
    }
    for (size_t index = 0; index < tl_clip_volume(clip); index++) {
        Point old = point_at(clip->size, index);
        ClipCell cell = clip->cells[index];
        for (int axis = 0; axis < AXES; axis++) {
            int32_t speed = clip->cells[index].velocity[orientation.source[axis]];
            cell.velocity[axis] = (int16_t)(orientation.reversed[axis] ? -speed : speed);
        }
        cells[tl_clip_index(size, reoriented(orientation, size, old.at))] = cell;
    }
    for (size_t i = 0; i < clip->signs.count; i++) {
        Point point = reoriented(orientation, size, clip->signs.items[i].at);
        memcpy(clip->signs.items[i].at, point.at, sizeof point.at);
    }
    tl_release(&clip->allocator, clip->cells);
    clip->cells = cells;
    memcpy(clip->size, size, sizeof size);
    return TALUS_OK;
}

static talus_status refuse_axis(talus_error *error) {
    return tl_fail(error, TALUS_ERROR_ARGUMENT, "this needs a clip, and an axis of 0, 1 or 2");
}

talus_status talus_clip_turn(talus_clip *clip, int32_t axis, int32_t quarter_turns,
                             talus_error *error) {
    if (!clip || axis < 0 || axis >= AXES) {
        return refuse_axis(error);
    }
    int first = (axis + 1) % AXES;
    int second = (axis + 2) % AXES;
    Orientation orientation = {.source = {X, Y, Z}};
    for (uint32_t turn = 0; turn < (uint32_t)quarter_turns % 4; turn++) {
        Orientation before = orientation;
        orientation.source[second] = before.source[first];
        orientation.reversed[second] = before.reversed[first];
        orientation.source[first] = before.source[second];
        orientation.reversed[first] = !before.reversed[second];
    }
    return reorient(clip, orientation, error);
}

talus_status talus_clip_mirror(talus_clip *clip, int32_t axis, talus_error *error) {
    if (!clip || axis < 0 || axis >= AXES) {
        return refuse_axis(error);
    }
    Orientation orientation = {.source = {X, Y, Z}};
    orientation.reversed[axis] = true;
    return reorient(clip, orientation, error);
}
