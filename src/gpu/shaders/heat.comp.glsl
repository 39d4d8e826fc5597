/* Conducts heat. */
#include "gpu/shaders/common.glsl"
#include "gpu/shaders/site.glsl"
#include "rules/blocks/heat.h"

#define STIRS (1 << STIR_HEAT)

mask step_block(Terms terms, Site site) {
    return conduct_block(terms, site, DIMENSIONS);
}

#include "gpu/shaders/walk.glsl"
