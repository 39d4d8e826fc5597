#include "store/head.h"

#include "base/file.h"
#include "base/sized.h"
#include "store/save.h"

#include <string.h>

enum { FIRST_PEEK_BYTES = 1 << 18, LAST_PEEK_BYTES = 1 << 27, PEEK_GROWTH = 8 };

bool tl_is_save(const void *bytes, size_t size) {
    size_t compared = size < SAVE_SIGNATURE_BYTES ? size : SAVE_SIGNATURE_BYTES;
    return size > 0 && memcmp(bytes, SAVE_SIGNATURE, compared) == 0;
}

talus_status tl_save_damaged(const char *name, const char *cause, talus_error *error) {
    return tl_fail_damaged(name, "save", cause, error);
}

talus_status tl_save_read_head(Fields *info, const char *name, SaveHead *head, talus_error *error) {
    uint64_t format = tl_take_number(info, 4);
    tl_take_number(info, 4); /* the rules version: any rules can go on from any state */
    for (int axis = 0; axis < 3; axis++) {
        head->size[axis] = (int32_t)tl_take_number(info, 4);
    }
    head->seed = tl_take_number(info, 8);
    head->step = tl_take_number(info, 8);
    talus_status status = tl_check_format(name, "save", format, SAVE_FORMAT_VERSION, error);
    return status == TALUS_OK && info->overrun
               ? tl_save_damaged(name, "a section is missing", error)
               : status;
}

static Fields sections_of(FileBytes file) {
    Fields sections = {file.bytes, file.size, false};
    tl_take_bytes(&sections, SAVE_SIGNATURE_BYTES);
    return sections;
}

/* The head ends where the first PACK begins. */
static bool is_at_end(Fields sections) {
    const unsigned char *tag = tl_take_bytes(&sections, TAG_BYTES);
    return tag && tl_section_is(&(Section){.tag = tag}, "PACK");
}

/* Returns what is wrong, or NULL. */
static const char *verify(FileBytes file, bool *wants_more) {
    Fields sections = sections_of(file);
    uint64_t checksum = 0;
    for (Section section; !is_at_end(sections);) {
        if (!tl_section_take(&sections, &checksum, &section)) {
            *wants_more = sections.overrun;
            return sections.overrun ? "it is cut short" : "a checksum does not match";
        }
    }
    return NULL;
}

static talus_status read_start(const char *path, FileBytes *file, talus_error *error) {
    for (size_t most = FIRST_PEEK_BYTES;; most *= PEEK_GROWTH) {
        tl_release(&(Allocator){0}, file->bytes);
        talus_status status = tl_file_read_start(&(Allocator){0}, path, most, file, error);
        if (status != TALUS_OK) {
            return status;
        }
        if (!tl_is_save(file->bytes, file->size)) {
            return tl_fail(error, TALUS_ERROR_DAMAGED, "%s: this is not a Talus save", path);
        }
        bool wants_more = false;
        const char *fault = verify(*file, &wants_more);
        if (!wants_more || file->size < most || most >= LAST_PEEK_BYTES) {
            return fault ? tl_save_damaged(path, fault, error) : TALUS_OK;
        }
    }
}

talus_status tl_save_read_start(const void *bytes, size_t size, const char *name, SaveHead *head,
                                talus_error *error) {
    Fields sections = sections_of((FileBytes){(unsigned char *)bytes, size});
    Section section;
    bool has_info = tl_section_take(&sections, NULL, &section) && tl_section_is(&section, "INFO");
    return tl_save_read_head(has_info ? &section.fields : &(Fields){0}, name, head, error);
}

void tl_save_visit_notes(const void *bytes, size_t size,
                         void (*visit)(void *context, const talus_note *note), void *context) {
    Fields sections = sections_of((FileBytes){(unsigned char *)bytes, size});
    for (Section section; !is_at_end(sections) && tl_section_take(&sections, NULL, &section);) {
        const char *name = tl_section_is(&section, "NOTE") ? tl_take_text(&section.fields) : NULL;
        if (name) {
            visit(context, &(talus_note){name, section.fields.bytes, section.fields.size});
        }
    }
}

talus_status talus_save_peek(const char *path, talus_save_info *info,
                             void (*visit)(void *context, const talus_note *note), void *context,
                             talus_error *error) {
    if (!path) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "no save was named");
    }
    FileBytes file = {0};
    talus_status status = read_start(path, &file, error);
    SaveHead head = {0};
    status =
        status == TALUS_OK ? tl_save_read_start(file.bytes, file.size, path, &head, error) : status;
    if (status == TALUS_OK && info) {
        talus_save_info whole = {.size = {head.size[0], head.size[1], head.size[2]},
                                 .step = head.step};
        status = tl_sized_write(&whole, sizeof whole, info, "talus_save_info", error);
    }
    if (status == TALUS_OK && visit) {
        tl_save_visit_notes(file.bytes, file.size, visit, context);
    }
    tl_release(&(Allocator){0}, file.bytes);
    return status;
}
