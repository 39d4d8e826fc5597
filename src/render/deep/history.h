/* Temporal anti-aliasing. Each picture is traced a fraction of a pixel off the last, perhaps at a
 * lower resolution, and blended into a history of full size. */
#ifndef TALUS_RENDER_DEEP_HISTORY_H
#define TALUS_RENDER_DEEP_HISTORY_H

#include "render/shot.h"

/* All zeros to begin with. */
typedef struct History {
    Target pictures[2]; /* alpha is the weight of the samples in a pixel */
    int current;
    CameraPose lens; /* of the last picture */
    vec4s roll;      /* likewise */
} History;

/* How far this picture's rays lie from their pixels' centres. */
vec2s history_jitter(const Shot *shot);

/* `traced` has the light and the distances. */
const Target *history_add(History *history, Shot *shot, const Target *traced);
void history_destroy(History *history);

#endif
