#include "app/modding/reload.h"

#include <string.h>

/* A refusal can be mended without touching the file: in a pack under it, or by erasing the last
 * cells of a material that the edit took away. So it is tried again this often. */
static const double RETRY_SECONDS = 2;

static bool world_has(const talus_world *world, const char *path) {
    for (int32_t index = 0; talus_world_pack(world, index); index++) {
        if (strcmp(talus_world_pack(world, index), path) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_watched(const Reloader *reloader, const char *path) {
    for (int32_t index = 0; index < reloader->count; index++) {
        if (strcmp(reloader->packs[index].path, path) == 0) {
            return true;
        }
    }
    return false;
}

void reloader_follow(Reloader *reloader, const talus_world *world) {
    for (int32_t index = reloader->count - 1; index >= 0; index--) {
        if (!world_has(world, reloader->packs[index].path)) {
            reloader->packs[index] = reloader->packs[--reloader->count];
        }
    }
    for (int32_t index = 0; talus_world_pack(world, index); index++) {
        const char *path = talus_world_pack(world, index);
        FileWatch watch = watch_begin(path);
        /* A built-in pack, or one from a save, has a name and no file. */
        if (watch.seen.size > 0 && !is_watched(reloader, path) &&
            reloader->count < MOST_WATCHED_PACKS) {
            WatchedPack *pack = &reloader->packs[reloader->count++];
            *pack = (WatchedPack){.watch = watch};
            snprintf(pack->path, sizeof pack->path, "%s", path);
        }
    }
}

const char *reloader_poll(Reloader *reloader, talus_world *world, double now) {
    for (WatchedPack *pack = reloader->packs; pack < reloader->packs + reloader->count; pack++) {
        bool saved = watch_saved(&pack->watch, pack->path, now);
        bool retry =
            pack->problem.status != TALUS_OK && now >= pack->retry_time && !pack->watch.unreported;
        if (!saved && !retry) {
            continue;
        }
        if (talus_world_add_pack(world, pack->path, &pack->problem) == TALUS_OK) {
            pack->problem.status = TALUS_OK;
            return pack->path;
        }
        pack->retry_time = now + RETRY_SECONDS;
    }
    return NULL;
}

const WatchedPack *reloader_broken(const Reloader *reloader) {
    for (int32_t index = 0; index < reloader->count; index++) {
        if (reloader->packs[index].problem.status != TALUS_OK) {
            return &reloader->packs[index];
        }
    }
    return NULL;
}
