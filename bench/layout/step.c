/* One step of every awake job: gather a vector of blocks, run the kernel, scatter it back.
 * Compiled once for each layout, dimension, instruction set and pass, as STEP_FUNCTION.
 *
 * Under a shift, a block's high corner along a shifted axis is stored with the next block. For
 * planes, that is the next lane, or for the last lanes along the axis, another vector. */
#include "kernel.h"

/* A job's shape in blocks. */
#if defined(LAYOUT_ROWS)
enum { JOB_X = 32, JOB_Y = 1 };
#elif DIMENSIONS == 2
enum { JOB_X = 8, JOB_Y = 4 };
#else
enum { JOB_X = 4, JOB_Y = 4 };
#endif

/* A vector's shape in blocks: the whole job, or half of it. */
enum {
    SPAN_X = JOB_X < LANES ? JOB_X : LANES,
    SPAN_Y = JOB_Y < LANES / SPAN_X ? JOB_Y : LANES / SPAN_X,
    SPAN_Z = LANES / SPAN_X / SPAN_Y,
};

INLINE Lanes lane_numbers(void) {
    static const int16_t numbers[] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                      11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                      22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    return *(const Lanes *)numbers;
}

INLINE int bit(int bits, int axis) {
    return bits >> axis & 1;
}

#ifdef LAYOUT_CELLS

enum { CELLS_PER_VECTOR = LANES / PLANES };

/* Transposing works within each 128 bits, which leaves the blocks in this order. */
INLINE Lanes lane_blocks(void) {
    return lane_numbers() % PLANES * CELLS_PER_VECTOR + lane_numbers() / PLANES;
}

INLINE void transpose(Cell *cell) {
    UNROLLED(int round = 0; round < 3; round++) {
        Cell old = *cell;
        UNROLLED(size_t i = 0; i < PLANES / 2; i++) {
            cell->plane[2 * i] = NATIVE(unpacklo_epi16, old.plane[i], old.plane[i + PLANES / 2]);
            cell->plane[2 * i + 1] =
                NATIVE(unpackhi_epi16, old.plane[i], old.plane[i + PLANES / 2]);
        }
    }
}

INLINE Lanes *run_of_cells(const Grid *grid, Point origin, int shift, int corner, int run) {
    int block = run * CELLS_PER_VECTOR;
    int x = origin.along[0] + bit(shift, 0) + bit(corner, 0) + block % SPAN_X * 2;
    int y = origin.along[1] + bit(shift, 1) + bit(corner, 1) + block / SPAN_X % SPAN_Y * 2;
    int z = origin.along[2] + bit(shift, 2) + bit(corner, 2) + block / SPAN_X / SPAN_Y * 2;
    return (Lanes *)grid_cell(grid, x, y, z);
}

INLINE void gather(const Grid *grid, Point origin, int shift, int corner, Cell *cell) {
    UNROLLED(int run = 0; run < PLANES; run++) {
        cell->plane[run] = *run_of_cells(grid, origin, shift, corner, run);
    }
    transpose(cell);
}

INLINE void scatter(const Grid *grid, Point origin, int shift, int corner, Cell *cell) {
    transpose(cell);
    UNROLLED(int run = 0; run < PLANES; run++) {
        *run_of_cells(grid, origin, shift, corner, run) = cell->plane[run];
    }
}

#else

/* The axes along which a vector holds several blocks. Along the others a shift only changes the
 * address. */
enum { LANE_AXES = (SPAN_X > 1) | (SPAN_Y > 1) << 1 | (SPAN_Z > 1) << 2 };

INLINE Lanes lane_blocks(void) {
    return lane_numbers();
}

/* The bits of a lane's number that hold its coordinate along an axis. */
INLINE int lane_field(int axis) {
    const int fields[AXES] = {SPAN_X - 1, (SPAN_Y - 1) * SPAN_X, (SPAN_Z - 1) * SPAN_X * SPAN_Y};
    return fields[axis];
}

/* Each lane takes the value `distance` blocks further along each of `axes`, wrapping round. */
INLINE Lanes rotate(Lanes value, int axes, int distance) {
    Lanes from = lane_numbers();
    UNROLLED(int axis = 0; axis < AXES; axis++) {
        int field = lane_field(axis) * bit(axes, axis);
        from = choose(all(field), from + all(distance * (field & -field)), from);
    }
#ifdef __clang__
    /* Right, but Clang does not make one shuffle of it: take timings with GCC. */
    Lanes result = value;
    UNROLLED(int lane = 0; lane < LANES; lane++) {
        result[lane] = value[from[lane]];
    }
    return result;
#else
    return __builtin_shuffle(value, from);
#endif
}

/* Which lanes of the vector one further along `neighbour` belong to blocks carried along `axes`. */
INLINE Lanes owned_lanes(int axes, int neighbour) {
    Lanes owned = all(-1);
    UNROLLED(int axis = 0; axis < AXES; axis++) {
        Lanes is_first = (lane_numbers() & all(lane_field(axis))) == 0;
        if (bit(axes, axis)) {
            owned &= bit(neighbour, axis) ? is_first : ~is_first;
        }
    }
    return owned;
}

INLINE int16_t *corner_words(const Grid *grid, Point origin, int shift, int corner, int neighbour) {
    const int spans[AXES] = {SPAN_X, SPAN_Y, SPAN_Z};
    int vectors_on = neighbour | (shift & corner & ~LANE_AXES);
    UNROLLED(int axis = 0; axis < AXES; axis++) {
        origin.along[axis] += bit(shift ^ corner, axis) + bit(vectors_on, axis) * spans[axis] * 2;
    }
    return grid_cell(grid, origin.along[0], origin.along[1], origin.along[2]);
}

INLINE void store_where(Lanes mask, Lanes *to, Lanes value) {
#ifdef __AVX512BW__
    _mm512_mask_storeu_epi16(to, _mm512_movepi16_mask((__m512i)mask), (__m512i)value);
#else
    *to = choose(mask, value, *to);
#endif
}

INLINE void gather(const Grid *grid, Point origin, int shift, int corner, Cell *cell) {
    int axes = shift & corner & LANE_AXES;
    UNROLLED(int neighbour = 0; neighbour < CORNERS; neighbour++) {
        if ((neighbour & ~axes) != 0) {
            continue;
        }
        const int16_t *words = corner_words(grid, origin, shift, corner, neighbour);
        Lanes owned = owned_lanes(axes, neighbour);
        UNROLLED(size_t plane = FIRST_PLANE; plane <= LAST_PLANE; plane++) {
            Lanes value = *(const Lanes *)(words + plane * JOB_BLOCKS);
            cell->plane[plane] = neighbour == 0 ? value : choose(owned, value, cell->plane[plane]);
        }
    }
    UNROLLED(int plane = FIRST_PLANE; plane <= LAST_PLANE; plane++) {
        cell->plane[plane] = rotate(cell->plane[plane], axes, 1);
    }
}

INLINE void scatter(const Grid *grid, Point origin, int shift, int corner, Cell *cell) {
    int axes = shift & corner & LANE_AXES;
    UNROLLED(int plane = FIRST_PLANE; plane <= LAST_PLANE; plane++) {
        cell->plane[plane] = rotate(cell->plane[plane], axes, -1);
    }
    UNROLLED(int neighbour = 0; neighbour < CORNERS; neighbour++) {
        if ((neighbour & ~axes) != 0) {
            continue;
        }
        int16_t *words = corner_words(grid, origin, shift, corner, neighbour);
        Lanes owned = owned_lanes(axes, neighbour);
        UNROLLED(size_t plane = FIRST_PLANE; plane <= LAST_PLANE; plane++) {
            Lanes *to = (Lanes *)(words + plane * JOB_BLOCKS);
            if (axes == 0) {
                *to = cell->plane[plane];
            } else {
                store_where(owned, to, cell->plane[plane]);
            }
        }
    }
}

#endif

/* The dice depend on the step and the block's place alone, never on the layout. */
INLINE Lanes dice(Point origin, int step) {
    Lanes x = all(origin.along[0] / 2) + lane_blocks() % SPAN_X;
    Lanes y = all(origin.along[1] / 2) + lane_blocks() / SPAN_X % SPAN_Y;
    Lanes z = all(origin.along[2] / 2) + lane_blocks() / SPAN_X / SPAN_Y;
    return x * 12043 + y * 20011 + z * 7919 + all(step * 3571);
}

INLINE void transfer(const Grid *grid, Point origin, int shift, Block *block, bool is_store) {
    UNROLLED(int corner = 0; corner < CORNERS; corner++) {
        if (is_store) {
            scatter(grid, origin, shift, corner, &block->corner[corner]);
        } else {
            gather(grid, origin, shift, corner, &block->corner[corner]);
        }
    }
}

/* Makes the shift a constant in each branch, so that every shuffle and mask is one too. */
INLINE void transfer_any(const Grid *grid, Point origin, int shift, Block *block, bool is_store) {
    UNROLLED(int known = 1; known < CORNERS; known++) {
        if (shift == known) {
            transfer(grid, origin, known, block, is_store);
            return;
        }
    }
    transfer(grid, origin, 0, block, is_store);
}

void STEP_FUNCTION(const Grid *grid, int step);

void STEP_FUNCTION(const Grid *grid, int step) {
    /* Every axis alternates each step; x and z also change parity between frames of four. */
    int shift = (-bit(step, 0) ^ bit(step, 2) ^ bit(step, 3) << 2) & (CORNERS - 1);
    for (size_t job = 0; job < grid->job_count; job++) {
        for (int first = 0; first < JOB_BLOCKS; first += LANES) {
            Point origin = grid->jobs[job];
            origin.along[0] += first % JOB_X * 2;
            origin.along[1] += first / JOB_X % JOB_Y * 2;
            origin.along[2] += first / JOB_X / JOB_Y * 2;
            Block block;
            block.dice = dice(origin, step);
            transfer_any(grid, origin, shift, &block, false);
            step_block(&block);
            transfer_any(grid, origin, shift, &block, true);
        }
    }
}
