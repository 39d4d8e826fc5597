/* What the tests of snapshots and of the history share. */
#ifndef TALUS_TESTS_ENGINE_PAST_H
#define TALUS_TESTS_ENGINE_PAST_H

#include "engine/support.h"

#include <talus/history.h>

enum { PLENTY_OF_ALLOCATIONS = 1 << 30 };

#define GOO_PACK                                                                                   \
    "tunables: {thick: {default: 0.5}}\n"                                                          \
    "materials: {goo: {movement: liquid, color: '#0f0', density: 1200, viscosity: thick}}\n"

#define assert_ok(status) assert_int_equal(status, TALUS_OK)

static inline talus_snapshot *snapshot_of(talus_world *world) {
    talus_snapshot *snapshot = talus_snapshot_take(world, NULL);
    assert_non_null(snapshot);
    return snapshot;
}

static inline talus_history *history_of(talus_world *world, uint32_t interval, uint64_t budget) {
    talus_history_desc desc = {sizeof desc, interval, budget, OPTIONS()};
    talus_history *history = talus_history_create(world, &desc, NULL);
    assert_non_null(history);
    return history;
}

static inline talus_history_info history_info(const talus_history *history) {
    talus_history_info info = {.struct_size = sizeof info};
    talus_history_describe(history, &info);
    return info;
}

/* Writes a pack's text to a file of this name in the working folder, and adds that. */
static inline void add_pack(talus_world *world, const char *name, const char *text) {
    FILE *file = fopen(name, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
    talus_error error;
    talus_status status = talus_world_add_pack(world, name, &error);
    remove(name);
    if (status != TALUS_OK) {
        fail_msg("%s", error.message);
    }
}

#endif
