/* Times each candidate cell layout on the same scenes and prints a Markdown table. It fails if
 * two of them disagree about the result. docs/layout.md explains the figures. */
#include "grid.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { AVX512, AVX2, INSTRUCTION_SETS };
enum { WHOLE, NARROW, PASSES };
enum { CANDIDATES = 3, STEPS_PER_CYCLE = 16, REPEATS = 3, ROUNDS = 5 };

typedef void Step(const Grid *grid, int step);

#define DECLARE_STEPS(name)                                                                        \
    Step name##_avx512_whole, name##_avx512_narrow, name##_avx2_whole, name##_avx2_narrow;         \
    static Step *const name[INSTRUCTION_SETS][PASSES] = {                                          \
        {name##_avx512_whole, name##_avx512_narrow}, {name##_avx2_whole, name##_avx2_narrow}}

DECLARE_STEPS(step_rows_2d);
DECLARE_STEPS(step_tiles_2d);
DECLARE_STEPS(step_cells_2d);
DECLARE_STEPS(step_rows_3d);
DECLARE_STEPS(step_tiles_3d);
DECLARE_STEPS(step_cells_3d);

typedef struct {
    Layout layout;
    Step *const (*step)[PASSES]; /* by instruction set */
} Candidate;

static const Candidate candidates_2d[CANDIDATES] = {
    {{"rows", "xxxxxpppXYyyyyy*", {{64, 2, 1}}}, step_rows_2d},
    {{"tiles", "xxxyypppXYxxyyy*", {{16, 8, 1}}}, step_tiles_2d},
    {{"cells", "ppp*XY", {{16, 8, 1}}}, step_cells_2d},
};

static const Candidate candidates_3d[CANDIDATES] = {
    {{"rows", "xxxxxpppXYyyZzz*", {{64, 2, 2}}}, step_rows_3d},
    {{"tiles", "xxyyzpppXYZxyzz*", {{8, 8, 4}}}, step_tiles_3d},
    {{"cells", "ppp*XYZ", {{8, 8, 4}}}, step_cells_3d},
};

static bool is_within(int at, int first, int count) {
    return at >= first && at < first + count;
}

static bool everything(Point size, Point cell, int placement) {
    (void)size;
    (void)cell;
    (void)placement;
    return true;
}

/* Four cells thick, from top to bottom. */
static bool stream(Point size, Point cell, int placement) {
    return is_within(cell.along[0], 7 + placement * 9, 4) &&
           (size.along[2] == 1 || is_within(cell.along[2], 40 + placement, 4));
}

/* Two cells deep, from wall to wall. */
static bool pool_surface(Point size, Point cell, int placement) {
    return is_within(cell.along[1], size.along[1] / 2 + placement, 2);
}

/* The top three cells of a cone as wide as the world. */
static bool pile_surface(Point size, Point cell, int placement) {
    const double rise_per_cell = 0.65;
    double half_width = size.along[0] / 2.0;
    double radius = hypot(cell.along[0] - half_width, cell.along[2] - size.along[2] / 2.0);
    return radius < half_width &&
           is_within(cell.along[1], placement + (int)((half_width - radius) * rise_per_cell), 3);
}

typedef struct {
    const char *name;
    Point size;
    Scene *scene;
    int placements;
} Case;

static const Case cases[] = {
    {"604x376, all awake", {{604, 376, 1}}, everything, 1},
    {"604x376, stream", {{604, 376, 1}}, stream, 8},
    {"604x376, pool surface", {{604, 376, 1}}, pool_surface, 8},
    {"604x376, pile surface", {{604, 376, 1}}, pile_surface, 8},
    {"128³, all awake", {{128, 128, 128}}, everything, 1},
    {"128³, stream", {{128, 128, 128}}, stream, 8},
    {"128³, pool surface", {{128, 128, 128}}, pool_surface, 8},
    {"128³, pile surface", {{128, 128, 128}}, pile_surface, 2},
    {"96³, all awake", {{96, 96, 96}}, everything, 1},
    {"32³, all awake", {{32, 32, 32}}, everything, 1},
};

typedef struct {
    double microseconds_per_step[PASSES];
    double jobs;
    uint64_t checksum;
} Result;

static double thread_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static double best_microseconds_per_step(Step *step, const Grid *grid) {
    double best = INFINITY;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        double start = thread_microseconds();
        for (int i = 0; i < STEPS_PER_CYCLE; i++) {
            step(grid, repeat * STEPS_PER_CYCLE + i);
        }
        best = fmin(best, thread_microseconds() - start);
    }
    return best / STEPS_PER_CYCLE;
}

/* The mean over the case's placements. */
static Result measure(const Case *test, const Candidate *candidate, int instruction_set) {
    Result result = {0};
    for (int placement = 0; placement < test->placements; placement++) {
        Grid *grid = grid_create(&candidate->layout, test->size, test->scene, placement);
        if (grid == NULL) {
            fputs("out of memory\n", stderr);
            exit(EXIT_FAILURE);
        }
        for (int pass = 0; pass < PASSES; pass++) {
            Step *step = candidate->step[instruction_set][pass];
            result.microseconds_per_step[pass] +=
                best_microseconds_per_step(step, grid) / test->placements;
        }
        result.jobs += (double)grid->job_count / test->placements;
        result.checksum += grid_checksum(grid);
        grid_destroy(grid);
    }
    return result;
}

/* The candidates take turns, so that a busy spell on the machine does not fall on one alone. */
static void measure_all(const Case *test, int instruction_set, Result *best) {
    const Candidate *candidates = test->size.along[2] == 1 ? candidates_2d : candidates_3d;
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < CANDIDATES; i++) {
            Result result = measure(test, &candidates[i], instruction_set);
            for (int pass = 0; round > 0 && pass < PASSES; pass++) {
                result.microseconds_per_step[pass] =
                    fmin(result.microseconds_per_step[pass], best[i].microseconds_per_step[pass]);
            }
            best[i] = result;
        }
    }
}

/* Prints one line of the table and returns whether every candidate gave the same cells. */
static bool compare(const Case *test, int instruction_set) {
    Result results[CANDIDATES];
    measure_all(test, instruction_set, results);
    printf("| %s | %s | %.2f |", test->name, instruction_set == AVX512 ? "AVX-512" : "AVX2",
           results[1].jobs / results[0].jobs);
    for (int pass = 0; pass < PASSES; pass++) {
        double rows = results[0].microseconds_per_step[pass];
        printf(" %.1f µs |", rows);
        for (int i = 1; i < CANDIDATES; i++) {
            printf(" %.2f |", results[i].microseconds_per_step[pass] / rows);
        }
    }
    bool agree = true;
    for (int i = 1; i < CANDIDATES; i++) {
        agree = agree && results[i].checksum == results[0].checksum;
    }
    printf(" %08x%s |\n", (unsigned)(results[0].checksum >> 32), agree ? "" : " DIFFERS");
    fflush(stdout);
    return agree;
}

int main(void) {
    const bool supported[INSTRUCTION_SETS] = {__builtin_cpu_supports("avx512bw"),
                                              __builtin_cpu_supports("avx2")};
    if (!supported[AVX2]) {
        fputs("this benchmark needs AVX2\n", stderr);
        return EXIT_FAILURE;
    }
    puts("Jobs, tiles and cells are multiples of the figure for rows.\n");
    printf("| Scene | Vectors | Jobs |");
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < CANDIDATES; i++) {
            printf(" %s: %s |", pass == WHOLE ? "Whole" : "Narrow", candidates_2d[i].layout.name);
        }
    }
    puts(" Checksum |\n|---|---|---|---|---|---|---|---|---|---|");
    bool agree = true;
    for (int set = 0; set < INSTRUCTION_SETS; set++) {
        for (size_t i = 0; supported[set] && i < sizeof cases / sizeof *cases; i++) {
            agree = compare(&cases[i], set) && agree;
        }
    }
    return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
