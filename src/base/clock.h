/* Wall time, for measuring. No result of a step may depend on it. */
#ifndef TALUS_BASE_CLOCK_H
#define TALUS_BASE_CLOCK_H

#include <time.h>

/* From a fixed moment, and never going back. */
static inline double tl_seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
