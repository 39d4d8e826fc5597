/* Noticing that a file has been saved, at the cost of one stat for each look. */
#ifndef TALUS_APP_MODDING_WATCH_H
#define TALUS_APP_MODDING_WATCH_H

#include <stdbool.h>
#include <stdint.h>

/* All zeros for a missing file. It has no padding, so stamps can be compared as bytes. */
typedef struct FileStamp {
    int64_t node, size, seconds, nanoseconds;
} FileStamp;

typedef struct FileWatch {
    FileStamp seen;
    double seen_since; /* seconds */
    bool unreported;
} FileWatch;

FileWatch watch_begin(const char *path);

/* True once for each change, when the file has stayed as it is for a moment. It goes by path, so an
 * editor may save by renaming a new file over the old. */
bool watch_saved(FileWatch *watch, const char *path, double now);

#endif
