/* Turns a layout's address bits into offset tables, fills the cells and lists the awake jobs.
 * None of this is timed. */
#include "grid.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_BYTES = 4096, CHUNK_PADDING_WORDS = 1056 };

/* Gives the next place in the address to `radix` values of the coordinate / `divisor`. */
static void add_digit(Grid *grid, int axis, int divisor, int radix) {
    for (int at = 0; at < MAX_SIDE_CELLS; at++) {
        grid->offsets[axis][at] += (size_t)(at / divisor % radix) * grid->word_count;
    }
    grid->word_count *= (size_t)radix;
}

static void add_remaining_digits(Grid *grid, const Layout *layout, const int *chunk_cells) {
    /* Chunks a power of two apart would compete for the same cache sets. */
    if (grid->word_count > PLANES) {
        grid->word_count += CHUNK_PADDING_WORDS;
    }
    for (int axis = 0; axis < AXES; axis++) {
        /* A shifted job reaches into the job after it, so one more lies past the end. */
        int job = layout->job_cells.along[axis];
        int cells = job == 1 ? 1 : grid->size.along[axis] + 2 * job - 1;
        add_digit(grid, axis, chunk_cells[axis], (cells - 1) / chunk_cells[axis] + 1);
    }
}

static void lay_out(Grid *grid, const Layout *layout) {
    int chunk_cells[AXES] = {2, 2, 2};
    grid->word_count = 1;
    for (const char *bit = layout->address_bits; *bit != '\0'; bit++) {
        if (*bit == '*') {
            add_remaining_digits(grid, layout, chunk_cells);
        } else if (*bit == 'p') {
            grid->word_count *= 2;
            grid->plane_stride = grid->word_count / PLANES;
        } else if (*bit >= 'x') {
            add_digit(grid, *bit - 'x', chunk_cells[*bit - 'x'], 2);
            chunk_cells[*bit - 'x'] *= 2;
        } else {
            add_digit(grid, *bit - 'X', 1, 2);
        }
    }
}

static size_t volume(Point size) {
    return (size_t)size.along[0] * (size_t)size.along[1] * (size_t)size.along[2];
}

static Point nth_point(Point size, size_t index) {
    int row = (int)index / size.along[0];
    return (Point){{(int)index % size.along[0], row % size.along[1], row / size.along[1]}};
}

static int16_t *words_at(const Grid *grid, Point cell) {
    return grid_cell(grid, cell.along[0], cell.along[1], cell.along[2]);
}

/* No shifted block covers the lowest faces, so they stay wall. */
static bool is_on_low_face(Point size, Point cell) {
    return cell.along[0] == 0 || cell.along[1] == 0 || (cell.along[2] == 0 && size.along[2] > 1);
}

/* Wakes every job that reads the cell under some shift. `awake` has a slot for each 32 words. */
static void wake_readers(const Grid *grid, const Layout *layout, Point cell, Point *awake) {
    for (int shift = 0; shift < 1 << AXES; shift++) {
        Point job;
        for (int axis = 0; axis < AXES; axis++) {
            int side = layout->job_cells.along[axis];
            int at = cell.along[axis] - (side > 1 ? shift >> axis & 1 : 0);
            job.along[axis] = at / side * side;
        }
        size_t slot = (size_t)(words_at(grid, job) - grid->words) / JOB_BLOCKS;
        job.along[0]++; /* Zero is left to mean asleep. */
        awake[slot] = job;
    }
}

static void fill(Grid *grid, const Layout *layout, Scene *scene, int placement) {
    uint32_t random = 1;
    for (size_t index = 0; index < volume(grid->size); index++) {
        Point cell = nth_point(grid->size, index);
        if (is_on_low_face(grid->size, cell) || !scene(grid->size, cell, placement)) {
            continue;
        }
        for (size_t plane = 0; plane < PLANES; plane++) {
            random = random * 1664525U + 1013904223U;
            words_at(grid, cell)[plane * grid->plane_stride] = (int16_t)(random >> 18 | 1);
        }
        wake_readers(grid, layout, cell, grid->jobs);
    }
    for (size_t slot = 0; slot < grid->word_count / JOB_BLOCKS; slot++) {
        if (grid->jobs[slot].along[0] != 0) {
            grid->jobs[grid->job_count] = grid->jobs[slot];
            grid->jobs[grid->job_count++].along[0]--;
        }
    }
}

Grid *grid_create(const Layout *layout, Point size, Scene *scene, int placement) {
    Grid *grid = calloc(1, sizeof *grid);
    if (grid == NULL) {
        return NULL;
    }
    grid->size = size;
    lay_out(grid, layout);
    size_t bytes = (grid->word_count * sizeof *grid->words / PAGE_BYTES + 1) * PAGE_BYTES;
    grid->words = aligned_alloc(PAGE_BYTES, bytes);
    grid->jobs = calloc(grid->word_count / JOB_BLOCKS + 1, sizeof *grid->jobs);
    if (grid->words == NULL || grid->jobs == NULL) {
        grid_destroy(grid);
        return NULL;
    }
    memset(grid->words, 0, bytes);
    fill(grid, layout, scene, placement);
    return grid;
}

void grid_destroy(Grid *grid) {
    free(grid->words);
    free(grid->jobs);
    free(grid);
}

uint64_t grid_checksum(const Grid *grid) {
    const uint64_t fnv_prime = 0x100000001b3;
    uint64_t sum = 0;
    for (size_t index = 0; index < volume(grid->size); index++) {
        const int16_t *words = words_at(grid, nth_point(grid->size, index));
        for (size_t plane = 0; plane < PLANES; plane++) {
            sum = (sum ^ (uint16_t)words[plane * grid->plane_stride]) * fnv_prime;
        }
    }
    return sum;
}
