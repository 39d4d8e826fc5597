/* The player's stamps: clips that are kept as numbered files in one folder. */
#ifndef TALUS_APP_EDITING_STAMPS_H
#define TALUS_APP_EDITING_STAMPS_H

#include "app/editing/ghost.h"
#include "base/file.h"

enum { MOST_STAMPS = 128, STAMP_NAME_BYTES = 256, THUMBNAIL_BLOCKS = 400 };

typedef struct Stamp {
    char name[STAMP_NAME_BYTES]; /* of its file */
    bool is_read, is_damaged;
    Ghost thumbnail; /* once it is read */
} Stamp;

/* All zeros, and then `folder`, which ends with a separator. */
typedef struct Stamps {
    char folder[FILE_PATH_BYTES - STAMP_NAME_BYTES];
    Stamp items[MOST_STAMPS]; /* by name, from the last */
    int32_t count;
} Stamps;

void stamps_scan(Stamps *stamps);

/* Under a new name. No file is ever replaced. */
bool stamps_add(Stamps *stamps, const talus_clip *clip, talus_error *error);

/* Also makes its thumbnail, or marks it as damaged. The caller owns the clip. */
talus_clip *stamp_open(const Stamps *stamps, Stamp *stamp, talus_error *error);

/* Takes it off the list by renaming its file, so that a slip loses nothing. */
bool stamp_remove(Stamps *stamps, const Stamp *stamp, talus_error *error);

#endif
