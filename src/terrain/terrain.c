#include "terrain/terrain.h"

#include "terrain/caves.h"
#include "terrain/landscape.h"

#include <stdatomic.h>
#include <string.h>

enum { MOST_BYTES = 1 << 20, MOST_PACK_BYTES = 4095 };

struct Terrain {
    atomic_int references;
    Arena arena; /* holds all of it, this struct too */
    TerrainFacts facts;
    Stickers stickers;
    Landmark *landmarks;
    int landmark_count;
    Caves caves;
    Landscape landscape;
};

/* ---- Reading --------------------------------------------------------------------------------- */

static bool read_keys(Reading *reading) {
    static const char *const flat_keys[] = {"dimensions", "regions",     "tiles", "pack",
                                            "stickers",   "landmarks",   "scale", "warp",
                                            "open_doors", "region_size", NULL};
    static const char *const deep_keys[] = {"dimensions", "regions",   "height", "ground",
                                            "pack",       "stickers",  "fields", "sea",
                                            "tunnels",    "landmarks", NULL};
    const Node *root = reading->root;
    if (!tl_node_expect(root, NODE_MAP, "a map of keys, such as `dimensions: 2`", reading->error)) {
        return false;
    }
    const Node *given = tl_node_get(root, "dimensions");
    int32_t dimensions = 0;
    if (!given) {
        return tl_node_fail(root, reading->error, "a terrain needs `dimensions`, which is 2 or 3");
    }
    if (!tl_reading_number(reading, given, (Range){2, 3}, 1, &dimensions)) {
        return false;
    }
    reading->facts->dimensions = dimensions;
    return dimensions == 2 ? tl_reading_map(reading, root, flat_keys, 3)
                           : tl_reading_map(reading, root, deep_keys, 4);
}

static bool read_pack(Reading *reading, const Node *node) {
    const char *name = NULL;
    if (!node || !tl_node_text(node, MOST_PACK_BYTES, &name, reading->error)) {
        return !node;
    }
    char *copy = tl_reading_allocate(reading, strlen(name) + 1, 1);
    if (copy) {
        reading->facts->pack = memcpy(copy, name, strlen(name) + 1);
        reading->facts->pack_place = node->place;
    }
    return copy != NULL;
}

static bool read_document(Terrain *terrain, const Node *root, talus_error *error) {
    TerrainFacts *facts = &terrain->facts;
    Reading reading = {&terrain->arena, facts, error, root, .stickers = &terrain->stickers};
    facts->slugs[MATERIAL_AIR] = "empty";
    facts->places[MATERIAL_AIR] = root->place;
    facts->material_count = 1;
    return read_keys(&reading) && read_pack(&reading, tl_node_get(root, "pack")) &&
           tl_stickers_read(&reading, tl_node_get(root, "stickers")) &&
           (facts->dimensions == 2 ? tl_caves_read(&reading, &terrain->caves)
                                   : tl_landscape_read(&reading, &terrain->landscape)) &&
           tl_landmarks_read(&reading, tl_node_get(root, "landmarks"), &terrain->landmarks,
                             &terrain->landmark_count);
}

Terrain *tl_terrain_read(const Allocator *allocator, const void *text, size_t size,
                         const char *name, talus_error *error) {
    if (size > MOST_BYTES) {
        tl_fail(error, TALUS_ERROR_LIMIT, "%s: a terrain may have at most %d bytes, not %zu", name,
                MOST_BYTES, size);
        return NULL;
    }
    Arena arena = {.allocator = *allocator};
    Terrain *terrain = tl_arena_allocate(&arena, 1, sizeof *terrain);
    if (!terrain) {
        tl_fail_memory(error);
        return NULL;
    }
    atomic_init(&terrain->references, 1);
    terrain->arena = arena;
    TerrainFacts *facts = &terrain->facts;
    facts->name = tl_arena_text(&terrain->arena, name, strlen(name));
    facts->text = tl_arena_text(&terrain->arena, size ? text : "", size);
    facts->size = size;

    Arena nodes = {.allocator = *allocator};
    Document document;
    bool is_read = false;
    if (!facts->name || !facts->text) {
        tl_fail_memory(error);
    } else {
        is_read = tl_document_read(&nodes, facts->text, size, facts->name, &document, error) &&
                  read_document(terrain, document.root, error);
    }
    tl_arena_release(&nodes);
    if (!is_read) {
        tl_terrain_drop(terrain);
        return NULL;
    }
    return terrain;
}

Terrain *tl_terrain_share(Terrain *terrain) {
    atomic_fetch_add(&terrain->references, 1);
    return terrain;
}

void tl_terrain_drop(Terrain *terrain) {
    if (terrain && atomic_fetch_sub(&terrain->references, 1) == 1) {
        Arena arena = terrain->arena;
        tl_arena_release(&arena);
    }
}

const TerrainFacts *tl_terrain_facts(const Terrain *terrain) {
    return &terrain->facts;
}

/* ---- Filling --------------------------------------------------------------------------------- */

static bool is_within_reach(const Landmark *landmark, const Block *block) {
    for (int axis = 0; axis < 3; axis++) {
        if (landmark->pose.at[axis] + STICKER_REACH_3D < block->origin[axis] ||
            landmark->pose.at[axis] - STICKER_REACH_3D > block->last[axis]) {
            return false;
        }
    }
    return true;
}

static void fill_block(const Terrain *terrain, const Block *block) {
    if (terrain->facts.dimensions == 2) {
        tl_caves_fill(&terrain->caves, block);
    } else {
        tl_landscape_fill(&terrain->landscape, block);
    }
    for (int i = 0; i < terrain->landmark_count; i++) {
        const Landmark *landmark = &terrain->landmarks[i];
        if (is_within_reach(landmark, block)) {
            tl_sticker_put(landmark->sticker, &landmark->pose, terrain->facts.dimensions, block);
        }
    }
}

void tl_terrain_fill(const Terrain *terrain, uint64_t seed, const Sampling *sampling,
                     uint8_t *out) {
    const int32_t *count = sampling->count;
    Block block = {.seed = tl_mix(tl_mix(1, (uint32_t)seed), (uint32_t)(seed >> 32)),
                   .row_bytes = (size_t)count[0],
                   .plane_bytes = (size_t)count[0] * (size_t)count[1]};
    int32_t most[3];
    for (int axis = 0; axis < 3; axis++) {
        int32_t side = axis == 1 && terrain->facts.dimensions == 3 ? BLOCK_TALLEST : BLOCK_SIDE;
        block.stride[axis] = count[axis] > 1 ? sampling->stride[axis] : 1;
        most[axis] = (side - 1) / block.stride[axis] + 1;
    }
    int32_t at[3];
    for (at[2] = 0; at[2] < count[2]; at[2] += most[2]) {
        for (at[1] = 0; at[1] < count[1]; at[1] += most[1]) {
            for (at[0] = 0; at[0] < count[0]; at[0] += most[0]) {
                for (int axis = 0; axis < 3; axis++) {
                    block.origin[axis] = sampling->origin[axis] + at[axis] * block.stride[axis];
                    block.count[axis] = tl_min(most[axis], count[axis] - at[axis]);
                    block.last[axis] = tl_block_place(&block, axis, block.count[axis] - 1);
                }
                block.out = out + (size_t)at[2] * block.plane_bytes +
                            (size_t)at[1] * block.row_bytes + (size_t)at[0];
                fill_block(terrain, &block);
            }
        }
    }
}
