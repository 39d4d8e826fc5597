/* Opening a store. The rest of it is in store/sqlite, which a build may leave out. */
#ifndef TALUS_STORE_STORE_H
#define TALUS_STORE_STORE_H

#include <stdbool.h>
#include <string.h>
#include <talus/talus.h>

#define STORE_SIGNATURE "SQLite format 3"

static inline bool tl_is_store(const void *bytes, size_t size) {
    return size >= sizeof STORE_SIGNATURE &&
           memcmp(bytes, STORE_SIGNATURE, sizeof STORE_SIGNATURE) == 0;
}

/* `options` come from tl_options_read. */
talus_world *tl_store_open(const char *path, const talus_options *options, talus_error *error);

#endif
