/* From light to a picture for a screen: bloom, exposure and a tone curve. */
#ifndef TALUS_RENDER_SCREEN_POST_H
#define TALUS_RENDER_SCREEN_POST_H

#include "render/shot.h"

enum { MOST_BLOOM_LEVELS = 6 };

/* All zeros to begin with. */
typedef struct Post {
    Target halves[MOST_BLOOM_LEVELS]; /* each half as wide as the one before */
    Target meters[2];                 /* of one pixel: this picture's and the last's */
    int meter;
    Target developed; /* sRGB */
} Post;

/* The exposure moves as it does in `seconds`, or all the way if it `hastens`. */
void post_develop(Post *post, Shot *shot, const Texture *light, float seconds, bool hastens);
void post_destroy(Post *post);

/* Whether the exposure lags behind the light. */
bool post_lags(const Shot *shot);

/* A pixel whose red is what the last picture's light was multiplied by; NULL if that is 1. */
const Texture *post_exposure(const Post *post, const Shot *shot);

/* Whether it has caught up. This waits for the GPU, so ask only of a picture that is still. */
bool post_has_arrived(const Post *post);

#endif
