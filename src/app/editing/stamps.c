#include "app/editing/stamps.h"

#include "app/files/names.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#define STAMP_ENDING ".stamp"

static int is_stamp(const struct dirent *entry) {
    const char *dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot && strcmp(dot, STAMP_ENDING) == 0;
}

void stamps_scan(Stamps *stamps) {
    struct dirent **entries = NULL;
    stamps->count = 0;
    for (int index = scandir(stamps->folder, &entries, is_stamp, alphasort) - 1; index >= 0;
         index--) {
        if (stamps->count < MOST_STAMPS) {
            Stamp *stamp = &stamps->items[stamps->count++];
            snprintf(stamp->name, sizeof stamp->name, "%s", entries[index]->d_name);
            stamp->is_read = false;
        }
        free(entries[index]);
    }
    free((void *)entries);
}

bool stamps_add(Stamps *stamps, const talus_clip *clip, talus_error *error) {
    char path[FILE_PATH_BYTES];
    if (!name_claim(stamps->folder, "stamp", STAMP_ENDING, path, error)) {
        return false;
    }
    if (talus_clip_save(clip, path, error) != TALUS_OK) {
        remove(path);
        return false;
    }
    stamps_scan(stamps);
    return true;
}

talus_clip *stamp_open(const Stamps *stamps, Stamp *stamp, talus_error *error) {
    char path[FILE_PATH_BYTES];
    snprintf(path, sizeof path, "%s%s", stamps->folder, stamp->name);
    talus_clip *clip = talus_clip_open(path, NULL, error);
    stamp->is_read = true;
    stamp->is_damaged = !clip;
    if (clip) {
        ghost_make(&stamp->thumbnail, clip, THUMBNAIL_BLOCKS);
    }
    return clip;
}

bool stamp_remove(Stamps *stamps, const Stamp *stamp, talus_error *error) {
    char path[FILE_PATH_BYTES];
    snprintf(path, sizeof path, "%s%s", stamps->folder, stamp->name);
    if (!name_retire(path, STAMP_ENDING ".removed", error)) {
        return false;
    }
    stamps_scan(stamps);
    return true;
}
