#include "base/embedded.h"

#include <strings.h>

const EmbeddedFile *tl_embedded_find(const EmbeddedFile *list, const char *name) {
    for (; list->name; list++) {
        if (strcasecmp(list->name, name) == 0) {
            return list;
        }
    }
    return NULL;
}
