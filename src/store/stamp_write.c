/* Writing a clip as a stamp: to a callback, to a file, or as the payload of a paste. */
#include "base/file.h"
#include "store/pile.h"
#include "store/records.h"
#include "store/stamp.h"

#include <zstd.h>

static void write_tile(const ClipCell *cells, size_t count, ZSTD_CCtx *compressor, void *tile,
                       SectionWriter *writer) {
    tl_transpose(tile, cells, count, sizeof *cells);
    tl_section_begin(writer, "CELL");
    tl_section_end_packed(writer, compressor, tile, count * sizeof *cells);
}

static void write_cells(const talus_clip *clip, SectionWriter *writer) {
    void *tile = tl_allocate(&clip->allocator, TILE_CELLS, sizeof(ClipCell));
    ZSTD_CCtx *compressor = ZSTD_createCCtx();
    if (writer->status == TALUS_OK && (!tile || !compressor)) {
        writer->status = tl_fail_memory(writer->error);
    }
    for (size_t first = 0; tile && first < tl_clip_volume(clip) && writer->status == TALUS_OK;
         first += TILE_CELLS) {
        write_tile(clip->cells + first, tl_stamp_tile_cells(clip, first), compressor, tile, writer);
    }
    ZSTD_freeCCtx(compressor);
    tl_release(&clip->allocator, tile);
}

talus_status talus_clip_write(const talus_clip *clip,
                              int (*write)(void *context, const void *bytes, size_t size),
                              void *context, talus_error *error) {
    if (!clip || !write) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "a stamp needs a clip and somewhere to write");
    }
    SectionWriter writer = {
        .allocator = &clip->allocator, .write = write, .context = context, .error = error};
    tl_write_signature(&writer, STAMP_SIGNATURE);
    tl_section_begin(&writer, "INFO");
    tl_put_number(&writer, STAMP_FORMAT_VERSION, 4);
    for (int axis = 0; axis < AXES; axis++) {
        tl_put_number(&writer, (uint64_t)clip->size[axis], 4);
    }
    tl_section_end(&writer);
    tl_section_begin(&writer, "NAME");
    tl_put_bytes(&writer, clip->names, clip->names_size);
    tl_section_end(&writer);
    tl_signs_encode(&clip->signs, &writer);
    write_cells(clip, &writer);
    tl_section_begin(&writer, "DONE");
    tl_section_end(&writer);
    tl_release(&clip->allocator, writer.bytes);
    return writer.status;
}

talus_status talus_clip_save(const talus_clip *clip, const char *path, talus_error *error) {
    if (!clip || !path) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "saving a stamp needs a clip and a path");
    }
    FileWriter file;
    FILE *stream = tl_file_begin(&file, path, error);
    if (!stream) {
        return file.status;
    }
    talus_status status = talus_clip_write(clip, tl_file_put, stream, error);
    if (status != TALUS_OK) {
        tl_file_abandon(&file);
        return status;
    }
    return tl_file_commit(&file, error);
}

talus_status talus_world_paste(talus_world *world, const talus_command *command,
                               const talus_clip *clip, talus_error *error) {
    if (!world || !clip || !command || command->kind != TALUS_PASTE) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "pasting needs a world, a clip and a command of the kind TALUS_PASTE");
    }
    Pile stamp = {.allocator = &world->allocator};
    talus_status status =
        talus_clip_write(clip, tl_pile_put, &stamp, NULL) == TALUS_OK
            ? talus_world_submit_with(world, command, stamp.bytes, stamp.size, error)
            : tl_fail_memory(error);
    tl_release(&world->allocator, stamp.bytes);
    return status;
}
