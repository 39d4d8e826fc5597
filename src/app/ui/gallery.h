/* Which picture is in which of the renderer's slots. The one seen longest ago gives way. */
#ifndef TALUS_APP_UI_GALLERY_H
#define TALUS_APP_UI_GALLERY_H

#include "render/renderer.h"

enum { NO_SLOT = -1 };

/* All zeros to begin with. */
typedef struct Gallery {
    uint64_t keys[IMAGE_SLOTS];
    uint64_t seen[IMAGE_SLOTS]; /* in which frame; 0 is free */
    uint64_t frame;
    bool has_changed; /* in this one */
} Gallery;

void gallery_begin_frame(Gallery *gallery);

/* NO_SLOT if it is not hung. */
int32_t gallery_find(Gallery *gallery, uint64_t key);

/* Whether any slot has been seen neither in this frame nor in the last. */
bool gallery_has_room(const Gallery *gallery);

/* Hangs a picture, in place of any of that key. NO_SLOT if there is no room. */
int32_t gallery_hang(Gallery *gallery, Renderer *renderer, uint64_t key, const uint8_t *rgba,
                     const int32_t size[2]);

#endif
