/* Making bodies of cells that are in the world. */
#include "bodies/plane/terrain.h"
#include "world/queries/looks.h"

/* What the value of an item of `cells` says is to become of it. */
enum { STAYS, RISES, CRUMBLES };

enum { CELLS_PER_CORNER = 16, SMALL_PIECE = 32 };

static Keyed *cell_of(const Bodies *bodies, size_t item) {
    return &bodies->cells.items[bodies->pieces.items[item].value];
}

talus_status tl_body_check_room(const Bodies *bodies, Box box, size_t cells, talus_error *error) {
    if (tl_bodies_room(bodies) == 0) {
        return tl_fail(error, TALUS_ERROR_LIMIT, "a world may have %d bodies", TALUS_MAX_BODIES);
    }
    if (tl_fits_body(box, cells)) {
        return TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_LIMIT,
                   "that would be a body of %zu cells in a box of %dx%dx%d; one may have %d, in a "
                   "box of %d cells with no side over %d",
                   cells, tl_box_side(box, X), tl_box_side(box, Y), tl_box_side(box, Z),
                   TALUS_MAX_BODY_CELLS, TALUS_MAX_BODY_BOX, TALUS_MAX_BODY_SIDE);
}

static void give_members(const talus_world *world, Body *body, size_t first, Raising raising) {
    const Bodies *bodies = tl_bodies_of(world);
    Point origin = tl_key_point(cell_of(bodies, first)->key);
    for (int32_t i = 0; i < body->count; i++) {
        body->members[i].place = tl_key_point(cell_of(bodies, first + (size_t)i)->key);
        tl_member_put(&body->members[i], tl_point_add(body->members[i].place, origin, -1));
    }
    body->bearing.motion.position = tl_middle_of(origin);
    body->bearing.stamp.origin = origin;
    tl_body_centre(body, world->grid.dimensions);
    body->plan.velocity = raising.velocity;
    body->plan.spin = raising.spin;
}

static bool is_terrain_at(const Grid *grid, Point place, int32_t x, int32_t y) {
    place = tl_point_add(place, (Point){{x, y, 0}}, 1);
    return tl_inside(grid, place) &&
           tl_sort_of(grid->tables, tl_matter_at(grid, place)) == TALUS_SORT_TERRAIN;
}

/* Whether a piece in 2D hangs together by corners, or is a ragged scrap. A burning thicket sheds
 * hundreds of such, whose outlines would cost more than all the rest of the frame. It touches no
 * other terrain. */
static bool is_flimsy(const talus_world *world, size_t first, size_t end, Box box) {
    const Grid *grid = &world->grid;
    size_t corners = 0;
    for (size_t item = first; item < end; item++) {
        Point place = tl_key_point(cell_of(tl_bodies_of(world), item)->key);
        for (int32_t x = -1; x <= 1 && !is_terrain_at(grid, place, 0, 1); x += 2) {
            corners += is_terrain_at(grid, place, x, 1) && !is_terrain_at(grid, place, x, 0);
        }
    }
    size_t cells = end - first;
    return corners * CELLS_PER_CORNER >= cells ||
           (cells < SMALL_PIECE && 4 * cells < 3 * tl_box_volume(box));
}

static talus_status plan_piece(talus_world *world, size_t first, size_t end, Raising raising,
                               talus_error *error) {
    Bodies *bodies = tl_bodies_of(world);
    Box box = NO_BOX;
    bool crumbles = raising.crumbles;
    for (size_t item = first; item < end; item++) {
        Point place = tl_key_point(cell_of(bodies, item)->key);
        tl_box_cover(&box, place);
        crumbles = crumbles && tl_can_crumble(&world->grid, place);
    }
    crumbles = crumbles && (tl_is_crumb(end - first) ||
                            (world->grid.dimensions == 2 && is_flimsy(world, first, end, box)));
    if (!crumbles &&
        tl_body_check_room(bodies, box, end - first, raising.is_strict ? error : NULL)) {
        return raising.is_strict ? TALUS_ERROR_LIMIT : TALUS_OK;
    }
    talus_status status = TALUS_OK;
    for (size_t item = first; item < end && status == TALUS_OK; item++) {
        Keyed *cell = cell_of(bodies, item);
        cell->value = crumbles ? CRUMBLES : RISES;
        status =
            tl_slot_load(&world->grid, tl_slot_at(&world->grid, tl_key_point(cell->key)), error);
    }
    if (crumbles || status != TALUS_OK) {
        return status;
    }
    Body *body = tl_body_conceive(world, end - first);
    if (!body) {
        return tl_fail_memory(error);
    }
    give_members(world, body, first, raising);
    return TALUS_OK;
}

/* An older body may have had any of the cells, or still have a member whose place one now is. */
static void take_from_others(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    Grid *grid = &world->grid;
    Box taken = NO_BOX;
    for (const Keyed *cell = bodies->cells.items; cell < bodies->cells.items + bodies->cells.count;
         cell++) {
        if (cell->value != STAYS) {
            tl_mark_cell(grid, tl_key_point(cell->key), 0);
            tl_box_cover(&taken, tl_key_point(cell->key));
        }
    }
    for (Body *body = bodies->items; body && body < bodies->items + bodies->count; body++) {
        for (int32_t i = tl_boxes_meet(body->heft.bounds, taken) ? body->count : 0; i-- > 0;) {
            Member *member = &body->members[i];
            if (tl_box_holds(taken, member->place) && !tl_is_kept(grid, member)) {
                member->place = NOWHERE;
                body->audited = 0;
            }
        }
    }
}

/* Its velocity was given for its centre of mass, which is known only now. */
static void set_going(talus_world *world, Body *body) {
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        tl_mark_cell(&world->grid, member->place,
                     tl_shade_of(tl_cell_at(&world->grid, member->place), member->place));
    }
    body->heft = tl_body_weigh(world, body);
    body->plan.centre = tl_body_point(body, body->heft.centre);
    body->bearing.motion = tl_planned_motion(body);
    tl_tiles_forget(tl_bodies_of(world), body->heft.bounds);
}

talus_status tl_bodies_plan_raising(talus_world *world, Raising raising, talus_error *error) {
    Bodies *bodies = tl_bodies_of(world);
    talus_status status = tl_find_pieces(world) ? TALUS_OK : tl_fail_memory(error);
    for (size_t first = 0, end = 0; first < bodies->pieces.count && status == TALUS_OK;
         first = end) {
        end = tl_piece_end(&bodies->pieces, first);
        status = plan_piece(world, first, end, raising, error);
    }
    if (status != TALUS_OK) {
        tl_bodies_abandon(world);
    }
    return status;
}

void tl_bodies_finish_raising(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    if (bodies->cells.count == 0) {
        return;
    }
    take_from_others(world);
    for (size_t i = 0; i < bodies->cells.count; i++) {
        if (bodies->cells.items[i].value == CRUMBLES) {
            tl_crumble(world, tl_key_point(bodies->cells.items[i].key));
        }
    }
    for (size_t i = 0; i < bodies->unborn; i++) {
        set_going(world, &bodies->items[bodies->count + i]);
    }
    tl_bodies_admit(bodies);
}

talus_status tl_bodies_raise(talus_world *world, Raising raising, talus_error *error) {
    talus_status status = tl_bodies_plan_raising(world, raising, error);
    if (status == TALUS_OK) {
        tl_bodies_finish_raising(world);
    }
    return status;
}
