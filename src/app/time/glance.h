/* What the interface shows of the world, as it was between two batches. */
#ifndef TALUS_APP_TIME_GLANCE_H
#define TALUS_APP_TIME_GLANCE_H

#include "app/editing/signs.h"
#include "app/time/timeline.h"
#include "app/views/readout.h"

#include <talus/bodies.h>

enum {
    MODE_COUNT = TALUS_MODE_EDGES + 1,
    MOST_INSPECTED_RULES = 128,
    MOST_SEEN_JOINTS = 512,
    MOST_AWAKE_REGIONS = 8192,
    UNDO_NAME_BYTES = 64
};

/* The cell that the inspector shows. */
typedef struct Probe {
    int32_t at[3];
    bool aimed;
    bool pinned; /* it does not follow the pointer */
} Probe;

typedef struct SeenSign {
    talus_sign sign;
    char reading[SIGN_READING_BYTES];
    bool is_hidden; /* behind matter */
} SeenSign;

typedef struct Glance {
    talus_world_info world;
    int32_t modes[MODE_COUNT];
    TimeSpan span;
    uint64_t history_bytes, history_budget;
    char undo_name[UNDO_NAME_BYTES], redo_name[UNDO_NAME_BYTES]; /* empty if there is none */

    bool has_pointed; /* a cell under the pointer */
    Readout pointed;
    SeenSign signs[TALUS_MAX_SIGNS];
    int32_t sign_count;
    talus_joint_info joints[MOST_SEEN_JOINTS];
    int32_t joint_count;

    /* Only while the inspector is open. */
    bool has_probed;
    Readout probed;
    talus_explanation rules[MOST_INSPECTED_RULES];
    int32_t rule_count;

    /* Only while they are shown. */
    talus_region awake[MOST_AWAKE_REGIONS];
    size_t awake_count;
} Glance;

#endif
