/* The guide's folder, which it may share with other files. Each of the guide's files ends with a
 * signature that holds its own name. Only such a file is ever replaced or removed, so a renamed
 * copy is safe too. */
#ifndef TALUS_GUIDE_FOLDER_H
#define TALUS_GUIDE_FOLDER_H

#include "base/file.h"

typedef struct FileName {
    char text[96];
} FileName;

typedef struct Folder {
    const char *path;
    int descriptor;
    FileName *written;
    size_t written_count, written_capacity;
} Folder;

/* Makes it and its parents if need be. Close it even if this fails. */
talus_status folder_open(Folder *folder, const char *path, talus_error *error);
void folder_close(Folder *folder);

/* Fails if something that is not the guide's has this name. */
talus_status folder_claim(const Folder *folder, const char *name, talus_error *error);

/* A file being made in memory. It must not move until it is saved. */
typedef struct Draft {
    FILE *stream;
    char *bytes;
    size_t size;
} Draft;

/* Returns the stream, or NULL for want of memory. */
FILE *draft_begin(Draft *draft);
void draft_discard(Draft *draft);

/* Signs the draft as suits the name's ending, puts it in place whole, and discards it. */
talus_status folder_save(Folder *folder, const char *name, Draft *draft, talus_error *error);

/* Removes what an earlier guide wrote and this one has not. */
talus_status folder_sweep(Folder *folder, talus_error *error);

#endif
