#include "store/land.h"

#include "base/file.h"
#include "world/land/land.h"
#include "world/land/record.h"

#include <string.h>

_Static_assert(sizeof(Focus) == 28 && sizeof(Address) == 16,
               "these are stored as they are, so they can have no padding");

static void write_sheaf(const Sheaf *sheaf, SectionWriter *writer) {
    for (int part = 0; part < sheaf->part_count && writer->status == TALUS_OK; part++) {
        Record *record = sheaf->records[part];
        if (!record) {
            continue;
        }
        tl_section_begin(writer, "KEPT");
        tl_put_bytes(writer, &record->address, sizeof record->address);
        tl_put_number(writer, record->hash, sizeof record->hash);
        unsigned char *room = tl_put_room(writer, record->size);
        writer->status = room ? tl_record_copy(record, room, writer->error) : writer->status;
        tl_section_end(writer);
    }
}

void tl_land_write(const talus_world *world, bool with_records, SectionWriter *writer) {
    const Land *land = world->land;
    const TerrainFacts *facts = tl_terrain_facts(land->terrain);
    const char *name = tl_path_name(facts->name);
    tl_section_begin(writer, "LAND");
    tl_put_bytes(writer, name, strlen(name) + 1);
    tl_put_bytes(writer, facts->text, facts->size);
    tl_section_end(writer);
    tl_section_begin(writer, "FOCI");
    tl_put_number(writer, (uint64_t)land->foci.count, 4);
    tl_put_bytes(writer, land->foci.items, (size_t)land->foci.count * sizeof(Focus));
    tl_section_end(writer);
    if (!with_records || writer->status != TALUS_OK) {
        return;
    }
    Archive *archive = tl_land_gather(world, NULL);
    writer->status = archive ? TALUS_OK : tl_fail_memory(writer->error);
    for (size_t i = 0; archive && i < archive->count; i++) {
        write_sheaf(archive->sheaves[i], writer);
    }
    tl_archive_drop(archive);
}

talus_status tl_records_add(Archive **archive, Vault *vault, int dimensions, Address address,
                            uint64_t hash, Fields bytes) {
    const int32_t reach = TALUS_MAX_REACH >> tl_sector_shift(dimensions)[X];
    const Sheaf *last = (*archive)->count > 0 ? (*archive)->sheaves[(*archive)->count - 1] : NULL;
    if (!tl_box_holds(tl_box_grown((Box){0}, reach), address.sector) || address.part < 0 ||
        address.part >= tl_sector_chunks(dimensions) || bytes.size == 0 ||
        bytes.size > MOST_RECORD_BYTES ||
        (last && tl_sector_compare(last->sector, address.sector) > 0)) {
        return TALUS_ERROR_DAMAGED;
    }
    Record *record = tl_record_create(vault, address, hash, bytes.bytes, bytes.size);
    return record && tl_archive_put(archive, address, tl_sector_chunks(dimensions), record)
               ? TALUS_OK
               : TALUS_ERROR_MEMORY;
}

static talus_status fail_senseless(const char *what, talus_error *error) {
    return tl_fail(error, TALUS_ERROR_CONTENT, "its %s no sense", what);
}

static talus_status read_terrain(Fields *fields, const Allocator *allocator, Origins *origins,
                                 talus_error *error) {
    const char *name = tl_take_text(fields);
    if (!name || origins->terrain) {
        return fail_senseless("terrain makes", error);
    }
    origins->terrain = tl_terrain_read(allocator, fields->bytes, fields->size, name, error);
    origins->archive = origins->archive ? origins->archive : tl_archive_create();
    origins->vault = origins->vault ? origins->vault : tl_vault_create();
    return !origins->terrain                    ? error->status
           : origins->archive && origins->vault ? TALUS_OK
                                                : tl_fail_memory(error);
}

static talus_status read_foci(Fields *fields, const Terrain *terrain, Foci *foci,
                              talus_error *error) {
    int dimensions = tl_terrain_facts(terrain)->dimensions;
    const Box all = tl_box_shrunk(tl_terrain_bounds(terrain), tl_sector_shift(dimensions));
    foci->count = (int32_t)tl_take_count(fields, TALUS_MAX_FOCI, sizeof(Focus));
    tl_take_copy(fields, foci->items, (size_t)foci->count * sizeof(Focus));
    bool is_sound = foci->count > 0;
    for (int32_t i = 0; i < foci->count; i++) {
        const Focus *focus = &foci->items[i];
        is_sound &= focus->number > (i > 0 ? focus[-1].number : -1) &&
                    focus->number < TALUS_MAX_FOCI && tl_box_holds(all, focus->sectors.low) &&
                    tl_box_holds((Box){focus->sectors.low, all.high}, focus->sectors.high);
    }
    return is_sound ? tl_foci_check(foci, dimensions, error) : fail_senseless("foci make", error);
}

static talus_status read_record(Fields *fields, Origins *origins, talus_error *error) {
    Address address = {0};
    tl_take_copy(fields, &address, sizeof address);
    uint64_t hash = tl_take_number(fields, sizeof hash);
    int dimensions = tl_terrain_facts(origins->terrain)->dimensions;
    talus_status status = fields->overrun ? TALUS_ERROR_DAMAGED
                                          : tl_records_add(&origins->archive, origins->vault,
                                                           dimensions, address, hash, *fields);
    return status == TALUS_ERROR_DAMAGED ? fail_senseless("land makes", error)
           : status                      ? tl_fail_memory(error)
                                         : status;
}

talus_status tl_land_read(Fields sections, const Allocator *allocator, Origins *origins, Foci *foci,
                          talus_error *error) {
    talus_status status = TALUS_OK;
    for (Section section; status == TALUS_OK && tl_section_take(&sections, NULL, &section);) {
        if (tl_section_is(&section, "LAND")) {
            status = read_terrain(&section.fields, allocator, origins, error);
        } else if (origins->terrain && tl_section_is(&section, "FOCI")) {
            status = read_foci(&section.fields, origins->terrain, foci, error);
            origins->foci = foci;
        } else if (origins->terrain && origins->archive && tl_section_is(&section, "KEPT")) {
            status = read_record(&section.fields, origins, error);
        }
    }
    return status == TALUS_OK && origins->terrain && !origins->foci
               ? fail_senseless("foci make", error)
               : status;
}
