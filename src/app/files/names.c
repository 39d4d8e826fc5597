/* A name is claimed by creating its file exclusively, so two windows cannot take the same one. */
#include "app/files/names.h"

#include "base/error.h"
#include "text/encoding.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LAST_NUMBER = 99999, NUMBER_DIGITS = 3 };

static const Allocator C_ALLOCATOR = {0};

void world_name(const char *source, char name[NAME_BYTES]) {
    const char *start = tl_path_name(source);
    const char *dot = strrchr(start, '.');
    size_t length = dot && dot != start ? (size_t)(dot - start) : strlen(start);
    if (length >= NAME_BYTES) {
        length = NAME_BYTES - 1;
        while (length > 0 && ((unsigned char)start[length] & 0xC0) == 0x80) {
            length--; /* not in the middle of a character */
        }
    }
    memcpy(name, start, length);
    name[length] = '\0';
}

void name_from_title(const char *title, char name[NAME_BYTES]) {
    tl_plain_line(name, NAME_BYTES, title, strlen(title));
    for (char *mark = name; (mark = strpbrk(mark, "/\\.:*?\"<>|"));) {
        *mark = '-';
    }
    if (!name[0]) {
        snprintf(name, NAME_BYTES, "game");
    }
}

bool name_ends_with(const char *name, const char *ending) {
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

/* A save of a save takes the next number, and not a second one. */
static int length_without_number(const char *name) {
    const char *dash = strrchr(name, '-');
    bool numbered = dash && strlen(dash + 1) == NUMBER_DIGITS &&
                    strspn(dash + 1, "0123456789") == NUMBER_DIGITS;
    return (int)(numbered ? (size_t)(dash - name) : strlen(name));
}

bool names_are_akin(const char *one, const char *other) {
    char names[2][NAME_BYTES];
    world_name(one, names[0]);
    world_name(other, names[1]);
    int length = length_without_number(names[0]);
    return length == length_without_number(names[1]) &&
           strncmp(names[0], names[1], (size_t)length) == 0;
}

static bool claim(const char *path) {
    FILE *file = fopen(path, "wbx");
    if (file) {
        fclose(file);
    }
    return file != NULL;
}

bool name_claim(const char *folder, const char *name, const char *ending,
                char path[FILE_PATH_BYTES], talus_error *error) {
    for (int number = 1; number <= LAST_NUMBER; number++) {
        if (snprintf(path, FILE_PATH_BYTES, "%s%.*s-%0*d%s", folder, length_without_number(name),
                     name, NUMBER_DIGITS, number, ending) >= FILE_PATH_BYTES) {
            errno = ENAMETOOLONG;
            break;
        }
        if (claim(path)) {
            return true;
        }
        if (errno != EEXIST) {
            break;
        }
    }
    tl_fail(error, TALUS_ERROR_FILE, "%s: cannot save: %s", path, strerror(errno));
    return false;
}

bool name_retire(const char *path, const char *ending, talus_error *error) {
    char folder[FILE_PATH_BYTES];
    char name[NAME_BYTES];
    char kept[FILE_PATH_BYTES];
    tl_path_beside(path, "", folder);
    world_name(path, name);
    if (!name_claim(folder, name, ending, kept, error)) {
        return false;
    }
    if (rename(path, kept) != 0) {
        tl_fail(error, TALUS_ERROR_FILE, "%.500s: cannot remove it: %s", path, strerror(errno));
        remove(kept);
        return false;
    }
    return true;
}

static bool has_these_bytes(const char *path, FileBytes wanted) {
    FileBytes found;
    bool same = tl_file_read(&C_ALLOCATOR, path, wanted.size, &found, NULL) == TALUS_OK &&
                found.size == wanted.size && memcmp(found.bytes, wanted.bytes, found.size) == 0;
    tl_release(&C_ALLOCATOR, found.bytes);
    return same;
}

static bool fill_claimed(const char *path, const void *bytes, size_t size, talus_error *error) {
    if (tl_file_write(path, bytes, size, error) != TALUS_OK) {
        remove(path);
        return false;
    }
    return true;
}

bool name_keep(const char *folder, const char *name, const char *ending, const void *bytes,
               size_t size, char path[FILE_PATH_BYTES], talus_error *error) {
    return name_claim(folder, name, ending, path, error) && fill_claimed(path, bytes, size, error);
}

bool name_copy(const char *path, const char *folder, const char *ending, char copy[FILE_PATH_BYTES],
               talus_error *error) {
    FileBytes file;
    if (tl_file_read(&C_ALLOCATOR, path, INT32_MAX, &file, error) != TALUS_OK) {
        return false;
    }
    char name[NAME_BYTES];
    world_name(path, name);
    if (snprintf(copy, FILE_PATH_BYTES, "%s%s%s", folder, name, ending) >= FILE_PATH_BYTES) {
        copy[0] = '\0';
    }
    bool copied = has_these_bytes(copy, file) ||
                  ((claim(copy) || name_claim(folder, name, ending, copy, error)) &&
                   fill_claimed(copy, file.bytes, file.size, error));
    tl_release(&C_ALLOCATOR, file.bytes);
    return copied;
}
