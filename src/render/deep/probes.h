/* A lattice of probes, each of which knows how much of the sky it sees and what other light comes
 * to it. Each picture they cast a few more rays, and blend those into what they knew. The lattice's
 * levels lie side by side in flat textures. */
#ifndef TALUS_RENDER_DEEP_PROBES_H
#define TALUS_RENDER_DEEP_PROBES_H

#include "render/shot.h"

/* All zeros to begin with. */
typedef struct Probes {
    Target atlases[2];
    int current;
    int32_t counts[3];
    int32_t columns; /* of levels in an atlas */
    float spacing;   /* cells */
    float rounds;    /* of rays that their knowledge stands for */
} Probes;

/* Makes current the program that casts the rays, which also needs the fields, the daylight, the
 * shadows and the lamps. A large world has its probes farther apart than `spacing`. */
void probes_begin(Probes *probes, Shot *shot, int32_t spacing);
void probes_finish(Probes *probes, const Gl *gl);
void probes_destroy(Probes *probes);

/* Sets what shaders/deep/probes.glsl declares. */
void probes_bind(const Probes *probes, Gl *gl);

#endif
