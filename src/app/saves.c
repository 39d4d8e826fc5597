/* A name is claimed by creating its file exclusively, so two windows cannot take the same one. */
#include "app/saves.h"

#include "base/error.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { LAST_NUMBER = 99999, NUMBER_DIGITS = 3 };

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

/* A save of a save takes the next number, and not a second one. */
static int length_without_number(const char *name) {
    const char *dash = strrchr(name, '-');
    bool numbered = dash && strlen(dash + 1) == NUMBER_DIGITS &&
                    strspn(dash + 1, "0123456789") == NUMBER_DIGITS;
    return (int)(numbered ? (size_t)(dash - name) : strlen(name));
}

bool save_claim_path(const char *folder, const char *name, const char *ending,
                     char path[FILE_PATH_BYTES], talus_error *error) {
    for (int number = 1; number <= LAST_NUMBER; number++) {
        if (snprintf(path, FILE_PATH_BYTES, "%s%.*s-%0*d%s", folder, length_without_number(name),
                     name, NUMBER_DIGITS, number, ending) >= FILE_PATH_BYTES) {
            errno = ENAMETOOLONG;
            break;
        }
        FILE *file = fopen(path, "wbx");
        if (file) {
            fclose(file);
            return true;
        }
        if (errno != EEXIST) {
            break;
        }
    }
    tl_fail(error, TALUS_ERROR_FILE, "%s: cannot save: %s", path, strerror(errno));
    return false;
}

bool save_new(const talus_world *world, const char *folder, const char *name,
              char path[FILE_PATH_BYTES], talus_error *error) {
    if (!save_claim_path(folder, name, ".talus", path, error)) {
        return false;
    }
    if (talus_world_save(world, path, error) != TALUS_OK) {
        remove(path);
        return false;
    }
    return true;
}
