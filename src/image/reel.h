/* The frames of an animated GIF. They wait compressed in memory until the end, so that one palette
 * can suit them all. */
#ifndef TALUS_IMAGE_REEL_H
#define TALUS_IMAGE_REEL_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { REEL_MOST_FRAMES = 3000 };

/* Shaded pictures are dithered, or their smooth slopes would show as bands. */
typedef enum ReelKind { REEL_FLAT, REEL_SHADED } ReelKind;

typedef struct Reel Reel;

/* False in a build that has no GIF encoder. */
bool reel_can_be_encoded(void);

/* NULL for want of memory. */
Reel *reel_create(int32_t width, int32_t height, ReelKind kind);

/* Accepts NULL. */
void reel_destroy(Reel *reel);

/* `rgb` has three bytes a pixel, top row first, and is shown from `step`, at 240 steps a second.
 * False for want of memory or room. */
bool reel_add(Reel *reel, const uint8_t *rgb, uint64_t step);

/* The last frame, of at least one, stays for `last_steps`. False for want of memory, or if the
 * stream failed. */
bool reel_encode(const Reel *reel, uint64_t last_steps, FILE *stream);

#endif
