/* What haul.c and crowd.c share: cells on their way from one place to another. */
#ifndef TALUS_BODIES_HAUL_CARGO_H
#define TALUS_BODIES_HAUL_CARGO_H

#include "bodies/bodies.h"
#include "world/paint/coat.h"

enum {
    VACANCY = MATERIAL_BORDER | 1 << MATTER_SHADE_SHIFT, /* a matter word that no cell has */
    WINDOW_MARGIN = 8, /* cells round a body in which it makes room */
};

typedef struct Cargo {
    int16_t words[PLANES];
    Paint paint;
    Point from;
    bool is_waiting; /* for a place */
} Cargo;

/* One body's part in a haul. */
typedef struct Load {
    Body *body;
    Cargo *own;     /* one for each member */
    Cargo *evicted; /* with room for two for each */
    size_t evicted_count;
    bool has_strays, has_heavy; /* members that found no room; evicted cells that are not gas */
} Load;

/* A word for each cell of the box round a body, and two queues of them. */
typedef struct Window {
    Box box;
    uint32_t *marks, *queue, *homes;
} Window;

struct Haulage {
    Load *loads;
    Cargo *cargo;
    uint32_t *words; /* for a window */
    size_t load_capacity, cargo_capacity, word_capacity;
};

/* Its slot must have memory. */
static inline int tl_matter_of(const Grid *grid, Point place) {
    return (uint16_t)*tl_word(tl_cell_at(grid, place), PLANE_MATTER);
}

static inline bool tl_is_heavy(const Tables *tables, int matter) {
    return (tl_sort_of(tables, matter) & (TALUS_SORT_POWDER | TALUS_SORT_LIQUID)) != 0;
}

/* Whether a cell of a body can go there. */
static inline bool tl_gives_way(const Tables *tables, int matter) {
    return matter == VACANCY || !tl_is_solid(tables, matter & MATTER_MATERIAL);
}

/* Puts cargo in a place that gives way. What was there, unless a vacancy, joins the evicted. */
void tl_put_down(Grid *grid, Load *load, Cargo *cargo, Point place);

/* Each of these is for a body whose other members are down. The first finds places nearby for the
 * strays that it can, and the second for the heavy cells that it has evicted. */
void tl_place_strays(talus_world *world, Load *load);
void tl_make_way(talus_world *world, Load *load);

#endif
