/* The store's calls, in a library that was built without SQLite. No world then has one. */
#include "base/error.h"

#include <talus/land.h>

static talus_status refuse(talus_error *error) {
    return tl_fail(error, TALUS_ERROR_UNSUPPORTED, "this library was built without stores");
}

talus_status talus_store_create(talus_world *world, const char *path, talus_error *error) {
    (void)world, (void)path;
    return refuse(error);
}

talus_status talus_store_commit(talus_world *world, const talus_note *notes, int32_t note_count,
                                talus_error *error) {
    (void)world, (void)notes, (void)note_count;
    return refuse(error);
}

talus_status talus_store_wait(talus_world *world, talus_error *error) {
    (void)world;
    return refuse(error);
}

talus_status talus_store_describe(const talus_world *world, talus_store_info *info,
                                  talus_error *error) {
    (void)world, (void)info;
    return refuse(error);
}

talus_status talus_store_notes(talus_world *world,
                               void (*visit)(void *context, const talus_note *note), void *context,
                               talus_error *error) {
    (void)world, (void)visit, (void)context;
    return refuse(error);
}
