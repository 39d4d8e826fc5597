#include "app/files/listing.h"

#include "app/files/names.h"
#include "app/files/parcel.h"
#include "text/words.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { ABANDONED_SECONDS = 3600, NANOSECONDS = 1000000000 };

static const Allocator C_ALLOCATOR = {0};

typedef bool Wanted(const char *name, const struct stat *status);

static uint64_t stamp_of(const struct stat *status) {
    return (uint64_t)status->st_mtime * NANOSECONDS + (uint64_t)status->st_mtim.tv_nsec;
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? stamp_of(&status) : 0;
}

void listing_release(Listing *listing) {
    for (size_t index = 0; index < listing->count; index++) {
        free(listing->items[index].path);
    }
    tl_release(&C_ALLOCATOR, listing->items);
    *listing = (Listing){0};
}

static void add_entry(Listing *listing, const char *folder, const char *name, Wanted *wanted) {
    char path[FILE_PATH_BYTES];
    struct stat status;
    if (!tl_path_beside(folder, name, path) || stat(path, &status) != 0 || !wanted(name, &status)) {
        return;
    }
    size_t size = strlen(path) + sizeof "/";
    Entry entry = {.path = malloc(size),
                   .written = status.st_mtime,
                   .stamp = stamp_of(&status),
                   .is_folder = S_ISDIR(status.st_mode)};
    if (!entry.path || !tl_reserve(&C_ALLOCATOR, &listing->items, &listing->capacity,
                                   listing->count + 1, sizeof entry)) {
        free(entry.path);
        return;
    }
    snprintf(entry.path, size, "%s%s", path, entry.is_folder ? "/" : "");
    entry.name = entry.path + strlen(path) - strlen(name);
    listing->items[listing->count++] = entry;
}

static bool add_entries(Listing *listing, const char *folder, Wanted *wanted) {
    DIR *directory = opendir(folder);
    if (!directory) {
        return false;
    }
    for (const struct dirent *found = readdir(directory); found && listing->count < MOST_ENTRIES;
         found = readdir(directory)) {
        add_entry(listing, folder, found->d_name, wanted);
    }
    closedir(directory);
    return true;
}

static void sort(Listing *listing, int (*compare)(const void *, const void *)) {
    if (listing->count > 0) {
        qsort(listing->items, listing->count, sizeof(Entry), compare);
    }
}

/* An empty file is a name that has been claimed, and not yet written. */
static bool is_save(const char *name, const struct stat *status) {
    return name_ends_with(name, SAVE_ENDING) && S_ISREG(status->st_mode) && status->st_size > 0;
}

static int newest_first(const void *left, const void *right) {
    const Entry *one = left;
    const Entry *other = right;
    return one->stamp != other->stamp ? (one->stamp < other->stamp) - (one->stamp > other->stamp)
                                      : strcmp(other->name, one->name);
}

void listing_add_saves(Listing *listing, const char *folder, bool are_autosaves) {
    size_t first = listing->count;
    add_entries(listing, folder, is_save);
    for (size_t index = first; index < listing->count; index++) {
        listing->items[index].is_autosave = are_autosaves;
    }
    sort(listing, newest_first);
}

static bool is_in_sight(const char *name, const struct stat *status) {
    return name[0] != '.' && (S_ISDIR(status->st_mode) || S_ISREG(status->st_mode));
}

static int folders_first(const void *left, const void *right) {
    const Entry *one = left;
    const Entry *other = right;
    return one->is_folder != other->is_folder ? other->is_folder - one->is_folder
                                              : tl_name_compare(one->name, other->name);
}

bool listing_browse(Listing *listing, const char *folder, talus_error *error) {
    Listing found = {0};
    if (!add_entries(&found, folder, is_in_sight)) {
        tl_fail(error, TALUS_ERROR_FILE, "%.500s: cannot list it: %s", folder, strerror(errno));
        return false;
    }
    sort(&found, folders_first);
    listing_release(listing);
    *listing = found;
    return true;
}

static bool is_abandoned(const char *name, const struct stat *status) {
    bool is_unfinished = (name[0] == '.' && name_ends_with(name, ".tmp")) ||
                         (name_ends_with(name, SAVE_ENDING) && status->st_size == 0);
    return is_unfinished && S_ISREG(status->st_mode) &&
           time(NULL) - status->st_mtime > ABANDONED_SECONDS;
}

/* `sound` has the newest first. */
static size_t most_dispensable(const Entry *const *sound, size_t count) {
    size_t chosen = 0;
    size_t most = 0;
    for (size_t index = 0; index < count; index++) {
        size_t newer = 0;
        for (size_t other = 0; other < index; other++) {
            newer += names_are_akin(sound[other]->name, sound[index]->name);
        }
        chosen = newer >= most ? index : chosen;
        most = newer >= most ? newer : most;
    }
    return chosen;
}

void autosaves_prune(const char *folder) {
    Listing listing = {0};
    listing_add_saves(&listing, folder, true);
    const Entry *sound[KEPT_AUTOSAVES + 1];
    size_t count = 0;
    for (size_t index = 0; listing.count > KEPT_AUTOSAVES && index < listing.count; index++) {
        sound[count] = &listing.items[index];
        count += talus_save_peek(sound[count]->path, NULL, NULL, NULL, NULL) == TALUS_OK;
        if (count > KEPT_AUTOSAVES) {
            size_t gone = most_dispensable(sound, count--);
            remove(sound[gone]->path);
            for (; gone < count; gone++) {
                sound[gone] = sound[gone + 1];
            }
        }
    }
    listing_release(&listing);
    add_entries(&listing, folder, is_abandoned);
    for (size_t index = 0; index < listing.count; index++) {
        remove(listing.items[index].path);
    }
    listing_release(&listing);
}
