/* Folders in memory. The page keeps all that is under /talus from visit to visit, and what is
 * written to /downloads only passes through. */
#include "app/platform/web.h"

#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char KEPT[] = "/talus/", DOWNLOADS[] = "/downloads/";

/* clang-format off */
EM_JS(void, page_pick, (void), { Module['page'].pick(); })
EM_JS(void, page_download, (const char *path), { Module['page'].download(UTF8ToString(path)); })
/* clang-format on */

static const char *make(Platform *platform, talus_error *error) {
    if (mkdir(platform->folder, S_IRWXU) != 0 && errno != EEXIST) {
        tl_fail(error, TALUS_ERROR_FILE, "%s: cannot make it: %s", platform->folder,
                strerror(errno));
        return NULL;
    }
    return platform->folder;
}

const char *platform_folder(Platform *platform, const char *name, talus_error *error) {
    snprintf(platform->folder, sizeof platform->folder, "%s%s/", KEPT, name);
    return make(platform, error);
}

const char *platform_haunt(Platform *platform, Haunt haunt, talus_error *error) {
    snprintf(platform->folder, sizeof platform->folder, "%s",
             haunt == HAUNT_HOME ? KEPT : DOWNLOADS);
    return make(platform, error);
}

bool platform_pick_file(Platform *platform) {
    (void)platform;
    page_pick();
    return true;
}

static bool is_in(const char *path, const char *folder) {
    return strncmp(path, folder, strlen(folder)) == 0;
}

const char *platform_hand_over(Platform *platform, const char *path) {
    (void)platform;
    if (is_in(path, DOWNLOADS)) {
        page_download(path);
    }
    return is_in(path, DOWNLOADS) || is_in(path, KEPT) ? tl_path_name(path) : path;
}
