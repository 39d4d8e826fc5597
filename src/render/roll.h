/* The rolling horizon. Beyond a line across the view, a place is seen lower than it is, by the
 * square of how far beyond it lies, as if the land were wrapped round a log. Seen from the flat
 * world, it is the eye's rays that curve upwards. The curve is made of level stretches of equal
 * length, each a cell steeper than the last, so a ray is straight along each.
 * shaders/common.glsl has the same sums. */
#ifndef TALUS_RENDER_ROLL_H
#define TALUS_RENDER_ROLL_H

#include <cglm/struct.h>

/* All zeros is a flat world. */
typedef struct Roll {
    vec3s ahead;  /* level, and of length 1 */
    float start;  /* cells ahead of the eye, where it begins */
    float chords; /* in a cell: one over the root of the log's radius */
    float dip;    /* the slope from the eye down to the crest of land at the target's height */
} Roll;

/* Cells by which a place sinks, given from the eye. */
static inline float roll_sinking(const Roll *roll, vec3s offset) {
    const float chords = fmaxf(glms_vec3_dot(offset, roll->ahead) - roll->start, 0) * roll->chords;
    const float whole = floorf(chords);
    return whole * whole / 2 + (whole + 0.5f) * (chords - whole);
}

/* From the eye to where that place seems to be. */
static inline vec3s roll_seen(const Roll *roll, vec3s offset) {
    offset.y -= roll_sinking(roll, offset);
    return offset;
}

#endif
