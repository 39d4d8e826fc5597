#include "world/gravity.h"

#define LANES 1
#include "rules/gravity.h"

int tl_centre_offset(const Grid *grid, int axis, int32_t first, int side) {
    int32_t longest_side = tl_max(grid->size[X], tl_max(grid->size[Y], grid->size[Z]));
    int32_t half_cells = axis < grid->dimensions ? 2 * first + side - grid->size[axis] : 0;
    return longest_side < CENTRE_REACH ? half_cells
                                       : half_cells / (longest_side / CENTRE_REACH + 1);
}

Downward tl_downward(const talus_world *world, Point corner, int side) {
    const Grid *grid = &world->grid;
    int32_t mode = world->modes[TALUS_MODE_GRAVITY];
    Gravity gravity = even_gravity(mode == TALUS_GRAVITY_DOWN ? GRAVITY : 0);
    if (mode == TALUS_GRAVITY_RADIAL) {
        gravity = radial_gravity(vector_of(tl_centre_offset(grid, X, corner.at[X], side),
                                           tl_centre_offset(grid, Y, corner.at[Y], side),
                                           tl_centre_offset(grid, Z, corner.at[Z], side)));
    }
    return (Downward){{gravity.pull.x, gravity.pull.y, gravity.pull.z},
                      gravity.axis,
                      along(gravity.pull, gravity.axis) > 0 ? 1 : -1};
}
