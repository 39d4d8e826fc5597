/* Other programs' files, as worlds built through the public API or as the text of a pack or of
 * settings. docs/importing.md has the formats and their limits. */
#ifndef TALUS_IMPORT_IMPORT_H
#define TALUS_IMPORT_IMPORT_H

#include "base/arena.h"

#include <talus/talus.h>

enum {
    IMPORT_HEAD_BYTES = 256, /* how much of a file tl_import_suspects needs */
    IMPORT_MOST_FILE_BYTES = 96 << 20,
    IMPORT_MOST_NOTES = 200,
};

typedef enum ImportKind {
    IMPORT_NONE,
    IMPORT_POWDER_TOY,
    IMPORT_PNG,
    IMPORT_VOX,
    IMPORT_NXSAND_STAMP,
    IMPORT_NXSAND_SLOT,
    IMPORT_NXSAND_PHYSICS, /* gives a pack, or as a world the `nxsand` scene with those values */
    IMPORT_NXSAND_SETTINGS,
    IMPORT_NOITA,
} ImportKind;

typedef enum ImportProduct { PRODUCT_WORLD, PRODUCT_PACK, PRODUCT_SETTINGS } ImportProduct;

/* How many there were of one thing, by the other program's name for it. */
typedef struct ImportCount {
    const char *name; /* printable ASCII */
    uint32_t count;
    talus_material material; /* what it became, or TALUS_NO_MATERIAL */
    bool is_near;            /* that is only the nearest in behaviour */
} ImportCount;

/* The commonest first. */
typedef struct ImportCounts {
    ImportCount *items;
    size_t count;
} ImportCounts;

typedef struct ImportReport {
    const char *unit; /* what `elements` counts, such as "particle" */
    ImportCounts elements;
    ImportCounts walls; /* in blocks */

    /* Particles that had a match, but no cell to go to. */
    uint32_t stacked, inside_walls;
    uint32_t clamped_temperatures;

    /* What else was changed or skipped, as phrases. Only the first are kept. */
    const char *notes[IMPORT_MOST_NOTES];
    size_t note_count;

    Arena arena; /* holds all of that, and any text */
} ImportReport;

/* Whether a file that begins this way is worth reading whole for tl_import_kind. */
bool tl_import_suspects(const void *head, size_t size);

/* The most bytes that such a file may have. */
size_t tl_import_limit(const void *head, size_t size);

ImportKind tl_import_kind(const void *bytes, size_t size);

/* What a file of that kind is converted to. */
ImportProduct tl_import_product(ImportKind kind);
bool tl_import_opens_as_world(ImportKind kind);

/* `name` stands for the file in errors, and `options` may be NULL. On failure the report is
 * empty, and need not be released. */
talus_world *tl_import(const void *bytes, size_t size, const char *name,
                       const talus_options *options, ImportReport *report, talus_error *error);

/* The same for a pack or settings, as YAML that lasts as long as the report. */
const char *tl_import_text(const void *bytes, size_t size, const char *name, ImportReport *report,
                           talus_error *error);

void tl_import_report_release(ImportReport *report);

/* Gives each of The Powder Toy's element names with the slug of the material that it becomes. The
 * strings last only for the call. */
void tl_import_list_names(void (*take)(void *context, const char *name, const char *slug),
                          void *context);

#endif
