/* Moves matter under radial gravity. */
#include "gpu/shaders/common.glsl"
#include "gpu/shaders/site.glsl"
#include "rules/blocks/radial.h"

#define STIRS (1 << STIR_MATTER)

mask step_block(Terms terms, Site site) {
    return step_turned(terms, site, SHAPE);
}

#include "gpu/shaders/walk.glsl"
