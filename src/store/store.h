/* Opening a store. The rest of it is in store/sqlite, which a build may leave out. */
#ifndef TALUS_STORE_STORE_H
#define TALUS_STORE_STORE_H

#include "base/file.h"

#include <string.h>

#define STORE_SIGNATURE "SQLite format 3"

static inline bool tl_is_store(const void *bytes, size_t size) {
    return size >= sizeof STORE_SIGNATURE &&
           memcmp(bytes, STORE_SIGNATURE, sizeof STORE_SIGNATURE) == 0;
}

/* A pipe is not looked into, since that would use it up. */
static inline bool tl_is_store_file(const char *path) {
    char start[sizeof STORE_SIGNATURE];
    FILE *file = tl_path_is_file(path) ? tl_file_open(path, FILE_READING) : NULL;
    bool is_store = file && tl_is_store(start, fread(start, 1, sizeof start, file));
    if (file) {
        fclose(file);
    }
    return is_store;
}

/* `options` come from tl_options_read. */
talus_world *tl_store_open(const char *path, const talus_options *options, talus_error *error);

#endif
