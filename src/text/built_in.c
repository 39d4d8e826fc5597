#include "text/built_in.h"

#include "base/file.h"
#include "text/words.h"

#include <string.h>

bool tl_check_not_misspelt(const char *name, const char *path, const EmbeddedFile *built_in,
                           const char *noun, talus_error *error) {
    Suggestion known = {.typed = name};
    for (; built_in->name; built_in++) {
        tl_suggestion_add(&known, built_in->name);
    }
    if (tl_path_exists(path) || (!known.nearest && strpbrk(name, "/."))) {
        return true;
    }
    tl_fail(error, TALUS_ERROR_FILE, "%.500s: there is no such file or built-in %s; %s", path, noun,
            tl_suggestion_advice(&known).text);
    return false;
}
