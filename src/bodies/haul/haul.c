#include "bodies/haul/haul.h"

#include "bodies/haul/cargo.h"

#include <string.h>

talus_status tl_haul_reserve(talus_world *world, talus_error *error) {
    Bodies *bodies = tl_bodies_of(world);
    Grid *grid = &world->grid;
    size_t members = 0;
    size_t widest = 0;
    size_t bare = 0;
    for (size_t index = 0; index < bodies->count; index++) {
        const Body *body = &bodies->items[index];
        if (!body->plan.is_active) {
            continue;
        }
        Box window = tl_box_inside(grid, tl_box_grown(body->plan.sweep, WINDOW_MARGIN));
        for (Slot *slot = NULL; (slot = tl_next_slot(grid, window, slot));) {
            talus_status status = tl_slot_load(grid, slot, error);
            if (status != TALUS_OK) {
                return status;
            }
            bare += !tl_coat_of(slot);
        }
        for (Slot *slot = NULL;
             grid->coat_count && (slot = tl_next_slot(grid, body->heft.bounds, slot));) {
            bare += !tl_coat_of(slot);
        }
        members += (size_t)body->count;
        widest = tl_box_volume(window) > widest ? tl_box_volume(window) : widest;
    }
    const Allocator *allocator = &world->allocator;
    bodies->haulage =
        bodies->haulage ? bodies->haulage : tl_allocate(allocator, 1, sizeof(Haulage));
    Haulage *haulage = bodies->haulage;
    if (!haulage ||
        !tl_reserve(allocator, &haulage->loads, &haulage->load_capacity, bodies->count,
                    sizeof(Load)) ||
        !tl_reserve(allocator, &haulage->cargo, &haulage->cargo_capacity, 3 * members,
                    sizeof(Cargo)) ||
        !tl_reserve(allocator, &haulage->words, &haulage->word_capacity, 3 * widest,
                    sizeof(uint32_t))) {
        return tl_fail_memory(error);
    }
    size_t most = grid->resident_count - grid->coat_count;
    return tl_paint_may_move(grid, bare < most ? bare : most, error);
}

static void pick_up(const Grid *grid, CellAt at, Point place, Cargo *cargo) {
    for (int plane = 0; plane < PLANES; plane++) {
        cargo->words[plane] = *tl_word(at, plane);
    }
    cargo->paint = tl_paint_at(grid, place);
    cargo->from = place;
    cargo->is_waiting = true;
}

/* Every place that a haul changes is put down on, so only this stirs. */
void tl_put_down(Grid *grid, Load *load, Cargo *cargo, Point place) {
    CellAt at = tl_cell_at(grid, place);
    int matter = (uint16_t)*tl_word(at, PLANE_MATTER);
    if (matter != VACANCY) {
        pick_up(grid, at, place, &load->evicted[load->evicted_count++]);
        load->has_heavy |= matter != TALUS_EMPTY && tl_is_heavy(grid->tables, matter);
    }
    if (cargo->words[PLANE_PRESSURE] | *tl_word(at, PLANE_PRESSURE)) {
        tl_stir_cell(grid, place, CAUSE_PRESSURE);
    }
    for (int plane = 0; plane < PLANES; plane++) {
        *tl_word(at, plane) = cargo->words[plane];
    }
    if (grid->coat_count) {
        tl_paint_put(grid, place, cargo->paint);
    }
    cargo->is_waiting = false;
    tl_stir_cell(grid, place, CAUSE_MATTER);
}

/* One whose stamp stays as it is moves only if a stray can go home. */
static bool must_move(const Grid *grid, const Body *body) {
    if (memcmp(&body->plan.stamp, &body->bearing.stamp, sizeof(Stamp)) != 0) {
        return true;
    }
    Shears shears = tl_shears_of(body->plan.stamp);
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        Point home = tl_sheared(&shears, tl_member_at(member));
        if (!tl_same_point(home, member->place) && tl_inside(grid, home) &&
            tl_gives_way(grid->tables, tl_matter_at(grid, home))) {
            return true;
        }
    }
    return false;
}

static void lift(const Grid *grid, const Load *load) {
    for (int32_t i = 0; i < load->body->count; i++) {
        Point place = load->body->members[i].place;
        CellAt at = tl_cell_at(grid, place);
        pick_up(grid, at, place, &load->own[i]);
        *tl_word(at, PLANE_MATTER) = VACANCY;
    }
}

/* A member that passes a void edge is gone. */
static void set_down(talus_world *world, Load *load) {
    Grid *grid = &world->grid;
    Body *body = load->body;
    Shears shears = tl_shears_of(body->plan.stamp);
    body->bearing.stamp = body->plan.stamp;
    for (int32_t i = 0; i < body->count; i++) {
        Member *member = &body->members[i];
        member->place = tl_sheared(&shears, tl_member_at(member));
        bool is_inside = tl_inside(grid, member->place);
        if (is_inside && tl_gives_way(grid->tables, tl_matter_of(grid, member->place))) {
            tl_put_down(grid, load, &load->own[i], member->place);
        } else if (!is_inside && tl_outside(world) == TALUS_EMPTY) {
            member->place = NOWHERE;
            load->own[i].is_waiting = false;
        } else {
            load->has_strays = true;
        }
    }
}

/* A walk through the places that some loads were lifted from. */
typedef struct Vacancies {
    const Load *load, *end;
    int32_t member;
} Vacancies;

static bool next_vacancy(const Grid *grid, Vacancies *vacancies, Point *place) {
    for (; vacancies->load < vacancies->end; vacancies->load++, vacancies->member = 0) {
        while (vacancies->member < vacancies->load->body->count) {
            *place = vacancies->load->own[vacancies->member++].from;
            if (tl_matter_of(grid, *place) == VACANCY) {
                return true;
            }
        }
    }
    return false;
}

/* There are at least as many vacancies as cells that wait, so all find one in the second round. */
static void house_strays(Grid *grid, Load *load, Vacancies *vacancies) {
    for (int32_t i = 0; load->has_strays && i < load->body->count; i++) {
        Point *place = &load->body->members[i].place;
        if (load->own[i].is_waiting) {
            *place = load->own[i].from;
            if (tl_matter_of(grid, *place) == VACANCY || next_vacancy(grid, vacancies, place)) {
                tl_put_down(grid, load, &load->own[i], *place);
            }
        }
    }
}

static void house_evicted(Grid *grid, Load *load, Vacancies *vacancies) {
    Point place;
    for (Cargo *cargo = load->evicted; cargo < load->evicted + load->evicted_count; cargo++) {
        if (cargo->is_waiting && next_vacancy(grid, vacancies, &place)) {
            tl_put_down(grid, load, cargo, place);
        }
    }
}

/* Each load has its own vacancies first, and then anyone's. */
static void house_all(Grid *grid, Load *loads, size_t count,
                      void (*house)(Grid *, Load *, Vacancies *)) {
    for (Load *load = loads; load < loads + count; load++) {
        house(grid, load, &(Vacancies){load, load + 1, 0});
    }
    Vacancies all = {loads, loads + count, 0};
    for (Load *load = loads; load < loads + count; load++) {
        house(grid, load, &all);
    }
}

static void find_bounds(const Grid *grid, Body *body) {
    body->audited = 0;
    body->heft.bounds = NO_BOX;
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        if (tl_inside(grid, member->place)) {
            tl_box_cover(&body->heft.bounds, member->place);
        }
    }
}

void tl_haul(talus_world *world, const Keyed *items, size_t count) {
    Bodies *bodies = tl_bodies_of(world);
    Grid *grid = &world->grid;
    Load *loads = bodies->haulage->loads;
    Cargo *cargo = bodies->haulage->cargo;
    size_t moving = 0;
    for (size_t item = 0; item < count; item++) {
        Body *body = &bodies->items[items[item].value];
        if (must_move(grid, body)) {
            loads[moving++] = (Load){body, cargo, .evicted = cargo + body->count};
            cargo += 3 * (size_t)body->count;
        }
    }
    for (size_t i = 0; i < moving; i++) {
        lift(grid, &loads[i]);
    }
    for (size_t i = 0; i < moving; i++) {
        set_down(world, &loads[i]);
    }
    for (size_t i = 0; i < moving; i++) {
        if (loads[i].has_strays) {
            tl_place_strays(world, &loads[i]);
        }
    }
    house_all(grid, loads, moving, house_strays);
    for (size_t i = 0; i < moving; i++) {
        if (loads[i].has_heavy) {
            tl_make_way(world, &loads[i]);
        }
    }
    house_all(grid, loads, moving, house_evicted);
    /* Air takes the place of what has left the world. */
    Cell air = tl_cell_new(grid->tables, TALUS_EMPTY, 0, 0);
    Vacancies all = {loads, loads + moving, 0};
    for (Point place; tl_outside(world) == TALUS_EMPTY && next_vacancy(grid, &all, &place);) {
        tl_put_cell(grid, place, &air);
    }
    for (size_t i = 0; i < moving; i++) {
        find_bounds(grid, loads[i].body);
    }
}

void tl_haulage_destroy(const Allocator *allocator, Haulage *haulage) {
    if (haulage) {
        tl_release(allocator, haulage->loads);
        tl_release(allocator, haulage->cargo);
        tl_release(allocator, haulage->words);
        tl_release(allocator, haulage);
    }
}
