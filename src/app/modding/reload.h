/* Keeping a world's packs as their files are. */
#ifndef TALUS_APP_MODDING_RELOAD_H
#define TALUS_APP_MODDING_RELOAD_H

#include "app/modding/watch.h"
#include "base/file.h"

enum { MOST_WATCHED_PACKS = 64 };

typedef struct WatchedPack {
    char path[FILE_PATH_BYTES];
    FileWatch watch;
    talus_error problem; /* why the world still has an older copy; TALUS_OK if it has not */
    double retry_time;
} WatchedPack;

/* All zeros to begin with, and again for another world. */
typedef struct Reloader {
    WatchedPack packs[MOST_WATCHED_PACKS];
    int32_t count;
} Reloader;

/* Call whenever the world's packs may have changed. */
void reloader_follow(Reloader *reloader, const talus_world *world);

/* Reads again at most one file that has been saved, and returns its path if the world took it. */
const char *reloader_poll(Reloader *reloader, talus_world *world, double now);

/* A pack whose file the world refuses, or NULL. */
const WatchedPack *reloader_broken(const Reloader *reloader);

#endif
