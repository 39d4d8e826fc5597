#include "import/job.h"

#include <stdio.h>
#include <string.h>

enum { PHRASE_BYTES = 400, FIRST_DRAFT_BYTES = 64 };

const Node *tl_import_table(Arena *arena, const char *name, talus_error *error) {
    const EmbeddedFile *file = tl_embedded_find(tl_import_mappings, name);
    Document table;
    return tl_document_read(arena, file->bytes, file->size, file->name, &table, error) ? table.root
                                                                                       : NULL;
}

void tl_draft_add(Draft *draft, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (draft->size + length >= draft->capacity) {
        size_t capacity = 2 * (draft->size + length) + FIRST_DRAFT_BYTES;
        char *larger = tl_arena_allocate(draft->arena, capacity, 1);
        if (!larger) {
            draft->has_failed = true;
            return;
        }
        memcpy(larger, draft->text ? draft->text : "", draft->size);
        draft->text = larger;
        draft->capacity = capacity;
    }
    va_start(arguments, format);
    vsnprintf(draft->text + draft->size, length + 1, format, arguments);
    va_end(arguments);
    draft->size += length;
}

bool tl_job_fail(const Job *job, talus_status status, const char *format, ...) {
    char cause[PHRASE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    tl_fail(job->error, status, "%.500s: %s", job->name, cause);
    return false;
}

bool tl_job_fail_memory(const Job *job) {
    tl_fail_memory(job->error);
    return false;
}

void tl_job_note(const Job *job, const char *format, ...) {
    ImportReport *report = job->report;
    if (report->note_count++ >= IMPORT_MOST_NOTES) {
        return;
    }
    char phrase[PHRASE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase, sizeof phrase, format, arguments);
    va_end(arguments);
    const char *kept = tl_arena_text(&report->arena, phrase, strlen(phrase));
    report->notes[report->note_count - 1] = kept ? kept : "memory ran out for this note";
}

bool tl_job_list(const Job *job, ImportCounts *counts, ImportCount item) {
    Arena *arena = &job->report->arena;
    if (item.count == 0) {
        return true;
    }
    /* The list is full whenever its length is a power of two. */
    if ((counts->count & (counts->count - 1)) == 0) {
        ImportCount *larger = tl_arena_allocate(arena, 2 * counts->count + 1, sizeof *larger);
        if (!larger) {
            return tl_job_fail_memory(job);
        }
        for (size_t i = 0; i < counts->count; i++) {
            larger[i] = counts->items[i];
        }
        counts->items = larger;
    }
    item.name = tl_arena_text(arena, item.name, strlen(item.name));
    if (!item.name) {
        return tl_job_fail_memory(job);
    }
    counts->items[counts->count++] = item;
    return true;
}

bool tl_job_count(const Job *job, const char *name, uint32_t count, talus_material material) {
    return tl_job_list(job, &job->report->elements, (ImportCount){name, count, material, false});
}

bool tl_job_make_world(Job *job, int32_t width, int32_t height, int32_t depth, const char *pack) {
    talus_world_desc desc = {sizeof desc, .size = {width, height, depth}, .pack = pack};
    job->world = talus_world_create(&desc, job->options, job->error);
    return job->world != NULL;
}

bool tl_job_progress(const Job *job, size_t done, size_t all) {
    const talus_options *options = job->options;
    return !options || !options->progress ||
           options->progress(options->progress_context, (float)done / (float)all) == 0 ||
           tl_job_fail(job, TALUS_ERROR_CANCELLED, "opening it was cancelled");
}

talus_command tl_row_command(int32_t x, int32_t y, int32_t z, int32_t length) {
    return (talus_command){sizeof(talus_command), .shape = TALUS_BOX, .from = {x, y, z},
                           .to = {x + length - 1, y, z}};
}

bool tl_job_draw(const Job *job, talus_command where, talus_material material) {
    where.kind = TALUS_DRAW;
    where.material = material;
    return talus_world_submit(job->world, &where, job->error) == TALUS_OK;
}

bool tl_job_paint(const Job *job, talus_command where, const uint8_t rgba[4]) {
    where.kind = TALUS_PAINT;
    memcpy(where.color, rgba, sizeof where.color);
    return talus_world_submit(job->world, &where, job->error) == TALUS_OK;
}

void tl_copy_printable(const char *text, char *copy, size_t room) {
    size_t used = 0;
    for (; *text != '\0' && used + sizeof "%FF" <= room; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte >= ' ' && byte <= '~') {
            copy[used++] = *text;
        } else {
            used += (size_t)snprintf(copy + used, sizeof "%FF", "%%%02X", byte);
        }
    }
    copy[used] = '\0';
}
