/* Making, ending and describing a streamed world's land. */
#include "world/land/land.h"

#include "base/file.h"
#include "base/sized.h"
#include "text/encoding.h"
#include "text/node.h"
#include "world/land/record.h"

#include <string.h>
#include <xxhash.h>

const char *talus_terrain_name(int32_t index) {
    for (const EmbeddedFile *terrain = tl_builtin_terrains; terrain->name; terrain++) {
        if (terrain - tl_builtin_terrains == index) {
            return terrain->name;
        }
    }
    return NULL;
}

static talus_status read_file(const Allocator *allocator, const char *name, const char *path,
                              FileBytes *file, talus_error *error) {
    if (tl_path_exists(path) || strpbrk(name, "/.")) {
        return tl_file_read(allocator, path, TEXT_MAX_BYTES, file, error);
    }
    Suggestion builtin = {.typed = name};
    for (const EmbeddedFile *terrain = tl_builtin_terrains; terrain->name; terrain++) {
        tl_suggestion_add(&builtin, terrain->name);
    }
    return tl_fail(error, TALUS_ERROR_FILE, "there is no file or built-in terrain `%.500s`; %s",
                   name, tl_suggestion_advice(&builtin).text);
}

Terrain *tl_terrain_open(const Allocator *allocator, const char *name, const Place *place,
                         talus_error *error) {
    const EmbeddedFile *builtin = tl_embedded_find(tl_builtin_terrains, name);
    if (builtin) {
        return tl_terrain_read(allocator, builtin->bytes, builtin->size, builtin->name, error);
    }
    char path[FILE_PATH_BYTES];
    FileBytes file = {0};
    talus_status status = name[0] && tl_path_beside(place ? place->file : NULL, name, path)
                              ? read_file(allocator, name, path, &file, error)
                              : tl_fail(error, TALUS_ERROR_FILE, "the terrain's path is %s",
                                        name[0] ? "too long" : "empty");
    if (status != TALUS_OK) {
        if (place) {
            tl_place_error(*place, error);
        }
        return NULL;
    }
    Terrain *terrain = tl_terrain_read(allocator, file.bytes, file.size, path, error);
    tl_release(allocator, file.bytes);
    return terrain;
}

Box tl_terrain_bounds(const Terrain *terrain) {
    const TerrainFacts *facts = tl_terrain_facts(terrain);
    const int32_t reach = TALUS_MAX_REACH;
    return facts->dimensions == 3
               ? (Box){{{-reach, 0, -reach}}, {{reach - 1, facts->height - 1, reach - 1}}}
               : (Box){{{-reach, -reach, 0}}, {{reach - 1, reach - 1, 0}}};
}

talus_status tl_terrain_check_size(const Terrain *terrain, const int32_t size[AXES],
                                   talus_error *error) {
    const TerrainFacts *facts = tl_terrain_facts(terrain);
    if ((size[Z] > 1) != (facts->dimensions == 3)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "the terrain `%.500s` is %dD; give a size of %s", tl_path_name(facts->name),
                       facts->dimensions,
                       facts->dimensions == 3 ? "[width, height, depth]" : "[width, height]");
    }
    talus_status status = tl_check_size((int64_t[]){size[X], size[Y], size[Z]}, error);
    Box cells = tl_box_within(tl_box_of_size(size), tl_terrain_bounds(terrain));
    Foci foci = {1, {{0, tl_box_shrunk(cells, tl_sector_shift(facts->dimensions))}}};
    return status == TALUS_OK ? tl_foci_check(&foci, facts->dimensions, error) : status;
}

static talus_status find_materials(Land *land, const Pack *pack, talus_error *error) {
    const TerrainFacts *facts = tl_terrain_facts(land->terrain);
    for (int i = 0; i < facts->material_count; i++) {
        land->materials[i] = (int16_t)tl_pack_find(pack, facts->slugs[i]);
        if (land->materials[i] == TALUS_NO_MATERIAL) {
            Suggestion material = {.typed = facts->slugs[i]};
            for (int32_t other = 0; other < pack->material_count; other++) {
                tl_suggestion_add(&material, pack->materials[other].slug);
            }
            return tl_fail_at(error, TALUS_ERROR_CONTENT, facts->places[i],
                              "the world's packs have no material `%s`; %s", facts->slugs[i],
                              tl_suggestion_advice(&material).text);
        }
    }
    return TALUS_OK;
}

/* The world's first grid is a token, with nothing active. */
static talus_status settle(talus_world *world, const Origins *origins, bool has_thread,
                           talus_error *error) {
    Land *land = world->land = tl_allocate(&world->allocator, 1, sizeof *land);
    if (!land) {
        return tl_fail_memory(error);
    }
    const TerrainFacts *facts = tl_terrain_facts(origins->terrain);
    land->terrain = tl_terrain_share(origins->terrain);
    land->terrain_hash = XXH3_64bits(facts->text, facts->size);
    land->bounds = tl_terrain_bounds(land->terrain);
    const Box start = tl_box_within(tl_box_of_size(origins->size), land->bounds);
    memcpy(land->size, tl_region_of_box(start).size, sizeof land->size);
    land->archive = origins->archive ? tl_archive_share(origins->archive) : tl_archive_create();
    land->vault = origins->vault ? tl_vault_share(origins->vault) : tl_vault_create();
    land->scout = tl_scout_create(&world->allocator, land->terrain, world->seed, has_thread);
    talus_status status = land->archive && land->vault && land->scout
                              ? find_materials(land, world->pack, error)
                              : tl_fail_memory(error);
    world->grid.slots[0].is_frozen = true;
    Foci first = {1, {{0, tl_box_shrunk(start, tl_sector_shift(facts->dimensions))}}};
    Move move = {.foci = origins->foci ? origins->foci : &first,
                 .pack = world->pack,
                 .tables = world->tables,
                 .frame = tl_frame(world),
                 .modes = world->modes};
    status = status == TALUS_OK ? tl_move_prepare(&move, world, error) : status;
    if (status == TALUS_OK) {
        tl_move_finish(&move, world);
        land->wake.forgotten = world->grid.revision;
    }
    return status;
}

talus_world *tl_world_from(const Origins *origins, Pack *pack, const talus_options *options,
                           talus_error *error) {
    if (origins->terrain &&
        tl_terrain_check_size(origins->terrain, origins->size, error) != TALUS_OK) {
        tl_pack_destroy(pack);
        return NULL;
    }
    talus_options on_processor = *options;
    on_processor.gpu = NULL;
    on_processor.backend =
        options->backend == TALUS_BACKEND_GPU ? TALUS_BACKEND_AUTO : options->backend;
    const int32_t token[AXES] = {1, 1, origins->size[Z] > 1 ? 2 : 1};
    talus_world *world = origins->terrain
                             ? tl_world_new(token, origins->seed, pack, &on_processor, error)
                             : tl_world_new(origins->size, origins->seed, pack, options, error);
    if (world) {
        world->step = origins->step;
    }
    if (world && origins->terrain &&
        settle(world, origins, options->threads != 1, error) != TALUS_OK) {
        talus_world_destroy(world);
        return NULL;
    }
    return world;
}

/* The store goes last, since it must know which records others still hold. */
void tl_land_destroy(const Allocator *allocator, Land *land) {
    if (!land) {
        return;
    }
    tl_scout_destroy(land->scout);
    tl_archive_drop(land->archive);
    if (land->close_store) {
        land->close_store(land->vault);
    }
    tl_vault_drop(land->vault);
    tl_terrain_drop(land->terrain);
    tl_release(allocator, land);
}

uint64_t tl_land_hash(const talus_world *world) {
    const Land *land = world->land;
    uint64_t sum = XXH3_64bits_withSeed(land->foci.items, (size_t)land->foci.count * sizeof(Focus),
                                        land->terrain_hash);
    for (size_t i = 0; i < land->archive->count; i++) {
        const Sheaf *sheaf = land->archive->sheaves[i];
        sum += tl_foci_holder(&land->foci, sheaf->sector, 0) < 0 ? sheaf->hash : 0;
    }
    return sum;
}

talus_status tl_land_note_used(const talus_world *world, bool *used, talus_error *error) {
    const Land *land = world->land;
    for (int i = 0; i < tl_terrain_facts(land->terrain)->material_count; i++) {
        used[land->materials[i]] = true;
    }
    Codec codec = {0};
    talus_status status = TALUS_OK;
    for (size_t i = 0; i < land->archive->count && status == TALUS_OK; i++) {
        const Sheaf *sheaf = land->archive->sheaves[i];
        bool is_frozen = tl_foci_holder(&land->foci, sheaf->sector, 0) < 0;
        for (int part = 0; is_frozen && part < sheaf->part_count && status == TALUS_OK; part++) {
            Record *record = sheaf->records[part];
            status = record ? tl_record_unpack(&codec, world->pack, record, error) : TALUS_OK;
            for (int cell = 0; record && status == TALUS_OK && cell < CHUNK_CELLS; cell++) {
                used[codec.plain->words[WORD_MATERIAL][cell / BRICK_WIDTH][cell % BRICK_WIDTH]] =
                    true;
                used[codec.plain->words[WORD_ORIGIN][cell / BRICK_WIDTH][cell % BRICK_WIDTH]] =
                    true;
            }
        }
    }
    tl_codec_end(&codec);
    return status;
}

talus_status tl_land_require(const talus_world *world, talus_error *error) {
    return world && world->land
               ? TALUS_OK
               : tl_fail(error, TALUS_ERROR_ARGUMENT, "this needs a world with a terrain");
}

talus_status talus_land_describe(const talus_world *world, talus_land_info *info,
                                 talus_error *error) {
    if (tl_land_require(world, error) != TALUS_OK) {
        return TALUS_ERROR_ARGUMENT;
    }
    const Land *land = world->land;
    const int *shift = tl_sector_shift(world->grid.dimensions);
    talus_land_info whole = {.sector = {1 << shift[X], 1 << shift[Y], 1 << shift[Z]},
                             .terrain = tl_terrain_facts(land->terrain)->name,
                             .active_cells = (uint64_t)world->grid.active_cells,
                             .changed_chunks = land->archive->record_count,
                             .stalls = land->stalls};
    return tl_sized_write(&whole, sizeof whole, info, "talus_land_info", error);
}

talus_status talus_land_focus(const talus_world *world, int32_t focus, talus_region *region,
                              talus_error *error) {
    const Focus *found = world && world->land ? tl_focus_find(&world->land->foci, focus) : NULL;
    if (!found) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no focus number %d", focus);
    }
    if (region) {
        *region = tl_region_of_box(
            tl_box_swollen(found->sectors, tl_sector_shift(world->grid.dimensions)));
    }
    return TALUS_OK;
}
