#include "store/sections.h"

#include <string.h>
#include <xxhash.h>

enum { SIZE_BYTES = 4, HEAD_BYTES = TAG_BYTES + SIZE_BYTES, CHECKSUM_BYTES = 8 };
enum { COMPRESSION_LEVEL = 3 };

static void emit(SectionWriter *writer, const void *bytes, size_t size) {
    if (writer->status == TALUS_OK && writer->write(writer->context, bytes, size) != 0) {
        writer->status = tl_fail(writer->error, TALUS_ERROR_FILE, "the save could not be written");
    }
}

static void encode(unsigned char *bytes, uint64_t value, size_t size) {
    for (size_t i = 0; bytes && i < size; i++) {
        bytes[i] = (unsigned char)(value >> 8 * i);
    }
}

void tl_write_signature(SectionWriter *writer, const char *signature) {
    emit(writer, signature, strlen(signature));
}

unsigned char *tl_put_room(SectionWriter *writer, size_t size) {
    if (writer->status == TALUS_OK &&
        !tl_reserve(writer->allocator, &writer->bytes, &writer->capacity, writer->size + size, 1)) {
        writer->status = tl_fail_memory(writer->error);
    }
    if (writer->status != TALUS_OK) {
        return NULL;
    }
    writer->size += size;
    return writer->bytes + writer->size - size;
}

void tl_put_bytes(SectionWriter *writer, const void *bytes, size_t size) {
    unsigned char *room = tl_put_room(writer, size);
    if (room) {
        memcpy(room, bytes, size);
    }
}

void tl_put_number(SectionWriter *writer, uint64_t value, size_t size) {
    encode(tl_put_room(writer, size), value, size);
}

void tl_section_begin(SectionWriter *writer, const char *tag) {
    writer->size = 0;
    tl_put_bytes(writer, tag, TAG_BYTES);
    tl_put_number(writer, 0, SIZE_BYTES);
}

void tl_section_end(SectionWriter *writer) {
    if (writer->status != TALUS_OK) {
        return;
    }
    encode(writer->bytes + TAG_BYTES, writer->size - HEAD_BYTES, SIZE_BYTES);
    writer->checksum = XXH3_64bits_withSeed(writer->bytes, writer->size, writer->checksum);
    tl_put_number(writer, writer->checksum, CHECKSUM_BYTES);
    emit(writer, writer->bytes, writer->size);
}

void tl_section_end_packed(SectionWriter *writer, ZSTD_CCtx *compressor, const void *bytes,
                           size_t size) {
    size_t bound = ZSTD_compressBound(size);
    unsigned char *room = tl_put_room(writer, bound);
    if (!room) {
        return;
    }
    size_t used = ZSTD_compressCCtx(compressor, room, bound, bytes, size, COMPRESSION_LEVEL);
    if (ZSTD_isError(used)) {
        writer->status = tl_fail_memory(writer->error);
        return;
    }
    writer->size -= bound - used;
    tl_section_end(writer);
}

bool tl_section_take(Fields *file, uint64_t *checksum, Section *section) {
    section->tag = tl_take_bytes(file, TAG_BYTES);
    size_t size = (size_t)tl_take_number(file, SIZE_BYTES);
    section->fields = (Fields){tl_take_bytes(file, size), size, false};
    uint64_t stated = tl_take_number(file, CHECKSUM_BYTES);
    if (file->overrun || !checksum) {
        return !file->overrun;
    }
    *checksum = XXH3_64bits_withSeed(section->tag, HEAD_BYTES + size, *checksum);
    return *checksum == stated;
}

bool tl_section_is(const Section *section, const char *tag) {
    return memcmp(section->tag, tag, TAG_BYTES) == 0;
}

const char *tl_sections_verify(Fields file) {
    uint64_t checksum = 0;
    for (Section section; tl_section_take(&file, &checksum, &section);) {
        if (tl_section_is(&section, "DONE")) {
            return file.size > 0 ? "something follows its end" : NULL;
        }
    }
    return file.overrun ? "it is cut short" : "a checksum does not match";
}

talus_status tl_fail_damaged(const char *name, const char *noun, const char *cause,
                             talus_error *error) {
    return tl_fail(error, TALUS_ERROR_DAMAGED,
                   "%.500s: the %s is damaged: %s; use another copy of it", name, noun, cause);
}

talus_status tl_check_format(const char *name, const char *noun, uint64_t format, int newest,
                             talus_error *error) {
    if (format <= (uint64_t)newest) {
        return TALUS_OK;
    }
    return tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                   "%.500s: the %s has format %llu, and Talus " TALUS_VERSION
                   " reads up to %d; open it with a newer Talus",
                   name, noun, (unsigned long long)format, newest);
}
