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

/* A deadline for pthread_cond_timedwait. */
static inline struct timespec tl_time_after(double seconds) {
    const long long second = 1000000000;
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    const long long nanoseconds = time.tv_nsec + (long long)(seconds * (double)second);
    return (struct timespec){time.tv_sec + (time_t)(nanoseconds / second),
                             (long)(nanoseconds % second)};
}

#endif
