/* A copy of a world's colours, shrunk by a whole factor if the world is too large to draw. It is
 * kept fresh by reading only the regions that changed. */
#ifndef TALUS_PICTURE_VOLUME_H
#define TALUS_PICTURE_VOLUME_H

#include <stdbool.h>
#include <talus/talus.h>

/* sRGB and straight alpha. */
typedef struct Voxel {
    uint8_t rgb[3];
    uint8_t alpha;
} Voxel;

typedef struct Volume {
    int32_t size[3];
    int32_t shrink;    /* cells along each side of a voxel */
    uint64_t revision; /* of the world, when it was last read */
    bool has_grains;   /* or their boxes, which are drawn over the cells */
    Voxel *voxels;     /* x fastest, then y, then z */
} Volume;

/* False for want of memory. */
bool volume_create(Volume *volume, const talus_world *world, int32_t longest_side);

void volume_destroy(Volume *volume);

/* Sets `changed` to whether anything was read. */
talus_status volume_refresh(Volume *volume, const talus_world *world, bool *changed,
                            talus_error *error);

static inline bool volume_holds(const Volume *volume, int32_t x, int32_t y, int32_t z) {
    return (uint32_t)x < (uint32_t)volume->size[0] && (uint32_t)y < (uint32_t)volume->size[1] &&
           (uint32_t)z < (uint32_t)volume->size[2];
}

static inline size_t volume_index(const Volume *volume, int32_t x, int32_t y, int32_t z) {
    return ((size_t)z * (size_t)volume->size[1] + (size_t)y) * (size_t)volume->size[0] + (size_t)x;
}

static inline size_t volume_count(const Volume *volume) {
    return volume_index(volume, 0, 0, volume->size[2]);
}

#endif
