/* Timing one run of one scene. */
#ifndef TALUS_CLI_BENCH_TIMING_H
#define TALUS_CLI_BENCH_TIMING_H

#include <stdbool.h>
#include <talus/talus.h>

typedef struct BenchRun {
    const char *scene;
    uint64_t steps;
    bool sleep;
    talus_backend backend;
    int32_t threads;
} BenchRun;

enum { MOST_PASSES = 32 };

/* Times are in seconds. */
typedef struct Timing {
    char backend[32];
    uint64_t hash;
    double seconds;
    double median_frame, worst_frame; /* of the frames in which anything was awake */
    int pass_count;
    const char *pass_names[MOST_PASSES];
    double pass_seconds[MOST_PASSES];
} Timing;

/* Leaves them in rising order. */
double sort_for_median(double *times, size_t count);

talus_status time_run(const BenchRun *run, Timing *timing, talus_error *error);

#endif
