/* Which part of a world a mirror holds: all of it if that fits a texture, and else what is round
 * the camera's target. The part moves seldom and by much, since each move means reading. */
#ifndef TALUS_RENDER_MIRROR_HOLDING_H
#define TALUS_RENDER_MIRROR_HOLDING_H

#include "render/mirror/mirror.h"

/* Sets the size of `held`, which then never changes. */
void holding_choose_size(Mirror *mirror);

/* Where the next update will put `held`. */
talus_region holding_wanted(const Mirror *mirror, const Camera *camera);

/* The part of `held` that is worth reading now. */
talus_region holding_watched(const Mirror *mirror, const Camera *camera);

#endif
