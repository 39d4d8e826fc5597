/* Two cubes of noise that repeat, from which every pattern is made. shaders/common.glsl reads
 * them. */
#ifndef TALUS_RENDER_NOISE_H
#define TALUS_RENDER_NOISE_H

#include "render/gl/gl.h"

typedef struct Noise {
    Texture billows; /* a smooth field's gradient, and then its value */
    Texture plates;  /* of irregular plates: the distance to a border and to a centre; two dice */
} Noise;

void noise_upload(Noise *noise, Gl *gl);
void noise_destroy(Noise *noise);

#endif
