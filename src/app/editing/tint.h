/* A colour as a picker holds it, so that a grey or a black does not forget its hue. */
#ifndef TALUS_APP_EDITING_TINT_H
#define TALUS_APP_EDITING_TINT_H

#include "render/draw_list.h"

/* Each from 0 to 1. */
typedef struct Tint {
    float hue, saturation, value;
    float cover;
} Tint;

Color tint_color(Tint tint);

/* Takes RRGGBB, with or without a #, and keeps the cover. False, with no change, for anything else.
 */
bool tint_read(Tint *tint, const char *text);

#endif
