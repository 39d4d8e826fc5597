#include "world/changes/make.h"

#include "world/changes/product.h"
#include "world/cuts.h"
#include "world/paint/coat.h"
#include "world/passes/wind.h"
#include "world/solid.h"

enum {
    SELF_HEATING = 3, /* a beat closes one part in so many of the gap to the flame's heat */
    MOST_STACKED = 4, /* blasts in one place add up, to so many times a lone cell's pressure */
};

/* The wind cannot blow in a node that holds static matter, so a fan sets the next one. */
static Point where_it_blows(const Grid *grid, const Change *change) {
    Point point = change->places[OTHER];
    for (int i = 1; i < NODE_SIDE; i++) {
        Point next = point;
        if (!tl_step_across(grid, &next, change->face)) {
            break;
        }
        point = next;
    }
    return point;
}

static bool pushes(const talus_world *world, const Change *change) {
    return change->rule != NO_RULE && world->tables->rules[change->rule].push;
}

/* Of the two cells that a change makes trade places, the first; the other is the next part. PARTS
 * if it moves none. */
static int first_moved(const talus_world *world, const Change *change) {
    if (change->rule == NO_RULE) {
        return PARTS;
    }
    const Rule *rule = &world->tables->rules[change->rule];
    bool moves_itself = rule->behaviour == DO_RISE || rule->behaviour == DO_WANDER;
    return moves_itself ? OWN : rule->behaviour == DO_PASS ? OTHER : PARTS;
}

static talus_status load_coats(talus_world *world, const Change *change, talus_error *error) {
    Grid *grid = &world->grid;
    int first = first_moved(world, change);
    talus_status status = TALUS_OK;
    for (int i = 0; i < 2 && first != PARTS && status == TALUS_OK; i++) {
        if (tl_paint_at(grid, change->places[first + i])) {
            Chunk *chunk = tl_slot_at(grid, change->places[first + 1 - i])->chunk;
            status = tl_coat_load(grid, chunk, error);
        }
    }
    return status;
}

talus_status tl_change_prepare(talus_world *world, const Change *change, talus_error *error) {
    Grid *grid = &world->grid;
    talus_status status = TALUS_OK;
    for (int part = OTHER; part < PARTS && status == TALUS_OK; part++) {
        if (change->takes_part[part]) {
            status = tl_slot_load(grid, tl_slot_at(grid, change->places[part]), error);
        }
    }
    if (status == TALUS_OK && pushes(world, change)) {
        status = tl_slot_load(grid, tl_slot_at(grid, where_it_blows(grid, change)), error);
    }
    return status == TALUS_OK && grid->coat_count ? load_coats(world, change, error) : status;
}

static void blow(talus_world *world, const Change *change, int32_t speed) {
    Grid *grid = &world->grid;
    Point end = where_it_blows(grid, change);
    for (Point point = change->places[OTHER]; !tl_same_point(point, end);) {
        tl_step_across(grid, &point, change->face);
        if (tl_is_static(world->tables->kinds[tl_material_at(grid, point)].traits)) {
            return;
        }
    }
    int16_t words[WIND_WORDS] = {0};
    words[change->face / 2] = (int16_t)tl_clamp(speed * WIND_PER_SPEED, -WIND_LIMIT, WIND_LIMIT);
    tl_wind_set(grid, end, words);
}

static void push(talus_world *world, const Change *change, Cell *cell) {
    int32_t speed = tl_face_direction(change->face) * world->tables->rules[change->rule].push;
    if (cell->material == TALUS_EMPTY) {
        if (tl_wind_changes(world)) {
            blow(world, change, speed);
        }
    } else if (world->tables->kinds[cell->material].ray_speed) {
        int32_t direction[AXES] = {0};
        direction[change->face / 2] = speed;
        tl_cell_aim(world->tables, cell, direction);
    } else {
        cell->velocity[change->face / 2] = (int16_t)speed;
    }
}

static void add_pressure(const talus_world *world, Cell *cell, int32_t pressure, int32_t most) {
    if (pressure && tl_pressure_changes(world)) {
        int32_t before = cell->pressure & ~PRESSURE_HELD;
        cell->pressure = (int16_t)tl_min(before + pressure, tl_clamp(most, before, PRESSURE_LIMIT));
    }
}

static void exchange_matter(Cell *a, Cell *b) {
    Cell was_a = *a;
    int16_t pressure_b = b->pressure;
    *a = *b;
    *b = was_a;
    a->pressure = was_a.pressure;
    b->pressure = pressure_b;
}

static void apply_effects(talus_world *world, const Change *change, Cell cells[PARTS]) {
    const Rule *rule = &world->tables->rules[change->rule];
    tl_warm(world->tables, &cells[OWN], rule->heat);
    if (change->takes_part[OTHER]) {
        tl_warm(world->tables, &cells[OTHER], rule->heat);
    }
    if (rule->push) {
        push(world, change, &cells[OTHER]);
    }
    int first = first_moved(world, change);
    if (first != PARTS) {
        exchange_matter(&cells[first], &cells[first + 1]);
        tl_leave_body(world->tables, &cells[first]);
        tl_leave_body(world->tables, &cells[first + 1]);
        tl_paint_swap(&world->grid, change->places[first], change->places[first + 1]);
    }
    bool is_static = tl_is_static(world->tables->kinds[cells[OWN].material].traits);
    add_pressure(world, &cells[is_static && change->takes_part[OTHER] ? OTHER : OWN],
                 rule->pressure, MOST_STACKED * rule->pressure);
}

static Cell after_burning(const talus_world *world, const Change *change, const Cell *old, int part,
                          const Fuel *fuel) {
    int row = change->become[part];
    Cell cell = tl_product(world, change->places[part], old, row);
    if (row == fuel->flame) {
        /* A flame that remembers its fuel is another row. */
        cell.heat = cell.material == row
                        ? fuel->flame_heat
                        : tl_heat_at(world->tables, cell.material, fuel->temperature);
    } else if (row == MATERIAL_SELF) {
        cell.heat += tl_max(0, fuel->heat - old->heat) / SELF_HEATING;
        cell.life = (uint16_t)(cell.life + change->amount);
    }
    return cell;
}

/* `kind` is that of the cell whose change this is. */
static Cell after(const talus_world *world, const Change *change, const Kind *kind, const Cell *old,
                  int part) {
    Point place = change->places[part];
    int row = change->become[part];
    Cell cell = *old;
    if (change->kind == CHANGE_BURN) {
        cell = after_burning(world, change, old, part, &kind->fuel);
    } else if (change->kind == CHANGE_EXPLODE) {
        cell = tl_hot_product(world, place, old, row, kind->charge.temperature);
        add_pressure(world, &cell, change->amount, MOST_STACKED * kind->charge.pressure);
    } else if (change->kind == CHANGE_VARY) {
        cell.material = (uint16_t)row;
    } else if (change->kind == CHANGE_LEARN || (change->kind == CHANGE_EXPIRE && !kind->lifetime)) {
        cell.life = (uint16_t)change->amount;
    } else {
        cell = tl_product(world, place, old, row);
    }
    if (change->kind == CHANGE_PHASE) {
        int64_t latent = kind->latent - world->tables->kinds[cell.material].latent;
        cell.heat = tl_heat_in_range(world->tables, cell.material, old->heat + latent);
    }
    return cell;
}

/* While changes are being made, the spare bit of the traits says that a cell has had its turn. */
static int16_t *traits_of(const Grid *grid, const Change *change, int part) {
    return tl_word(tl_cell_at(grid, change->places[part]), PLANE_TRAITS);
}

/* In a looped world two cells wide, two faces lead to one cell. */
static bool names_a_cell_twice(const Change *change) {
    return change->takes_part[OTHER] && change->takes_part[THIRD] &&
           tl_same_point(change->places[OTHER], change->places[THIRD]);
}

/* EVENT_KINDS for a change that a game would not care to hear of. */
static int event_kind_of(const Change *change, const Kind *kind) {
    int become = change->become[OWN];
    switch (change->kind) {
    case CHANGE_REPLACE:
        if (change->rule != NO_RULE || become == kind->debris) {
            return change->rule != NO_RULE ? TALUS_EVENT_REACTION : TALUS_EVENT_BREAK;
        }
        return become >= 0 && !kind->ray_speed ? TALUS_EVENT_PHASE : EVENT_KINDS;
    case CHANGE_PHASE:
        return TALUS_EVENT_PHASE;
    case CHANGE_BURN:
        return TALUS_EVENT_BURN;
    case CHANGE_EXPLODE:
        return TALUS_EVENT_EXPLOSION;
    default:
        return EVENT_KINDS;
    }
}

/* Before the cells are put in place. */
static void report(talus_world *world, const Change *change, const Cell cells[PARTS]) {
    const int32_t *at = change->places[OWN].at;
    int kind = event_kind_of(
        change, &world->tables->kinds[tl_material_at(&world->grid, change->places[OWN])]);
    talus_event event = {.kind = (talus_event_kind)kind, .cell = {at[X], at[Y], at[Z]}};
    for (int part = OWN; part <= OTHER; part++) {
        bool is_there = change->takes_part[part];
        event.was[part] =
            is_there ? tl_shown_at(&world->grid, change->places[part]) : TALUS_NO_MATERIAL;
        event.became[part] =
            is_there ? world->tables->kinds[cells[part].material].shown : TALUS_NO_MATERIAL;
    }
    if (kind != EVENT_KINDS) {
        tl_note_event(world, event);
    }
}

void tl_change_make(talus_world *world, Change *change) {
    Grid *grid = &world->grid;
    for (int part = OWN; part < PARTS; part++) {
        if ((change->takes_part[part] && *traits_of(grid, change, part) < 0) ||
            names_a_cell_twice(change)) {
            return;
        }
    }
    Cell cells[PARTS] = {tl_cell_load(tl_cell_at(grid, change->places[OWN]))};
    const Kind *kind = &world->tables->kinds[cells[OWN].material];
    for (int part = OWN; part < PARTS; part++) {
        if (change->takes_part[part]) {
            Cell old =
                part == OWN ? cells[OWN] : tl_cell_load(tl_cell_at(grid, change->places[part]));
            cells[part] = after(world, change, kind, &old, part);
        }
    }
    if (change->rule != NO_RULE) {
        apply_effects(world, change, cells);
    }
    if (world->events.are_wanted) {
        report(world, change, cells);
    }
    for (int part = OWN; part < PARTS; part++) {
        if (change->takes_part[part]) {
            tl_note_cut(world, change->places[part], cells[part].material);
            tl_put_cell(grid, change->places[part], &cells[part]);
            *traits_of(grid, change, part) |= INT16_MIN;
        }
    }
    change->made = true;
}

void tl_change_finish(talus_world *world, const Change *change) {
    for (int part = OWN; part < PARTS && change->made; part++) {
        if (change->takes_part[part]) {
            *traits_of(&world->grid, change, part) &= INT16_MAX;
        }
    }
}
