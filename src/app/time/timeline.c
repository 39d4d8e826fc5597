#include "app/time/timeline.h"

#include "base/clock.h"
#include "base/describe.h"

#include <math.h>

static const char REWIND[] = "Rewind";

talus_history_info describe_history(const talus_history *history) {
    talus_history_info info = {.struct_size = sizeof info};
    talus_history_describe(history, &info);
    return info;
}

TimeSpan timeline_span(const talus_history *history) {
    talus_history_info kept = describe_history(history);
    talus_world_info world = describe_world(talus_history_world(history));
    return (TimeSpan){kept.first_step, world.step, kept.last_step};
}

float timeline_share(TimeSpan span) {
    if (span.now >= span.last || span.now < span.first) {
        return span.now >= span.last ? 1 : 0;
    }
    return (float)(span.now - span.first) / (float)(span.last - span.first);
}

uint64_t timeline_step(TimeSpan span, float share) {
    uint64_t length = span.last - span.first;
    uint64_t back = (uint64_t)ceil((1.0 - share) * (double)length / TALUS_STEPS_PER_FRAME) *
                    TALUS_STEPS_PER_FRAME;
    return back < length ? span.last - back : span.first;
}

bool timeline_go(talus_history *history, uint64_t step, double seconds, bool *has_arrived,
                 talus_error *error) {
    const double deadline = tl_seconds_now() + seconds;
    TimeSpan span = timeline_span(history);
    bool leaves_the_end = span.now == span.last && step < span.now && span.first < span.now;
    uint64_t start = talus_history_before(history, step);
    uint64_t next = span.now < start || span.now > step ? start : span.now;
    bool went = !leaves_the_end || talus_history_mark(history, REWIND, error) == TALUS_OK;
    *has_arrived = true;
    for (bool may_stop = false; went; next++, may_stop = true) {
        went = talus_history_seek(history, next, error) == TALUS_OK;
        if (next >= step || timeline_span(history).now != next) {
            break;
        }
        if (went && may_stop && tl_seconds_now() > deadline) {
            *has_arrived = false;
            break;
        }
    }
    return went;
}
