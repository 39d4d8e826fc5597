#include "terrain/landscape.h"

enum { MOST_REGIONS = 32, MOST_LAYERS = 12, MOST_TUNNELS = 4 };

static const Range any_height = {0, BLOCK_TALLEST};

static bool read_flooding(Reading *reading, const Node *node, Flooding *flooding) {
    static const char *const keys[] = {"material", "level", NULL};
    return !node ||
           (tl_reading_map(reading, node, keys, 2) &&
            tl_reading_material(reading, tl_node_get(node, "material"), &flooding->material) &&
            tl_reading_number(reading, tl_node_get(node, "level"),
                              (Range){0, reading->facts->height}, 1, &flooding->level));
}

static bool read_tunnel(Reading *reading, const Node *node, void *item) {
    static const char *const keys[] = {"size", "width", "heights", NULL};
    Tunnel *tunnel = item;
    tunnel->salts[0] = tl_reading_salt(reading);
    tunnel->salts[1] = tl_reading_salt(reading);
    return tl_reading_map(reading, node, keys, 3) &&
           tl_reading_pitch(reading, tl_node_get(node, "size"), &tunnel->pitch) &&
           tl_reading_share(reading, tl_node_get(node, "width"), &tunnel->width) &&
           tl_reading_span(reading, tl_node_get(node, "heights"), any_height, 1, tunnel->heights);
}

static bool read_layer(Reading *reading, const Node *node, void *item) {
    static const char *const keys[] = {"material", "depth", "where", NULL};
    SoilLayer *layer = item;
    return tl_reading_map(reading, node, keys, 2) &&
           tl_reading_material(reading, tl_node_get(node, "material"), &layer->material) &&
           tl_operand_read(reading, tl_node_get(node, "depth"), &layer->depth) &&
           tl_where_read(reading, tl_node_get(node, "where"), &layer->where);
}

static bool read_region(Reading *reading, const Node *node, void *item) {
    static const char *const keys[] = {"rock", "where",  "layers",  "veins", "roof",
                                       "pool", "fringe", "scatter", NULL};
    Listing layers = {NODE_LIST, 0, MOST_LAYERS, sizeof(SoilLayer), read_layer};
    LandRegion *region = item;
    if (!tl_reading_map(reading, node, keys, 1)) {
        return false;
    }
    const Node *where = tl_node_get(node, "where");
    if (!node->next && where) {
        return tl_node_fail(where->key, reading->error,
                            "the last region takes all that is left, so it has no `where`");
    }
    if (node->next && !where) {
        return tl_node_fail(node->key, reading->error, "each region but the last needs a `where`");
    }
    return tl_where_read(reading, where, &region->where) &&
           tl_reading_each(reading, tl_node_get(node, "layers"), layers, (void *)&region->layers,
                           &region->layer_count) &&
           tl_bedrock_read(reading, node, &region->bedrock) &&
           tl_operand_read(reading, tl_node_get(node, "roof"), &region->roof) &&
           read_flooding(reading, tl_node_get(node, "pool"), &region->pool) &&
           tl_fringe_read(reading, tl_node_get(node, "fringe"), &region->fringe) &&
           tl_scatters_read(reading, tl_node_get(node, "scatter"), &region->scatters);
}

static bool read_height(Reading *reading, const Node *node, int32_t *height) {
    return tl_reading_number(reading, node, (Range){TERRAIN_HEIGHT_STEP, BLOCK_TALLEST}, 1,
                             height) &&
           (*height % TERRAIN_HEIGHT_STEP == 0 ||
            tl_node_fail(node, reading->error, "`height` must be a multiple of %d, not %d",
                         TERRAIN_HEIGHT_STEP, *height));
}

bool tl_landscape_read(Reading *reading, Landscape *landscape) {
    const Node *root = reading->root;
    Listing tunnels = {NODE_LIST, 0, MOST_TUNNELS, sizeof(Tunnel), read_tunnel};
    Listing regions = {NODE_MAP, 1, MOST_REGIONS, sizeof(LandRegion), read_region};
    if (!read_height(reading, tl_node_get(root, "height"), &landscape->height)) {
        return false;
    }
    reading->facts->height = landscape->height;
    reading->formulas = &landscape->formulas;
    return tl_formulas_read(reading, tl_node_get(root, "fields")) &&
           tl_operand_read(reading, tl_node_get(root, "ground"), &landscape->ground) &&
           read_flooding(reading, tl_node_get(root, "sea"), &landscape->sea) &&
           tl_reading_each(reading, tl_node_get(root, "tunnels"), tunnels,
                           (void *)&landscape->tunnels, &landscape->tunnel_count) &&
           tl_reading_each(reading, tl_node_get(root, "regions"), regions,
                           (void *)&landscape->regions, &landscape->region_count);
}
