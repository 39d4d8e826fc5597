#include "app/modding/watch.h"

#include <string.h>
#include <sys/stat.h>

#if defined(__APPLE__)
#define st_mtim st_mtimespec
#endif

static const double SETTLING_SECONDS = 0.15;

/* A file that is missing or empty is most likely halfway through being saved. */
static const double BLANK_SETTLING_SECONDS = 1.5;

static FileStamp stamp_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileStamp){0};
    }
    return (FileStamp){(int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec};
}

FileWatch watch_begin(const char *path) {
    return (FileWatch){.seen = stamp_of(path)};
}

bool watch_saved(FileWatch *watch, const char *path, double now) {
    FileStamp stamp = stamp_of(path);
    if (memcmp(&stamp, &watch->seen, sizeof stamp) != 0) {
        *watch = (FileWatch){stamp, now, true};
    }
    double patience = stamp.size == 0 ? BLANK_SETTLING_SECONDS : SETTLING_SECONDS;
    if (!watch->unreported || now < watch->seen_since + patience) {
        return false;
    }
    watch->unreported = false;
    return true;
}
