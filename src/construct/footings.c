#include "construct/footings.h"

#include "base/describe.h"

#include <stdlib.h>

enum {
    STILT_WIDTH = 2,
    STILT_SPACING = 10,
    NARROW_BASE = 8, /* one no wider than this goes down whole, as a trunk does */
};

Point site_point(const Construction *construction, const Site *site, Point point) {
    const uint32_t turns = (uint32_t)site->turns % 4;
    for (uint32_t turn = 0; construction->is_3d && turn < turns; turn++) {
        point = (Point){{point.at[Z], point.at[Y], -point.at[X]}};
    }
    point.at[X] = !construction->is_3d && turns % 2 ? -point.at[X] : point.at[X];
    return tl_point_add(point, tl_point_of(site->at), 1);
}

/* A column is of the base if its lowest matter is static, and no higher than the ground. */
static bool find_base(const Construction *construction, Point point, Column *column) {
    for (point.at[Y] = construction->box.low.at[Y]; point.at[Y] <= 0; point.at[Y]++) {
        const Piece piece = piece_at(construction, point);
        if (piece.material != TALUS_EMPTY) {
            const Footing *footing = &construction->footing;
            *column = (Column){point, 0, footing->kind == FOOTING_GIVEN ? footing->piece : piece};
            return construction->pack->materials[piece.material].movement == TALUS_STATIC;
        }
    }
    return false;
}

/* The gap under a place, or 0 if nothing near enough can bear weight. */
static int32_t sound_depth(const talus_world *world, Point point, bool *is_wet) {
    const talus_world_info info = describe_world(world);
    const bool has_floor =
        !info.is_streamed && talus_world_mode(world, TALUS_MODE_EDGES) == TALUS_EDGES_SOLID;
    for (int32_t depth = 0; depth <= CONSTRUCTION_MOST_FOOTING; depth++) {
        point = across_face(point, FACE_DOWN);
        talus_cell cell = {.struct_size = sizeof cell};
        if (talus_world_cell(world, point.at[X], point.at[Y], point.at[Z], &cell, NULL) !=
            TALUS_OK) {
            return has_floor && point.at[Y] < 0 ? depth : 0;
        }
        const talus_movement movement = describe_material(world, cell.material).movement;
        if (movement == TALUS_STATIC || movement == TALUS_POWDER) {
            return depth;
        }
        *is_wet |= movement == TALUS_LIQUID;
    }
    return 0;
}

/* Stilts stand at both ends of a side and in its middle, and evenly between. */
static bool is_on_stilt(Box base, Point point, int axis) {
    const int32_t side = tl_box_side(base, axis), at = point.at[axis] - base.low.at[axis];
    const int32_t span = side - STILT_WIDTH;
    const int32_t bays = 2 * tl_max(1, (span + STILT_SPACING) / (2 * STILT_SPACING));
    for (int32_t stilt = 0; stilt <= bays; stilt++) {
        const int32_t start = (stilt * span + bays / 2) / bays;
        if (at >= start && at < start + STILT_WIDTH) {
            return true;
        }
    }
    return side <= NARROW_BASE && at >= 0 && at < side;
}

/* Along one axis, where the base is about as broad as it gets. That leaves out a step or a chimney,
 * and takes a square from a circle, so that stilts at the corners have something to hold up. */
static bool find_bulk(const Column *columns, size_t count, int axis, Box *base) {
    const int32_t low = base->low.at[axis], side = tl_box_side(*base, axis);
    int32_t *breadths = calloc((size_t)side, sizeof *breadths), broadest = 0;
    if (!breadths) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        broadest = tl_max(broadest, ++breadths[columns[i].top.at[axis] - low]);
    }
    while (4 * breadths[base->low.at[axis] - low] < 3 * broadest) {
        base->low.at[axis]++;
    }
    while (4 * breadths[base->high.at[axis] - low] < 3 * broadest) {
        base->high.at[axis]--;
    }
    free(breadths);
    return true;
}

Column *plan_footings(const Construction *construction, const talus_world *world, const Site *site,
                      size_t *count) {
    Box plan = construction->box, base = NO_BOX;
    plan.high.at[Y] = plan.low.at[Y];
    Column *columns = allocate_for(plan, sizeof *columns);
    *count = 0;
    if (!columns || construction->footing.kind == FOOTING_NONE) {
        return columns;
    }
    size_t found = 0;
    FOR_EACH_POINT(point, plan) {
        if (find_base(construction, point, &columns[found])) {
            tl_box_cover(&base, point);
            found++;
        }
    }
    if (found > 0 &&
        !(find_bulk(columns, found, X, &base) && find_bulk(columns, found, Z, &base))) {
        free(columns);
        return NULL;
    }
    for (size_t i = 0; i < found; i++) {
        Column column = columns[i];
        bool is_wet = false;
        column.length = sound_depth(world, site_point(construction, site, column.top), &is_wet);
        if (column.length > 0 &&
            (!is_wet || (is_on_stilt(base, column.top, X) && is_on_stilt(base, column.top, Z)))) {
            columns[(*count)++] = column;
        }
    }
    return columns;
}
