/* Figures for the status line and the profiler, which change only as often as they can be read. */
#ifndef TALUS_APP_TIME_METER_H
#define TALUS_APP_TIME_METER_H

#include <stdbool.h>
#include <talus/talus.h>

enum { METERED_FRAMES = 120, MOST_STEP_PARTS = 16 };

/* Of a frame, on the sandbox's own thread. */
typedef enum FramePart {
    PART_INPUT,
    PART_WAITING,
    PART_FOLLOWING,
    PART_INTERFACE,
    PART_DRAWING,
    PART_COUNT
} FramePart;

typedef struct StepPart {
    const char *name;
    double total;   /* the world's own count of seconds */
    double seconds; /* in a frame of the world's */
} StepPart;

/* All zeros to begin with. */
typedef struct Meter {
    /* Counted since `since`. */
    double since, lap_time;
    int32_t frames;
    uint64_t steps;
    double sums[PART_COUNT];

    double frame_rate;
    double speed; /* 1 is real time */
    float awake;
    double seconds[PART_COUNT]; /* in a frame */
    StepPart step_parts[MOST_STEP_PARTS];
    int32_t step_part_count;

    float recent[METERED_FRAMES][PART_COUNT]; /* seconds, in a ring */
    int32_t newest;
} Meter;

void meter_begin_frame(Meter *meter, double now);

/* Charges the time since the last lap to a part. */
void meter_lap(Meter *meter, FramePart part, double now);

/* Renews the figures, if it is time. */
void meter_read(Meter *meter, const talus_world *world, double now);

#endif
