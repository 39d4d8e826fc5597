/* Worlds from other programs' files, built through the public API. Today that is The Powder Toy's
 * saves and stamps. */
#ifndef TALUS_IMPORT_IMPORT_H
#define TALUS_IMPORT_IMPORT_H

#include "base/arena.h"

#include <talus/talus.h>

enum {
    IMPORT_SIGNATURE_BYTES = 4, /* how much of a file tl_import_recognises needs */
    IMPORT_MOST_FILE_BYTES = 32 << 20,
};

/* How many there were of one thing, by the other program's name for it. */
typedef struct ImportCount {
    const char *name; /* printable ASCII */
    uint32_t count;
    talus_material material; /* what it became, or TALUS_NO_MATERIAL */
} ImportCount;

/* The commonest first. */
typedef struct ImportCounts {
    ImportCount *items;
    size_t count;
} ImportCounts;

typedef struct ImportReport {
    ImportCounts elements; /* in particles */
    ImportCounts walls;    /* in blocks */

    /* Particles that had a match, but no cell to go to. */
    uint32_t stacked, inside_walls;

    /* What arrived changed, or not at all. */
    uint32_t clamped_temperatures, decorations, signs;

    Arena arena; /* holds the lists */
} ImportReport;

bool tl_import_recognises(const void *bytes, size_t size);

/* `name` stands for the file in errors, and `options` may be NULL. On failure the report is
 * empty, and need not be released. */
talus_world *tl_import(const void *bytes, size_t size, const char *name,
                       const talus_options *options, ImportReport *report, talus_error *error);

void tl_import_report_release(ImportReport *report);

/* Gives each of The Powder Toy's element names with the slug of the material that it becomes. The
 * strings last only for the call. */
void tl_import_list_names(void (*take)(void *context, const char *name, const char *slug),
                          void *context);

#endif
