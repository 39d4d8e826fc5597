#include "app/files/maps.h"

#include "text/node.h"

#include <strings.h>

extern const EmbeddedFile app_menu[];

static bool read_switch(const Node *entry, const char *key, bool *is_on, talus_error *error) {
    int chosen = 0;
    const bool is_read = tl_node_choice(tl_node_get(entry, key),
                                        (const char *const[]){"off", "on", NULL}, &chosen, error);
    *is_on = chosen;
    return is_read;
}

static bool read_map(const Node *entry, Map *map, talus_error *error) {
    const Node *size = tl_node_get(entry, "size");
    const Node *side = size ? size->first : NULL;
    for (int axis = 0; axis < 3; axis++, side = side ? side->next : NULL) {
        int64_t cells = 1;
        if (!tl_node_integer(side, (Range){1, TALUS_MAX_SIDE}, &cells, error)) {
            return false;
        }
        map->size[axis] = (int32_t)cells;
    }
    bool is_read = tl_node_text(tl_node_get(entry, "scene"), SIZE_MAX, &map->scene, error) &&
                   tl_node_text(tl_node_get(entry, "title"), SIZE_MAX, &map->title, error) &&
                   tl_node_text(tl_node_get(entry, "about"), SIZE_MAX, &map->about, error);
    is_read = is_read && read_switch(entry, "endless", &map->is_endless, error) &&
              read_switch(entry, "rolls", &map->may_roll, error);
    map->preview = tl_embedded_find(app_menu, map->scene);
    return is_read;
}

static bool read_shelf(const Node *shelf, Maps *maps, talus_error *error) {
    Map first = {.shelf = "", .scene = "", .title = "", .about = ""};
    const Node *list = tl_node_get(shelf, "maps");
    bool is_read = tl_node_text(tl_node_get(shelf, "shelf"), SIZE_MAX, &first.shelf, error);
    for (const Node *entry = list ? list->first : NULL; is_read && entry; entry = entry->next) {
        if (maps->count == MOST_MAPS) {
            return tl_node_fail(entry, error, "the menu holds %d maps", MOST_MAPS);
        }
        maps->items[maps->count] = first;
        is_read = read_map(entry, &maps->items[maps->count++], error);
    }
    return is_read;
}

bool maps_read(Maps *maps, talus_error *error) {
    const EmbeddedFile *file = tl_embedded_find(app_menu, "maps");
    Document document;
    bool is_read =
        tl_document_read(&maps->arena, file->bytes, file->size, "maps.yaml", &document, error);
    for (const Node *shelf = is_read ? document.root->first : NULL; is_read && shelf;
         shelf = shelf->next) {
        is_read = read_shelf(shelf, maps, error);
    }
    return is_read;
}

const Map *maps_find(const Maps *maps, const char *source) {
    for (int32_t index = 0; index < maps->count; index++) {
        if (strcasecmp(maps->items[index].scene, source) == 0) {
            return &maps->items[index];
        }
    }
    return NULL;
}
