/* One import under way, and what the readers of all formats share. */
#ifndef TALUS_IMPORT_JOB_H
#define TALUS_IMPORT_JOB_H

#include "base/embedded.h"
#include "base/error.h"
#include "import/import.h"
#include "text/document.h"

typedef struct Job {
    const uint8_t *bytes;
    size_t size;
    const char *name;
    const talus_options *options; /* may be NULL */
    Arena scratch;
    const Node *root;   /* of a file of JSON, in the scratch arena */
    talus_world *world; /* once there is one */
    ImportReport *report;
    talus_error *error;
} Job;

extern const EmbeddedFile tl_import_mappings[];

/* A file of content/import, by name, in the arena. NULL on failure. */
const Node *tl_import_table(Arena *arena, const char *name, talus_error *error);

/* Each leaves its world in the job. */
bool tl_import_powder_toy(Job *job);
bool tl_import_png(Job *job);
bool tl_import_vox(Job *job);
bool tl_import_nxsand_stamp(Job *job);
bool tl_import_nxsand_slot(Job *job);
bool tl_import_nxsand_physics(Job *job);

/* Text that grows in an arena. After a failure, `has_failed` stays set. */
typedef struct Draft {
    Arena *arena;
    char *text; /* NULL while it is empty */
    size_t size, capacity;
    bool has_failed;
} Draft;

TL_PRINTF(2, 3) void tl_draft_add(Draft *draft, const char *format, ...);

bool tl_convert_nxsand_physics(Job *job, Draft *pack);
bool tl_convert_nxsand_settings(Job *job, Draft *settings);
bool tl_convert_noita(Job *job, Draft *pack);

/* These begin the message with the file's name, and return false. */
TL_PRINTF(3, 4) bool tl_job_fail(const Job *job, talus_status status, const char *format, ...);
bool tl_job_fail_memory(const Job *job);

TL_PRINTF(2, 3) void tl_job_note(const Job *job, const char *format, ...);

/* "1 sign" and "2 signs" end with this. */
static inline const char *tl_plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* Adds to one of the report's lists, unless the count is 0. The name is copied. */
bool tl_job_list(const Job *job, ImportCounts *counts, ImportCount item);

/* The same for its elements, and a match that is more than near. */
bool tl_job_count(const Job *job, const char *name, uint32_t count, talus_material material);

/* `pack` may be NULL. */
bool tl_job_make_world(Job *job, int32_t width, int32_t height, int32_t depth, const char *pack);

/* False if the host wants no more. */
bool tl_job_progress(const Job *job, size_t done, size_t all);

/* A command for `length` cells along x. */
talus_command tl_row_command(int32_t x, int32_t y, int32_t z, int32_t length);

/* Both take such a command, and fill in the rest. */
bool tl_job_draw(const Job *job, talus_command where, talus_material material);
bool tl_job_paint(const Job *job, talus_command where, const uint8_t rgba[4]);

/* Copies text that may hold any bytes, for terminals and JSON. Odd ones become %FF. */
void tl_copy_printable(const char *text, char *copy, size_t room);

#endif
