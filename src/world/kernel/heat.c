/* Conducts heat over a job's blocks. */
#include "world/kernel/site.h"

#include "rules/blocks/heat.h"

RULE mask conduct_in_2d(const Terms *terms, Site site) {
    return conduct_block(terms, site, 2);
}

RULE mask conduct_in_3d(const Terms *terms, Site site) {
    return conduct_block(terms, site, 3);
}

KERNEL(heat) {
    const Pass *pass = context;
    const Planes planes = {1U << PLANE_MATTER | 1U << PLANE_HEAT | 1U << PLANE_HEAT_FINE, 0};
    if (pass->world->grid.dimensions == 3) {
        walk(pass, &pass->jobs[index], conduct_in_3d, ALONG_X | ALONG_Y | ALONG_Z, planes);
    } else {
        walk(pass, &pass->jobs[index], conduct_in_2d, ALONG_X | ALONG_Y, planes);
    }
}
