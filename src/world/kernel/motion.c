/* Runs the motion rules over a job's blocks, with gravity down or off. */
#include "world/kernel/site.h"

#include "rules/blocks/motion.h"

RULE mask step_xy_in_2d(const Terms *terms, Site site) {
    return step_quad(terms, site, ALONG_X, 2);
}

RULE mask step_xy_in_3d(const Terms *terms, Site site) {
    return step_quad(terms, site, ALONG_X, 3);
}

RULE mask step_zy(const Terms *terms, Site site) {
    return step_quad(terms, site, ALONG_Z, 3);
}

KERNEL(motion) {
    const Pass *pass = context;
    Job *job = &pass->jobs[index];
    const Planes planes = {1U << PLANE_TRAITS | 1U << PLANE_RISE | 1U << PLANE_DRIFT,
                           1U << PLANE_MATTER | 1U << PLANE_HEAT | 1U << PLANE_HEAT_FINE |
                               1U << PLANE_LIFE};
    if (pass->terms.shape == ALONG_Y) {
        walk(pass, job, step_column, ALONG_Y, planes);
    } else if (pass->terms.shape & ALONG_Z) {
        walk(pass, job, step_zy, ALONG_Z | ALONG_Y, planes);
    } else if (pass->world->grid.dimensions == 3) {
        walk(pass, job, step_xy_in_3d, ALONG_X | ALONG_Y, planes);
    } else {
        walk(pass, job, step_xy_in_2d, ALONG_X | ALONG_Y, planes);
    }
}
