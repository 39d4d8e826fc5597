#include "terrain/caves.h"

enum { MOST_SETS = 32, MOST_REGIONS = 32, MOST_FILLINGS = 16 };

static bool read_set(Reading *reading, const Node *node, void *item) {
    return tl_tile_set_read(reading, node, &reading->caves->side, item);
}

static bool read_filling(Reading *reading, const Node *node, void *item) {
    static const char *const keys[] = {"material", "lining", NULL};
    Filling *filling = item;
    filling->lining = MATERIAL_NONE;
    if (node->kind != NODE_MAP) {
        return tl_reading_material(reading, node, &filling->material);
    }
    return tl_reading_map(reading, node, keys, 1) &&
           tl_reading_material(reading, tl_node_get(node, "material"), &filling->material) &&
           tl_reading_material(reading, tl_node_get(node, "lining"), &filling->lining);
}

static bool read_fillings(Reading *reading, const Node *node, Fillings *fillings) {
    Listing listing = {NODE_LIST, 0, MOST_FILLINGS, sizeof(Filling), read_filling};
    return tl_reading_each(reading, node, listing, (void *)&fillings->items, &fillings->count);
}

static bool read_cover(Reading *reading, const Node *node, Cover *cover) {
    static const char *const keys[] = {"material", "depth", "fringe", NULL};
    *cover = (Cover){.material = MATERIAL_NONE, .depth = 3};
    return !node ||
           (tl_reading_map(reading, node, keys, 0) &&
            tl_reading_material(reading, tl_node_get(node, "material"), &cover->material) &&
            tl_reading_number(reading, tl_node_get(node, "depth"), (Range){1, COVER_DEEPEST}, 1,
                              &cover->depth) &&
            tl_fringe_read(reading, tl_node_get(node, "fringe"), &cover->fringe));
}

static bool read_region(Reading *reading, const Node *node, void *item) {
    static const char *const keys[] = {"tiles", "rock",    "weight", "roughness", "caverns",
                                       "veins", "skin",    "floor",  "ceiling",   "pools",
                                       "beds",  "scatter", NULL};
    Caves *caves = reading->caves;
    CaveRegion *region = item;
    *region = (CaveRegion){.weight = 1, .roughness = FIXED_ONE, .skin = MATERIAL_NONE};
    int set = 0;
    int32_t caverns = 0;
    if (!tl_reading_map(reading, node, keys, 2) ||
        !tl_reading_name(reading, tl_node_get(node, "tiles"), "tiles", caves->set_count, &set) ||
        !tl_reading_number(reading, tl_node_get(node, "weight"), (Range){1, 1000}, 1,
                           &region->weight) ||
        !tl_reading_share(reading, tl_node_get(node, "roughness"), &region->roughness) ||
        !tl_reading_share(reading, tl_node_get(node, "caverns"), &caverns) ||
        !tl_bedrock_read(reading, node, &region->bedrock) ||
        !tl_reading_material(reading, tl_node_get(node, "skin"), &region->skin) ||
        !read_cover(reading, tl_node_get(node, "floor"), &region->floor) ||
        !read_cover(reading, tl_node_get(node, "ceiling"), &region->ceiling) ||
        !read_fillings(reading, tl_node_get(node, "pools"), &region->pools) ||
        !read_fillings(reading, tl_node_get(node, "beds"), &region->beds) ||
        !tl_scatters_read(reading, tl_node_get(node, "scatter"), &region->scatters)) {
        return false;
    }
    region->tiles = &caves->sets[set];
    region->hollow_above = caverns ? tl_gradient_exceeded(caverns) : INT32_MAX;
    caves->whole_weight += region->weight;
    for (int i = 0; i < region->scatters.count; i++) {
        const Scatter *scatter = &region->scatters.items[i];
        caves->reach = tl_max(caves->reach, scatter->reach);
        caves->low = tl_min(caves->low, scatter->low);
        caves->high = tl_max(caves->high, scatter->high);
    }
    return true;
}

bool tl_caves_read(Reading *reading, Caves *caves) {
    const Node *root = reading->root;
    Listing sets = {NODE_MAP, 1, MOST_SETS, sizeof(TileSet), read_set};
    Listing regions = {NODE_MAP, 1, MOST_REGIONS, sizeof(CaveRegion), read_region};
    *caves =
        (Caves){.scale = 12, .region_size = 800, .warp = FIXED_ONE, .open_share = FIXED_ONE / 4};
    reading->caves = caves;
    return tl_reading_number(reading, tl_node_get(root, "scale"), (Range){10, 32}, 1,
                             &caves->scale) &&
           tl_reading_number(reading, tl_node_get(root, "region_size"), (Range){256, 65536}, 1,
                             &caves->region_size) &&
           tl_reading_share(reading, tl_node_get(root, "warp"), &caves->warp) &&
           tl_reading_share(reading, tl_node_get(root, "open_doors"), &caves->open_share) &&
           tl_reading_each(reading, tl_node_get(root, "tiles"), sets, (void *)&caves->sets,
                           &caves->set_count) &&
           tl_reading_each(reading, tl_node_get(root, "regions"), regions, (void *)&caves->regions,
                           &caves->region_count);
}
