/* Lists of the player's saves, and of any folder. */
#ifndef TALUS_APP_FILES_LISTING_H
#define TALUS_APP_FILES_LISTING_H

#include "base/file.h"

#include <time.h>

enum { KEPT_AUTOSAVES = 32, MOST_ENTRIES = 10000 };

typedef struct Entry {
    char *path;       /* a folder's ends with a separator */
    const char *name; /* in that */
    time_t written;
    uint64_t stamp; /* the same, in nanoseconds */
    bool is_folder, is_autosave;

    /* Of a save, once its label has been read. */
    bool is_read, is_damaged, has_thumbnail;
    talus_save_info info;
} Entry;

/* All zeros to begin with. */
typedef struct Listing {
    Entry *items;
    size_t count, capacity;
} Listing;

/* When a file was last written, in nanoseconds; 0 if there is none. */
uint64_t file_stamp(const char *path);

void listing_release(Listing *listing);

/* Adds a folder's saves, and puts the newest of all first. `folder` ends with a separator. */
void listing_add_saves(Listing *listing, const char *folder, bool are_autosaves);

/* Lists its folders and then its files, by name, less the hidden ones. On failure the list stays.
 */
bool listing_browse(Listing *listing, const char *folder, talus_error *error);

/* Deletes what a kill left half written, and all but KEPT_AUTOSAVES of the sound ones. The oldest
 * of the world that has most goes first, so that many tries at one map push out no other. */
void autosaves_prune(const char *folder);

#endif
