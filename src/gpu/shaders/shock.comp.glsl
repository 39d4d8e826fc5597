/* Spreads pressure, and throws matter. */
#include "gpu/shaders/common.glsl"
#include "gpu/shaders/site.glsl"
#include "rules/blocks/shock.h"

#define STIRS (1 << STIR_MATTER | 1 << STIR_PRESSURE)

mask step_block(Terms terms, Site site) {
    return shock_block(terms, site, DIMENSIONS);
}

#include "gpu/shaders/walk.glsl"
