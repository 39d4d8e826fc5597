/* Talus's folders, and the player's. */
#include "app/platform/sdl.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *platform_folder(Platform *platform, const char *name, talus_error *error) {
    /* An empty one counts as unset, but SDL would take it for the root. */
    const char *data = getenv("XDG_DATA_HOME");
    if (data && !data[0]) {
        unsetenv("XDG_DATA_HOME");
    }
    char *found = SDL_GetPrefPath("talus", name);
    if (!found) {
        tl_fail(error, TALUS_ERROR_FILE, "there is no folder for %s: %s", name, SDL_GetError());
        return NULL;
    }
    snprintf(platform->folder, sizeof platform->folder, "%s", found);
    SDL_free(found);
    return platform->folder;
}

/* The desktop lists its folders, whose names follow the language, as KEY="$HOME/Name". */
static void read_user_dirs(const char *home, const char *key, char path[FILE_PATH_BYTES]) {
    static const char HOME[] = "$HOME";
    const char *config = getenv("XDG_CONFIG_HOME");
    bool has_config = config && config[0];
    char line[FILE_PATH_BYTES];
    snprintf(line, sizeof line, "%s%s/user-dirs.dirs", has_config ? config : home,
             has_config ? "" : "/.config");
    FILE *file = fopen(line, "re");
    while (file && fgets(line, sizeof line, file)) {
        const char *value = strchr(line, '"');
        if (value && strncmp(line, key, strlen(key)) == 0) {
            bool is_at_home = strncmp(++value, HOME, strlen(HOME)) == 0;
            value += is_at_home ? strlen(HOME) : 0;
            snprintf(path, FILE_PATH_BYTES, "%s%.*s/", is_at_home ? home : "",
                     (int)strcspn(value, "\""), value);
        }
    }
    if (file) {
        fclose(file);
    }
}

const char *platform_haunt(Platform *platform, Haunt haunt, talus_error *error) {
    static const struct {
        const char *usual, *key, *stand_in;
    } HAUNTS[] = {
        [HAUNT_HOME] = {"", NULL, "saves"},
        [HAUNT_DOWNLOADS] = {"Downloads/", "XDG_DOWNLOAD_DIR=", "exports"},
        [HAUNT_PICTURES] = {"Pictures/", "XDG_PICTURES_DIR=", "pictures"},
    };
    const char *home = getenv("HOME");
    if (home && home[0]) {
        snprintf(platform->folder, sizeof platform->folder, "%s/%s", home, HAUNTS[haunt].usual);
        if (HAUNTS[haunt].key) {
            read_user_dirs(home, HAUNTS[haunt].key, platform->folder);
        }
        if (access(platform->folder, haunt == HAUNT_HOME ? F_OK : W_OK) == 0) {
            return platform->folder;
        }
    }
    return platform_folder(platform, HAUNTS[haunt].stand_in, error);
}

bool platform_pick_file(Platform *platform) {
    (void)platform;
    return false;
}

const char *platform_hand_over(Platform *platform, const char *path) {
    (void)platform;
    return path;
}
