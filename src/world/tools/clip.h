/* What a talus_clip is. Nothing in it depends on a world's tables or its clock. */
#ifndef TALUS_WORLD_TOOLS_CLIP_H
#define TALUS_WORLD_TOOLS_CLIP_H

#include "world/world.h"

#include <talus/edit.h>

/* What a clipped cell's `life` holds. The values are part of the stamp format. */
typedef enum LifeKind {
    LIFE_NONE,
    LIFE_FRAMES_LEFT, /* of a lifetime, or until it has outgrown its rules' ages */
    LIFE_STAGES_BURNT,
    LIFE_STRAIN,
} LifeKind;

/* A stamp stores these very bytes. */
typedef struct ClipCell {
    uint16_t material, origin; /* indexes into the clip's slugs */
    int32_t heat;
    int16_t temperature; /* for a pack in which that heat means something else */
    int16_t velocity[AXES];
    int16_t pressure;
    uint16_t life;
    uint8_t life_kind, variant, shade;
    int8_t mark; /* SINKING or UNTRIED, which must not be turned as speeds are; or 0 */
    uint8_t rgba[4], paint[4];
} ClipCell;

/* It has the world's own numbers for its material and origin, and no colours. */
ClipCell tl_cell_clipped(const talus_world *world, Cell cell);
Cell tl_cell_unclipped(const talus_world *world, const ClipCell *clipped, int material, int origin,
                       uint32_t dice);

/* In any pack of so many materials. Unclipping sees to the rest. */
bool tl_clipped_could_exist(int32_t material_count, const ClipCell *cell);

struct talus_clip {
    Allocator allocator;
    int32_t size[AXES];
    ClipCell *cells; /* x varies fastest, then y */
    char *names;     /* the slugs, end to end */
    size_t names_size;
    const char *slugs[TALUS_MAX_MATERIALS + 1]; /* the first is air, whatever it says */
    int32_t slug_count;
    Signs signs;
};

/* A clip of zeros with no slugs. It checks the size, whose sides must be positive. */
talus_clip *tl_clip_new(const Allocator *allocator, const int32_t size[AXES], size_t names_size,
                        talus_error *error);

/* There must be room, in `slugs` and in the bytes that tl_clip_new was asked for. */
void tl_clip_add_slug(talus_clip *clip, const char *slug);

static inline size_t tl_clip_volume(const talus_clip *clip) {
    return (size_t)clip->size[X] * (size_t)clip->size[Y] * (size_t)clip->size[Z];
}

static inline size_t tl_clip_index(const int32_t size[AXES], Point point) {
    int32_t index = (point.at[Z] * size[Y] + point.at[Y]) * size[X] + point.at[X];
    return (size_t)index;
}

#endif
