/* A ray goes from cell to cell through their faces. */
#include "base/sized.h"
#include "world/queries/sorts.h"

#include <math.h>

static const double FURTHEST = 1e9; /* cells from the origin */

typedef struct Walk {
    double from[AXES], way[AXES];
    Point cell;
    double share, last_share; /* of the way: where it entered the cell, and where it ends */
    int axis;                 /* along which it entered, or -1 */
} Walk;

/* Moves on to where the ray meets a box. False if it never does. */
static bool enter(Walk *walk, Box box, int dimensions) {
    for (int axis = 0; axis < dimensions; axis++) {
        double way = walk->way[axis];
        double low = box.low.at[axis] - walk->from[axis];
        double high = box.high.at[axis] + 1 - walk->from[axis];
        if (way == 0) {
            walk->last_share = low <= 0 && high > 0 ? walk->last_share : -1;
            continue;
        }
        double in = (way > 0 ? low : high) / way;
        walk->axis = in > walk->share ? axis : walk->axis;
        walk->share = fmax(walk->share, in);
        walk->last_share = fmin(walk->last_share, (way > 0 ? high : low) / way);
    }
    for (int axis = 0; axis < dimensions && walk->share <= walk->last_share; axis++) {
        double at = floor(walk->from[axis] + walk->share * walk->way[axis]);
        walk->cell.at[axis] = (int32_t)fmax(box.low.at[axis], fmin(at, box.high.at[axis]));
    }
    return walk->share <= walk->last_share;
}

static bool go_on(Walk *walk, Box box, int dimensions) {
    walk->share = INFINITY;
    for (int axis = 0; axis < dimensions; axis++) {
        double way = walk->way[axis];
        double share =
            way != 0 ? (walk->cell.at[axis] + (way > 0) - walk->from[axis]) / way : INFINITY;
        walk->axis = share < walk->share ? axis : walk->axis;
        walk->share = fmin(walk->share, share);
    }
    if (walk->share > walk->last_share) {
        return false;
    }
    walk->cell.at[walk->axis] += walk->way[walk->axis] > 0 ? 1 : -1;
    return tl_box_holds(box, walk->cell);
}

static talus_hit trace(const talus_world *world, const Tract *tract, const talus_ray *ray,
                       Walk walk) {
    const Grid *grid = &world->grid;
    for (bool goes = enter(&walk, tract->cells, grid->dimensions); goes;
         goes = go_on(&walk, tract->cells, grid->dimensions)) {
        Point point = tl_point_add(walk.cell, tract->offset, -1);
        talus_hit hit = {.sort = tl_sort_at(grid, point) & ray->sorts};
        hit.body = hit.sort == TALUS_SORT_BODY ? tl_owner_at(world, point) : 0;
        if (!hit.sort || (hit.body && hit.body == ray->spared_body)) {
            continue;
        }
        hit.share = walk.share;
        hit.material = tl_shown_at(grid, point);
        for (int axis = 0; axis < AXES; axis++) {
            hit.cell[axis] = walk.cell.at[axis];
            hit.normal[axis] = axis != walk.axis ? 0 : walk.way[axis] > 0 ? -1 : 1;
            hit.position[axis] = walk.from[axis] + walk.share * walk.way[axis];
        }
        return hit;
    }
    return (talus_hit){0};
}

talus_status talus_world_cast(const talus_world *world, const talus_ray *ray, talus_hit *hit,
                              talus_error *error) {
    talus_ray whole;
    if (!world) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no world to cast a ray in");
    }
    talus_status status = tl_sized_read(ray, &whole, sizeof whole, "talus_ray", error);
    status = status == TALUS_OK ? tl_sorts_read(&whole.sorts, error) : status;
    if (status != TALUS_OK) {
        return status;
    }
    Walk walk = {.last_share = 1, .axis = -1};
    for (int axis = 0; axis < world->grid.dimensions; axis++) {
        if (!(fabs(whole.from[axis]) <= FURTHEST && fabs(whole.to[axis]) <= FURTHEST)) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT,
                           "the ray runs from %g to %g along %c; both must be within %g of 0",
                           whole.from[axis], whole.to[axis], "xyz"[axis], FURTHEST);
        }
        walk.from[axis] = whole.from[axis];
        walk.way[axis] = whole.to[axis] - whole.from[axis];
    }
    talus_hit found = {0};
    for (int tract = 0; tract < world->grid.tract_count; tract++) {
        talus_hit first = trace(world, &world->grid.tracts[tract], &whole, walk);
        found = first.sort && (!found.sort || first.share < found.share) ? first : found;
    }
    return tl_sized_write(&found, sizeof found, hit, "talus_hit", error);
}
