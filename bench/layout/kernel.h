/* A stand-in for the Margolus step: it reads and writes all eight planes and does about the
 * arithmetic of real rules (heat, pressure, momentum and a swap on every edge, and topples).
 * With PASS_NARROW it only conducts heat, which needs three of the planes.
 * It is not physics. A wall is all zeros and never changes. */
#ifndef LAYOUT_KERNEL_H
#define LAYOUT_KERNEL_H

#include "grid.h"

#include <immintrin.h>

#ifdef __AVX512BW__
#define LANES 32
#define NATIVE(operation, a, b) ((Lanes)_mm512_##operation((__m512i)(a), (__m512i)(b)))
#else
#define LANES 16
#define NATIVE(operation, a, b) ((Lanes)_mm256_##operation((__m256i)(a), (__m256i)(b)))
#endif

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 32") for

enum { CORNERS = 1 << DIMENSIONS, UP = 2, SPEED_LIMIT = 127 };

typedef int16_t Lanes __attribute__((vector_size(LANES * 2), aligned(2), may_alias));

typedef struct {
    Lanes plane[PLANES];
} Cell;

/* Bit `axis` of a corner's index is its coordinate along that axis. */
typedef struct {
    Cell corner[CORNERS];
    Lanes dice;
} Block;

INLINE Lanes all(int value) {
    return (Lanes){0} + (int16_t)value;
}

INLINE Lanes choose(Lanes mask, Lanes yes, Lanes no) {
    return (mask & yes) | (~mask & no);
}

INLINE Lanes clamp_speed(Lanes speed) {
    return NATIVE(max_epi16, NATIVE(min_epi16, speed, all(SPEED_LIMIT)), all(-SPEED_LIMIT));
}

INLINE Lanes roll(Block *block) {
    block->dice = block->dice * 31421 + 6927;
    block->dice ^= block->dice >> 8 & 255;
    return block->dice & SPEED_LIMIT;
}

INLINE Lanes is_open(const Cell *cell) {
    return cell->plane[TRAITS] > 0;
}

INLINE Lanes density(const Cell *cell) {
    return cell->plane[TRAITS] >> 9;
}

INLINE Lanes temperature(const Cell *cell) {
    Lanes coarse_heat = cell->plane[HEAT_HIGH] << 4 | cell->plane[HEAT_LOW] >> 10;
    return NATIVE(mulhi_epi16, coarse_heat, cell->plane[TRAITS] << 6);
}

INLINE void add_heat(Cell *cell, Lanes heat) {
    Lanes sum = cell->plane[HEAT_LOW] + heat;
    cell->plane[HEAT_LOW] = sum & 0x3fff;
    cell->plane[HEAT_HIGH] += sum >> 14;
}

INLINE Lanes speed(const Cell *cell, int axis) {
    Lanes word = cell->plane[axis == 1 ? VELOCITY_Y : VELOCITY_XZ];
    return (axis == 0 ? word << 8 : word) >> 8;
}

INLINE void accelerate(Cell *cell, int axis, Lanes change) {
    cell->plane[axis == 1 ? VELOCITY_Y : VELOCITY_XZ] += axis == 0 ? change : change << 8;
}

/* Pressure belongs to the place, so it stays behind. */
INLINE void swap_where(Lanes mask, Cell *a, Cell *b) {
    UNROLLED(int plane = 0; plane < PRESSURE; plane++) {
        Lanes difference = (a->plane[plane] ^ b->plane[plane]) & mask;
        a->plane[plane] ^= difference;
        b->plane[plane] ^= difference;
    }
}

INLINE void conduct(Cell *a, Cell *b, Lanes die) {
    Lanes open = is_open(a) & is_open(b);
    Lanes conductance = NATIVE(min_epi16, a->plane[TRAITS] & 30, b->plane[TRAITS] & 30);
    Lanes heat = (((temperature(a) - temperature(b)) >> 5) * conductance + die) >> 7 & open;
    add_heat(a, -heat);
    add_heat(b, heat);
}

INLINE void cross_edge(Cell *a, Cell *b, int axis, Lanes die) {
    conduct(a, b, die);

    Lanes open = is_open(a) & is_open(b);
    Lanes push = (a->plane[PRESSURE] - b->plane[PRESSURE]) >> 2 & open;
    a->plane[PRESSURE] -= push;
    b->plane[PRESSURE] += push;

    Lanes speed_a = clamp_speed(speed(a, axis) + (push >> 7));
    Lanes speed_b = clamp_speed(speed(b, axis) + (push >> 7));
    Lanes moves = choose(density(a) > density(b), speed_a, -speed_b) > die;
    Lanes impulse = (speed_a - speed_b) >> 1 & (speed_a > speed_b) & ~moves & open;
    accelerate(a, axis, -impulse);
    accelerate(b, axis, impulse);
    swap_where(moves & open, a, b);
}

INLINE void topple(Block *block, int top, int sideways) {
    Cell *from = &block->corner[top];
    Cell *to = &block->corner[top ^ sideways ^ UP];
    Lanes rests = density(&block->corner[top ^ UP]) >= density(from);
    Lanes clear = is_open(to) & is_open(&block->corner[top ^ sideways]);
    Lanes slips = roll(block) > (from->plane[TRAITS] >> 2 & SPEED_LIMIT);
    swap_where(rests & clear & slips & (density(from) > density(to)), from, to);
}

#ifdef PASS_NARROW

enum { FIRST_PLANE = TRAITS, LAST_PLANE = HEAT_HIGH };

INLINE void step_block(Block *block) {
    UNROLLED(int axis = 0; axis < DIMENSIONS; axis++) {
        UNROLLED(int corner = 0; corner < CORNERS; corner++) {
            if ((corner & 1 << axis) == 0) {
                conduct(&block->corner[corner], &block->corner[corner | 1 << axis], roll(block));
            }
        }
    }
}

#else

enum { FIRST_PLANE = 0, LAST_PLANE = PLANES - 1 };

INLINE void step_block(Block *block) {
    UNROLLED(int corner = 0; corner < CORNERS; corner++) {
        Cell *cell = &block->corner[corner];
        cell->plane[VELOCITY_Y] -= (density(cell) > 2) & (speed(cell, 1) > -SPEED_LIMIT) & 6;
        cell->plane[LIFE] += cell->plane[LIFE] > 0;
    }
    UNROLLED(int axis = 0; axis < DIMENSIONS; axis++) {
        UNROLLED(int corner = 0; corner < CORNERS; corner++) {
            int across = corner | 1 << axis;
            if (across != corner) {
                cross_edge(&block->corner[corner], &block->corner[across], axis, roll(block));
            }
            if (axis != 1 && (corner & UP) != 0) {
                topple(block, corner, 1 << axis);
            }
        }
    }
}

#endif

#endif
