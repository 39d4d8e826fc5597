/* The sky and its light at a time of day. The sun rises over -x at 6 and sets over +x at 18, and a
 * full moon stands opposite. */
#ifndef TALUS_RENDER_DEEP_DAYLIGHT_H
#define TALUS_RENDER_DEEP_DAYLIGHT_H

#include "render/gl/gl.h"
#include "render/settings.h"

typedef struct Daylight {
    float hour;
    vec3s sun;       /* the way to it */
    vec3s key;       /* the way to the sun or the moon, whichever is up */
    vec3s key_light; /* what a white surface facing that gives off */
    vec3s zenith, horizon;
    vec3s halo; /* added to the sky round the sun */
} Daylight;

/* The hour at a time on the world's clock. It moves in small steps, between which the shadows of a
 * resting world need not be traced again. */
float daylight_hour(const RenderSettings *settings, double seconds);

Daylight daylight_at(float hour);

/* Sets what shaders/deep/sky.glsl declares. */
void daylight_bind(const Daylight *daylight, Gl *gl);

#endif
