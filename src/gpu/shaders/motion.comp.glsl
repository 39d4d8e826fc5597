/* Moves matter, with gravity down or off. */
#include "gpu/shaders/common.glsl"
#include "gpu/shaders/site.glsl"
#include "rules/blocks/motion.h"

#define STIRS (1 << STIR_MATTER)

mask step_block(Terms terms, Site site) {
    if (SHAPE == ALONG_Y) {
        return step_column(terms, site);
    }
    return step_quad(terms, site, SHAPE & ~ALONG_Y, DIMENSIONS);
}

#include "gpu/shaders/walk.glsl"
