/* The search goes a brick at a time and writes nothing in the world, so its cost follows the cells
 * that it finds, and it can stop as soon as there are too many. */
#include "world/commands/flood.h"

/* No flood has more bricks than cells, so the table is never more than half full. */
enum { TABLE_SIZE = 2 * TALUS_MAX_FLOOD };

typedef struct Search {
    Flood *flood;
    const Grid *grid;
    int material;
    int32_t level;
    int32_t cells;
    uint32_t *table; /* 1 more than an index into the flood's bricks, or 0 */
    KeyedList seeds; /* bricks and cells that have yet to be tried */
} Search;

static uint32_t *find_entry(const Search *search, uint64_t key) {
    uint32_t index = tl_mix((uint32_t)(key >> 32), (uint32_t)key) % TABLE_SIZE;
    while (search->table[index] && search->flood->bricks[search->table[index] - 1].key != key) {
        index = (index + 1) % TABLE_SIZE;
    }
    return &search->table[index];
}

static bool matches(const Search *search, Point origin, int x) {
    origin.at[X] += x;
    return x >= 0 && x < BRICK_WIDTH && origin.at[X] < search->grid->size[X] &&
           tl_shown_at(search->grid, origin) == search->material;
}

/* The runs of matching cells that hold a seed. */
static uint64_t spread_along_x(const Search *search, Point origin, uint64_t seeds) {
    uint64_t found = 0;
    FOR_EACH_BIT(seed, seeds) {
        if (found >> seed & 1 || !matches(search, origin, seed)) {
            continue;
        }
        found |= tl_bit(seed);
        for (int direction = -1; direction <= 1; direction += 2) {
            for (int x = seed + direction; matches(search, origin, x); x += direction) {
                found |= tl_bit(x);
            }
        }
    }
    return found;
}

static bool sow(Search *search, Point origin, uint64_t cells) {
    return origin.at[Y] > search->level ||
           tl_keyed_add(search->grid->allocator, &search->seeds, tl_point_key(origin), cells);
}

static bool sow_cell(Search *search, Point point) {
    int x = point.at[X] % BRICK_WIDTH;
    point.at[X] -= x;
    return sow(search, point, tl_bit(x));
}

static bool sow_around(Search *search, Point origin, uint64_t cells) {
    const Grid *grid = search->grid;
    bool sown = true;
    for (int direction = -1; direction <= 1; direction += 2) {
        int end = direction < 0 ? 0 : tl_slot_at(grid, origin)->extent[X] - 1;
        Point next = origin;
        next.at[X] += end;
        if (cells >> end & 1 && tl_step_point(grid, &next, X, direction)) {
            sown &= sow_cell(search, next);
        }
        for (int axis = Y; axis < grid->dimensions; axis++) {
            next = origin;
            if (tl_step_point(grid, &next, axis, direction)) {
                sown &= sow(search, next, cells);
            }
        }
    }
    return sown;
}

static bool grow(Search *search, Keyed seeds) {
    Flood *flood = search->flood;
    uint32_t *entry = find_entry(search, seeds.key);
    uint64_t known = *entry ? flood->bricks[*entry - 1].value : 0;
    Point origin = tl_key_point(seeds.key);
    uint64_t found = spread_along_x(search, origin, seeds.value & ~known);
    if (!found) {
        return true;
    }
    if (!*entry) {
        if (!tl_reserve(search->grid->allocator, &flood->bricks, &flood->capacity, flood->count + 1,
                        sizeof(Keyed))) {
            return false;
        }
        *entry = (uint32_t)++flood->count;
    }
    flood->bricks[*entry - 1] = (Keyed){seeds.key, known | found};
    search->cells += __builtin_popcountll(found);
    flood->overflows = search->cells > TALUS_MAX_FLOOD;
    return sow_around(search, origin, found);
}

bool tl_flood_find(Flood *flood, const Grid *grid, Point start, int32_t level) {
    if (!tl_inside(grid, start)) {
        return true;
    }
    Search search = {.flood = flood, .grid = grid, .material = tl_shown_at(grid, start)};
    search.level = search.material == TALUS_EMPTY ? level : INT32_MAX;
    search.table = tl_allocate(grid->allocator, TABLE_SIZE, sizeof *search.table);
    bool has_memory = search.table && sow_cell(&search, start);
    while (has_memory && search.seeds.count > 0 && !flood->overflows) {
        has_memory = grow(&search, search.seeds.items[--search.seeds.count]);
    }
    tl_release(grid->allocator, search.table);
    tl_release(grid->allocator, search.seeds.items);
    return has_memory;
}

void tl_flood_visit(const Flood *flood, RunVisitor *visit, void *context) {
    for (size_t i = 0; i < flood->count; i++) {
        for (uint64_t cells = flood->bricks[i].value; cells;) {
            uint64_t run = cells & ~(cells + (cells & -cells));
            Point first = tl_key_point(flood->bricks[i].key);
            first.at[X] += __builtin_ctzll(run);
            visit(context, first, __builtin_popcountll(run));
            cells &= ~run;
        }
    }
}
