/* The container of docs/save-format.md: a signature, then named sections of little-endian fields.
 * Each section's checksum is seeded with the one before, so none can go missing unnoticed. */
#ifndef TALUS_STORE_SECTIONS_H
#define TALUS_STORE_SECTIONS_H

#include "base/error.h"
#include "base/fields.h"
#include "base/memory.h"

#include <zstd.h>

#define SAVE_SIGNATURE "\x89TALUS\r\n"

enum { SAVE_FORMAT_VERSION = 1, TAG_BYTES = 4 };

/* After any failure, further calls do nothing and `status` keeps the cause. */
typedef struct SectionWriter {
    const Allocator *allocator;
    int (*write)(void *context, const void *bytes, size_t size);
    void *context;
    talus_error *error;
    talus_status status;
    unsigned char *bytes; /* the section being made; the owner releases it */
    size_t size, capacity;
    uint64_t checksum;
} SectionWriter;

void tl_write_signature(SectionWriter *writer, const char *signature);
void tl_section_begin(SectionWriter *writer, const char *tag);
void tl_section_end(SectionWriter *writer);

/* Ends a section with these bytes as a zstd frame. */
void tl_section_end_packed(SectionWriter *writer, ZSTD_CCtx *compressor, const void *bytes,
                           size_t size);

/* Adds `size` bytes to the section and returns them for filling, or NULL. */
unsigned char *tl_put_room(SectionWriter *writer, size_t size);
void tl_put_bytes(SectionWriter *writer, const void *bytes, size_t size);
void tl_put_number(SectionWriter *writer, uint64_t value, size_t size);

typedef struct Section {
    const unsigned char *tag;
    Fields fields;
} Section;

/* Takes the next section from what follows the signature. With `checksum`, which starts at 0, it
 * is verified too. False if it is cut short or does not match. */
bool tl_section_take(Fields *file, uint64_t *checksum, Section *section);

bool tl_section_is(const Section *section, const char *tag);

/* Verifies what follows a signature, up to a DONE that ends it. Returns what is wrong, or NULL. */
const char *tl_sections_verify(Fields file);

/* In these two, `noun` says what kind of file it is, such as "save". */
talus_status tl_fail_damaged(const char *name, const char *noun, const char *cause,
                             talus_error *error);
talus_status tl_check_format(const char *name, const char *noun, uint64_t format, int newest,
                             talus_error *error);

#endif
