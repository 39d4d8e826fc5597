/* Moving along a history's timeline. A visit to the past is one step to undo, so a future that is
 * dropped by branching from there can be had back. */
#ifndef TALUS_APP_TIME_TIMELINE_H
#define TALUS_APP_TIME_TIMELINE_H

#include <stdbool.h>
#include <talus/history.h>

talus_history_info describe_history(const talus_history *history);

/* In steps. */
typedef struct TimeSpan {
    uint64_t first, now, last;
} TimeSpan;

TimeSpan timeline_span(const talus_history *history);

/* Where the present is, from 0 to 1; and the step at such a place, to a whole frame from the end.
 */
float timeline_share(TimeSpan span);
uint64_t timeline_step(TimeSpan span, float share);

/* Goes towards a step for about `seconds`, which may be INFINITY. `has_arrived` is set once it is
 * there, or as near as it can be, or has failed. */
bool timeline_go(talus_history *history, uint64_t step, double seconds, bool *has_arrived,
                 talus_error *error);

#endif
