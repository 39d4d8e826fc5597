/* A weight is a density squeezed into the eight bits that travel with a cell. */
#ifndef TALUS_MATERIALS_WEIGHTS_H
#define TALUS_MATERIALS_WEIGHTS_H

#include "materials/pack.h"

/* Gives each material a weight near the logarithm of its density. A denser material is always
 * heavier, however slightly, until a pack has more densities than there are weights: 63 for gases
 * and 192 for the rest. Past that, densities within 3% may tie. */
void tl_assign_weights(const Pack *pack, uint8_t *weights);

#endif
