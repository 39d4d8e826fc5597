#include "app/time/timeline.h"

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

bool timeline_go(talus_history *history, uint64_t step, talus_error *error) {
    TimeSpan span = timeline_span(history);
    bool leaves_the_end = span.now == span.last && step < span.now && span.first < span.now;
    return (!leaves_the_end || talus_history_mark(history, REWIND, error) == TALUS_OK) &&
           talus_history_seek(history, step, error) == TALUS_OK;
}
