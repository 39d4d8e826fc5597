/* The container of a Powder Toy save or stamp: a 12-byte header, then one bzip2 stream that holds
 * one BSON document. */
#ifndef TALUS_IMPORT_POWDER_TOY_OPS_FILE_H
#define TALUS_IMPORT_POWDER_TOY_OPS_FILE_H

#include "base/error.h"
#include "base/memory.h"
#include "import/powder_toy/bson.h"

enum {
    OPS_BLOCK_SIDE = 4, /* walls come in square blocks of pixels */
    OPS_MOST_BLOCKS_WIDE = 153,
    OPS_MOST_BLOCKS_HIGH = 96,
    OPS_MOST_DATA_BYTES = 32 << 20, /* the fullest possible screen needs under a third of this */
};

/* Versions compare as plain numbers in this form. */
static inline int32_t tl_ops_version(int32_t major, int32_t minor) {
    const int32_t minors = 1000;
    return major * minors + (minor >= 0 && minor < minors ? minor : 0);
}

typedef struct OpsFile {
    const char *name; /* for messages */
    int32_t version;
    bool is_opj;
    int32_t blocks_wide, blocks_high;
    int32_t width, height; /* pixels */
    uint8_t *data;
    BsonValue root; /* points into `data` */
} OpsFile;

/* OPJ1, from Jacob1's Mod, has nearly the same layout. True also for the older formats, which
 * tl_ops_open refuses with advice. */
bool tl_ops_recognises(const void *bytes, size_t size);

/* Close the file even if this fails. */
talus_status tl_ops_open(OpsFile *file, const Allocator *allocator, const uint8_t *bytes,
                         size_t size, const char *name, talus_error *error);

void tl_ops_close(OpsFile *file, const Allocator *allocator);

talus_status tl_ops_fail_damaged(const OpsFile *file, const char *cause, talus_error *error);

#endif
