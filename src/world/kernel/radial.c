/* Runs the motion rules under radial gravity. One function serves all three planes, unspecialised,
 * because few worlds use it. */
#include "world/kernel/site.h"

#include "rules/blocks/radial.h"

static mask step_any_plane(const Terms *terms, Site site) {
    return step_turned(terms, site, terms->shape);
}

KERNEL(radial) {
    const Pass *pass = context;
    walk(pass, &pass->jobs[index], step_any_plane, pass->terms.shape, (Planes){0});
}
