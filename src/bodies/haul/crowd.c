/* Making room round a body that has just been put down.
 *
 * Liquid or powder in its way must not turn up inside a boat, or beyond a wall. So it flows along
 * the body's *skin*, through its like, to vacancies or gas: a liquid to the lowest, and a powder to
 * the nearest. */
#include "bodies/haul/cargo.h"
#include "world/gravity.h"

#include <string.h>

/* A mark of the window. Above these is 1 more than the index of a heavy cell evicted from there. */
enum { OWN_CELL = 1, SKIN = 2, SEEN = 4, EVICTED_SHIFT = 3 };

enum { STRAY_REACH = 4 }; /* cells */

static const double LEAST_SPLASH = 60; /* cells/s */

static uint32_t index_of(const Window *window, Point point) {
    Point within = tl_point_add(point, window->box.low, -1);
    return (uint32_t)((within.at[Z] * tl_box_side(window->box, Y) + within.at[Y]) *
                          tl_box_side(window->box, X) +
                      within.at[X]);
}

static Point point_of(const Window *window, uint32_t index) {
    int32_t width = tl_box_side(window->box, X);
    int32_t height = tl_box_side(window->box, Y);
    int32_t row = (int32_t)index / width;
    return tl_point_add(window->box.low,
                        (Point){{(int32_t)index % width, row % height, row / height}}, 1);
}

/* NULL outside the window. */
static uint32_t *mark_at(const Window *window, Point point) {
    return tl_box_holds(window->box, point) ? &window->marks[index_of(window, point)] : NULL;
}

static Window open_window(const talus_world *world, const Load *load) {
    const Body *body = load->body;
    Box stamped = tl_stamped_box(body->bearing.stamp, body->shape);
    Window window = {.box = tl_box_inside(&world->grid, tl_box_grown(stamped, WINDOW_MARGIN))};
    size_t volume = tl_box_volume(window.box);
    if (volume == 0) {
        return window;
    }
    window.marks = memset(tl_bodies_of(world)->haulage->words, 0, volume * sizeof(uint32_t));
    window.queue = window.marks + volume;
    window.homes = window.queue + volume;
    for (int32_t i = 0; i < body->count; i++) {
        uint32_t *mark = load->own[i].is_waiting ? NULL : mark_at(&window, body->members[i].place);
        if (mark) {
            *mark = OWN_CELL;
        }
    }
    return window;
}

static bool touches_body(const Window *window, Point point, int dimensions) {
    for (int face = 0; face < 2 * dimensions; face++) {
        const uint32_t *mark = mark_at(window, tl_point_add(point, tl_face_step(face), 1));
        if (mark && *mark & OWN_CELL) {
            return true;
        }
    }
    return false;
}

/* Only a body in 2D has strays. Each goes against the body's side, as near its place as can be. */
void tl_place_strays(talus_world *world, Load *load) {
    Grid *grid = &world->grid;
    Window window = open_window(world, load);
    for (int32_t i = 0; i < load->body->count; i++) {
        Member *member = &load->body->members[i];
        Point best = member->place;
        int32_t least = STRAY_REACH * STRAY_REACH + 1;
        for (int32_t y = -STRAY_REACH; y <= STRAY_REACH && load->own[i].is_waiting; y++) {
            for (int32_t x = -STRAY_REACH; x <= STRAY_REACH; x++) {
                Point place = tl_point_add(member->place, (Point){{x, y, 0}}, 1);
                if (x * x + y * y < least && tl_box_holds(window.box, place) &&
                    tl_gives_way(grid->tables, tl_matter_of(grid, place)) &&
                    touches_body(&window, place, grid->dimensions)) {
                    least = x * x + y * y;
                    best = place;
                }
            }
        }
        if (!tl_same_point(best, member->place)) {
            member->place = best;
            tl_put_down(grid, load, &load->own[i], best);
            window.marks[index_of(&window, best)] = OWN_CELL;
        }
    }
}

typedef struct Flow {
    talus_world *world;
    Load *load;
    Window window;
    size_t queued, home_count, wanted;
} Flow;

static void mark_skin(const Flow *flow) {
    const Body *body = flow->load->body;
    const Window *window = &flow->window;
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        if (!member->open || !tl_box_holds(window->box, member->place)) {
            continue;
        }
        Box round =
            tl_box_inside(&flow->world->grid, tl_box_grown((Box){member->place, member->place}, 1));
        FOR_EACH_POINT(point, round) {
            uint32_t *mark = mark_at(window, point);
            if (mark) {
                *mark |= SKIN;
            }
        }
    }
}

typedef enum Source { FROM_EVICTED, FROM_SKIN, FROM_HOME } Source;

/* A thin hull's vacancies lie just behind what it evicts, so there is no way straight across. */
static void spread(Flow *flow, uint32_t index, Source source) {
    const Grid *grid = &flow->world->grid;
    Window *window = &flow->window;
    Point from = point_of(window, index);
    for (int face = 0; face < 2 * grid->dimensions; face++) {
        Point point = tl_point_add(from, tl_face_step(face), 1);
        uint32_t *mark = mark_at(window, point);
        if (!mark || *mark & SEEN) {
            continue;
        }
        int matter = tl_matter_of(grid, point);
        bool is_heavy = tl_is_heavy(grid->tables, matter);
        if (source != FROM_HOME && (*mark >> EVICTED_SHIFT || (is_heavy && *mark & SKIN))) {
            window->queue[flow->queued++] = (uint32_t)(mark - window->marks);
            flow->wanted += *mark >> EVICTED_SHIFT != 0;
            *mark |= SEEN;
        } else if (!is_heavy && tl_gives_way(grid->tables, matter) &&
                   (matter != VACANCY || source != FROM_EVICTED)) {
            window->homes[flow->home_count++] = (uint32_t)(mark - window->marks);
            *mark |= SEEN;
        }
    }
}

/* Shell's sort, which needs no memory. */
static void sort_lowest_first(const Flow *flow, Downward down) {
    const Window *window = &flow->window;
    for (size_t gap = flow->home_count / 2; gap > 0; gap /= 2) {
        for (size_t next = gap; next < flow->home_count; next++) {
            uint32_t home = window->homes[next];
            int32_t depth = point_of(window, home).at[down.axis] * down.direction;
            size_t at = next;
            for (; at >= gap &&
                   point_of(window, window->homes[at - gap]).at[down.axis] * down.direction < depth;
                 at -= gap) {
                window->homes[at] = window->homes[at - gap];
            }
            window->homes[at] = home;
        }
    }
}

/* What a fast body sends into the open flies up and away from it. */
static void splash(const Flow *flow, Point place, Downward down) {
    Grid *grid = &flow->world->grid;
    const Plan *plan = &flow->load->body->plan;
    double speed = tl_vec_length(plan->velocity);
    if (speed < LEAST_SPLASH) {
        return;
    }
    Vec away = tl_vec_add(tl_middle_of(place), plan->centre, -1);
    away.at[down.axis] = 0;
    away = tl_vec_limit(away, 0.5);
    away.at[down.axis] = -down.direction;
    uint32_t dice = tl_dice_at(tl_salt(flow->world, DICE_FORCE), place);
    Cell cell = tl_cell_load(tl_cell_at(grid, place));
    for (int axis = 0; axis < grid->dimensions; axis++, dice >>= 8) {
        double share = 0.25 + (dice & 0xff) / 256.0;
        cell.velocity[axis] =
            (int16_t)tl_clamp((int32_t)(away.at[axis] * share * speed * SPEED_ONE / FULL_SPEED),
                              -SPEED_LIMIT, SPEED_LIMIT);
    }
    tl_put_cell(grid, place, &cell);
}

static void flow_from(Flow *flow, uint32_t first) {
    Grid *grid = &flow->world->grid;
    const Window *window = &flow->window;
    window->marks[first] |= SEEN;
    window->queue[0] = first;
    flow->queued = flow->wanted = 1;
    flow->home_count = 0;
    for (size_t i = 0; i < flow->queued; i++) {
        spread(flow, window->queue[i],
               window->marks[window->queue[i]] >> EVICTED_SHIFT ? FROM_EVICTED : FROM_SKIN);
    }
    /* Twice as many as are wanted, so that there is a choice. */
    for (size_t i = 0; i < flow->home_count && flow->home_count < 2 * flow->wanted; i++) {
        spread(flow, window->homes[i], FROM_HOME);
    }
    Downward down = tl_downward(flow->world, flow->load->body->bearing.stamp.origin, 1);
    const Cargo *first_evicted = &flow->load->evicted[(window->marks[first] >> EVICTED_SHIFT) - 1];
    if (tl_sort_of(grid->tables, (uint16_t)first_evicted->words[PLANE_MATTER]) ==
        TALUS_SORT_LIQUID) {
        sort_lowest_first(flow, down);
    }
    size_t housed = 0;
    for (size_t i = 0; i < flow->queued && housed < flow->home_count; i++) {
        uint32_t evicted = window->marks[window->queue[i]] >> EVICTED_SHIFT;
        if (evicted) {
            Point home = point_of(window, window->homes[housed++]);
            bool is_open = tl_matter_of(grid, home) != VACANCY;
            tl_put_down(grid, flow->load, &flow->load->evicted[evicted - 1], home);
            if (is_open) {
                splash(flow, home, down);
            }
        }
    }
    for (; housed < flow->home_count; housed++) {
        window->marks[window->homes[housed]] &= ~(uint32_t)SEEN;
    }
}

void tl_make_way(talus_world *world, Load *load) {
    Flow flow = {world, load, .window = open_window(world, load)};
    mark_skin(&flow);
    size_t count = load->evicted_count;
    for (size_t i = 0; i < count; i++) {
        uint32_t *mark = mark_at(&flow.window, load->evicted[i].from);
        if (mark && tl_is_heavy(world->tables, (uint16_t)load->evicted[i].words[PLANE_MATTER])) {
            *mark |= ((uint32_t)i + 1) << EVICTED_SHIFT;
        }
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t *mark = mark_at(&flow.window, load->evicted[i].from);
        if (mark && *mark >> EVICTED_SHIFT && !(*mark & SEEN)) {
            flow_from(&flow, (uint32_t)(mark - flow.window.marks));
        }
    }
}
