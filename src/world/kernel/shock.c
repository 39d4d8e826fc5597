/* Spreads pressure over a job's blocks. */
#include "world/kernel/site.h"

#include "rules/blocks/shock.h"

RULE mask shock_in_2d(const Terms *terms, Site site) {
    return shock_block(terms, site, 2);
}

RULE mask shock_in_3d(const Terms *terms, Site site) {
    return shock_block(terms, site, 3);
}

KERNEL(shock) {
    const Pass *pass = context;
    const Planes planes = {1U << PLANE_PRESSURE, 0};
    if (pass->world->grid.dimensions == 3) {
        walk(pass, &pass->jobs[index], shock_in_3d, ALONG_X | ALONG_Y | ALONG_Z, planes);
    } else {
        walk(pass, &pass->jobs[index], shock_in_2d, ALONG_X | ALONG_Y, planes);
    }
}
