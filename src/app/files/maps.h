/* The built-in scenes as the menu offers them, from content/menu. */
#ifndef TALUS_APP_FILES_MAPS_H
#define TALUS_APP_FILES_MAPS_H

#include "base/arena.h"
#include "base/embedded.h"
#include "base/error.h"

enum { MOST_MAPS = 128 };

typedef struct Map {
    const char *shelf, *scene, *title, *about;
    int32_t size[3];
    bool is_endless;
    bool may_roll;               /* its card offers the rolling horizon */
    const EmbeddedFile *preview; /* a JPEG that fills a slot, or NULL */
} Map;

/* All zeros to begin with. Release its arena. */
typedef struct Maps {
    Arena arena;
    Map items[MOST_MAPS];
    int32_t count;
} Maps;

bool maps_read(Maps *maps, talus_error *error);

/* NULL if the source is no map's scene. */
const Map *maps_find(const Maps *maps, const char *source);

#endif
