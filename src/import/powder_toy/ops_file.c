#include "import/powder_toy/ops_file.h"

#include <bzlib.h>
#include <limits.h>
#include <string.h>

enum {
    VERSION_AT = 4,
    BLOCK_SIDE_AT = 5,
    BLOCKS_WIDE_AT = 6,
    BLOCKS_HIGH_AT = 7,
    DATA_SIZE_AT = 8,
    HEADER_BYTES = 12,
    MEBIBYTE = 1 << 20,
};

static bool begins_with(const void *bytes, size_t size, const char *signature) {
    return size >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

static bool is_before_ops(const void *bytes, size_t size) {
    return begins_with(bytes, size, "PSv") || begins_with(bytes, size, "fuC");
}

bool tl_ops_recognises(const void *bytes, size_t size) {
    return begins_with(bytes, size, "OPS1") || begins_with(bytes, size, "OPJ1") ||
           is_before_ops(bytes, size);
}

talus_status tl_ops_fail_damaged(const OpsFile *file, const char *cause, talus_error *error) {
    return tl_fail(error, TALUS_ERROR_DAMAGED,
                   "%.500s: this Powder Toy file is damaged: %s; download or save it again",
                   file->name, cause);
}

static talus_status read_header(OpsFile *file, const uint8_t *bytes, size_t size,
                                talus_error *error) {
    if (is_before_ops(bytes, size)) {
        return tl_fail(
            error, TALUS_ERROR_UNSUPPORTED,
            "%.500s: this is The Powder Toy's oldest format (%.3s), which Talus does not "
            "read; open it in The Powder Toy and save it again to convert it",
            file->name, (const char *)bytes);
    }
    if (size < HEADER_BYTES) {
        return tl_ops_fail_damaged(file, "it is cut short", error);
    }
    if (bytes[BLOCK_SIDE_AT] != OPS_BLOCK_SIDE) {
        return tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                       "%.500s: its wall blocks are %d pixels wide, not %d; it is damaged, or from "
                       "a modified Powder Toy",
                       file->name, bytes[BLOCK_SIDE_AT], OPS_BLOCK_SIDE);
    }
    file->is_opj = begins_with(bytes, size, "OPJ1");
    file->blocks_wide = bytes[BLOCKS_WIDE_AT];
    file->blocks_high = bytes[BLOCKS_HIGH_AT];
    file->width = file->blocks_wide * OPS_BLOCK_SIDE;
    file->height = file->blocks_high * OPS_BLOCK_SIDE;
    if (file->width == 0 || file->height == 0) {
        return tl_ops_fail_damaged(file, "its width or height is 0", error);
    }
    if (file->blocks_wide > OPS_MOST_BLOCKS_WIDE || file->blocks_high > OPS_MOST_BLOCKS_HIGH) {
        return tl_fail(error, TALUS_ERROR_LIMIT,
                       "%.500s: its size is %d x %d pixels; the limit is %d x %d", file->name,
                       file->width, file->height, OPS_MOST_BLOCKS_WIDE * OPS_BLOCK_SIDE,
                       OPS_MOST_BLOCKS_HIGH * OPS_BLOCK_SIDE);
    }
    if (tl_little_endian_32(bytes + DATA_SIZE_AT) > OPS_MOST_DATA_BYTES) {
        return tl_fail(error, TALUS_ERROR_LIMIT,
                       "%.500s: it says that it unpacks to %lu bytes; the limit is %d MiB",
                       file->name, (unsigned long)tl_little_endian_32(bytes + DATA_SIZE_AT),
                       OPS_MOST_DATA_BYTES / MEBIBYTE);
    }
    return TALUS_OK;
}

/* Never unpacks more than the header promised. `data_size` comes back as what there was. */
static talus_status unpack(OpsFile *file, const uint8_t *packed, size_t size, unsigned *data_size,
                           talus_error *error) {
    unsigned packed_size = size < UINT_MAX ? (unsigned)size : UINT_MAX;
    switch (BZ2_bzBuffToBuffDecompress((char *)file->data, data_size, (char *)packed, packed_size,
                                       0, 0)) {
    case BZ_OK:
        return TALUS_OK;
    case BZ_MEM_ERROR:
        return tl_fail_memory(error);
    case BZ_UNEXPECTED_EOF:
        return tl_ops_fail_damaged(file, "it is cut short", error);
    case BZ_OUTBUFF_FULL:
        return tl_ops_fail_damaged(file, "it unpacks to more than its header says", error);
    default:
        return tl_ops_fail_damaged(file, "its compressed data is corrupt", error);
    }
}

static talus_status read_document(OpsFile *file, size_t data_size, talus_error *error) {
    switch (tl_bson_open(file->data, data_size, &file->root)) {
    case BSON_SOUND:
        return TALUS_OK;
    case BSON_TOO_DEEP:
        return tl_fail(error, TALUS_ERROR_LIMIT,
                       "%.500s: its data is nested too deeply; the limit is %d levels", file->name,
                       BSON_MOST_DEPTH);
    default:
        return tl_ops_fail_damaged(file, "its data is not well-formed BSON", error);
    }
}

talus_status tl_ops_open(OpsFile *file, const Allocator *allocator, const uint8_t *bytes,
                         size_t size, const char *name, talus_error *error) {
    *file = (OpsFile){.name = name};
    talus_status status = read_header(file, bytes, size, error);
    if (status != TALUS_OK) {
        return status;
    }
    /* With a byte to spare, bzip2 can tell a stream that lacks its end from one that is too long.
     */
    unsigned data_size = tl_little_endian_32(bytes + DATA_SIZE_AT) + 1;
    file->data = tl_allocate(allocator, data_size, 1);
    if (!file->data) {
        return tl_fail_memory(error);
    }
    status = unpack(file, bytes + HEADER_BYTES, size - HEADER_BYTES, &data_size, error);
    if (status == TALUS_OK) {
        status = read_document(file, data_size, error);
    }
    if (status == TALUS_OK) {
        BsonValue origin = tl_bson_find(file->root, "origin", BSON_OBJECT);
        BsonValue minor = tl_bson_find(origin, "minorVersion", BSON_INT32);
        file->version = tl_ops_version(bytes[VERSION_AT], tl_bson_integer(minor, 0));
    }
    return status;
}

void tl_ops_close(OpsFile *file, const Allocator *allocator) {
    tl_release(allocator, file->data);
    file->data = NULL;
}
