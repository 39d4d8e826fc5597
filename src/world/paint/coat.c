#include "world/paint/coat.h"

#include <string.h>

/* More than any one flight or swap reserves, so that a steady frame allocates nothing. */
enum { MOST_SPARE_COATS = 32 };

static Coat *take_spare(Grid *grid) {
    Coat *coat = grid->spare_coats;
    grid->spare_coats = coat->next;
    grid->spare_coat_count--;
    return coat;
}

static void add_spare(Grid *grid, Coat *coat) {
    coat->next = grid->spare_coats;
    grid->spare_coats = coat;
    grid->spare_coat_count++;
}

void tl_coats_trim(Grid *grid) {
    while (grid->spare_coat_count > (grid->coat_count ? MOST_SPARE_COATS : 0)) {
        tl_release(grid->allocator, take_spare(grid));
    }
}

talus_status tl_coats_reserve(Grid *grid, size_t count, size_t chunks, talus_error *error) {
    talus_status status = count > 0 ? tl_grid_check_limit(grid, grid->resident_count + chunks,
                                                          grid->coat_count + count, error)
                                    : TALUS_OK;
    while (status == TALUS_OK && grid->spare_coat_count < count) {
        Coat *coat = tl_allocate(grid->allocator, 1, sizeof *coat);
        if (!coat) {
            tl_coats_trim(grid);
            return tl_fail_memory(error);
        }
        add_spare(grid, coat);
    }
    return status;
}

Coat *tl_coat_take(Grid *grid) {
    Coat *coat = take_spare(grid);
    memset(coat->cells, 0, sizeof coat->cells);
    atomic_init(&coat->bricks, 0);
    coat->next = NULL;
    grid->coat_count++;
    return coat;
}

void tl_coat_return(Grid *grid, Coat *coat) {
    if (coat) {
        add_spare(grid, coat);
        grid->coat_count--;
    }
}

talus_status tl_coat_load(Grid *grid, Chunk *chunk, talus_error *error) {
    if (chunk->coat) {
        return TALUS_OK;
    }
    talus_status status = tl_coats_reserve(grid, 1, 0, error);
    chunk->coat = status == TALUS_OK ? tl_coat_take(grid) : NULL;
    return status;
}

void tl_coat_strip(Grid *grid, Chunk *chunk) {
    if (chunk->coat) {
        tl_coat_return(grid, chunk->coat);
        chunk->coat = NULL;
        tl_coats_trim(grid);
    }
}

static uint64_t bricks_with_paint(const Coat *coat) {
    uint64_t bricks = 0;
    FOR_EACH_BIT(brick, tl_painted_bricks(coat)) {
        Paint any = 0;
        for (int x = 0; x < BRICK_WIDTH; x++) {
            any |= coat->cells[brick][x];
        }
        bricks |= (uint64_t)(any != 0) << brick;
    }
    return bricks;
}

bool tl_has_paint(const Coat *coat) {
    return coat && bricks_with_paint(coat) != 0;
}

void tl_coat_tidy(Grid *grid, Chunk *chunk) {
    uint64_t bricks = bricks_with_paint(chunk->coat);
    if (bricks) {
        atomic_store_explicit(&chunk->coat->bricks, bricks, memory_order_relaxed);
    } else {
        tl_coat_strip(grid, chunk);
    }
}

void tl_paint_put(Grid *grid, Point point, Paint paint) {
    Chunk *chunk = tl_slot_at(grid, point)->chunk;
    if (paint && !chunk->coat) {
        chunk->coat = tl_coat_take(grid);
    }
    if (chunk->coat) {
        tl_coat_put(chunk->coat, tl_brick_at(grid, point), point.at[X] % BRICK_WIDTH, paint);
    }
}

void tl_paint_exchange(Grid *grid, Point a, Point b) {
    Paint was_a = tl_paint_at(grid, a);
    Paint was_b = tl_paint_at(grid, b);
    if (was_a != was_b) {
        tl_paint_put(grid, a, was_b);
        tl_paint_put(grid, b, was_a);
    }
}
