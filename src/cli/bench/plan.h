/* What `talus bench` will measure: the standard scenes, and the choices of its command line. */
#ifndef TALUS_CLI_BENCH_PLAN_H
#define TALUS_CLI_BENCH_PLAN_H

#include "cli/line/values.h"

typedef struct BenchScene {
    const char *name; /* of a built-in scene */
    uint64_t steps;
} BenchScene;

/* Ends with a NULL name. */
extern const BenchScene bench_scenes[];
Lister list_bench_scenes;
extern const Listing bench_listing;

enum { MOST_CHOICES = TALUS_MAX_THREADS + 1 };

/* Distinct numbers, in the order they were given. */
typedef struct Choices {
    int count;
    int32_t items[MOST_CHOICES];
} Choices;

typedef struct BenchPlan {
    Choices scenes;   /* places in bench_scenes */
    Choices sleep;    /* 0 and 1 */
    Choices backends; /* talus_backend */
    Choices threads;
    Count steps;
    bool json;
    bool render;       /* the renderer is timed, and not the simulation */
    bool flight;       /* or else streaming is */
    const char *world; /* for either, in place of its own; or NULL */
    int32_t size[2];   /* of its picture; zeros for the usual */
} BenchPlan;

extern const Option bench_options[];

/* Fills in what was not chosen, and turns `auto`, `simd` and 0 threads into what they mean here.
 * Fails if this machine lacks a back end that was asked for. */
talus_status bench_plan_complete(BenchPlan *plan, talus_error *error);

#endif
