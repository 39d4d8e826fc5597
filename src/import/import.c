/* Tells a file's kind by its content, and hands it to that format's reader. */
#include "import/job.h"
#include "import/powder_toy/ops_file.h"
#include "scene/share.h"
#include "text/encoding.h"
#include "text/node.h"

#include <stdlib.h>
#include <string.h>

enum { THING_BYTES = 16 };

typedef struct Format {
    const char *noun, *unit;
    ImportProduct product;
    bool (*make_world)(Job *job);
    bool (*write_text)(Job *job, Draft *draft);
} Format;

static const Format FORMATS[] = {
    [IMPORT_NONE] = {0},
    [IMPORT_POWDER_TOY] = {"a Powder Toy save", "particle", .make_world = tl_import_powder_toy},
    [IMPORT_PNG] = {"a picture", "pixel", .make_world = tl_import_png},
    [IMPORT_VOX] = {"a voxel model", "voxel", .make_world = tl_import_vox},
    [IMPORT_NXSAND_STAMP] = {"a stamp", "particle", .make_world = tl_import_nxsand_stamp},
    [IMPORT_NXSAND_SLOT] = {"a save slot", "cell", .make_world = tl_import_nxsand_slot},
    [IMPORT_NXSAND_PHYSICS] = {"NXSand's physics", "value", PRODUCT_PACK, tl_import_nxsand_physics,
                               tl_convert_nxsand_physics},
    [IMPORT_NXSAND_SETTINGS] = {"NXSand's settings", "value", PRODUCT_SETTINGS, NULL,
                                tl_convert_nxsand_settings},
    [IMPORT_NOITA] = {"a list of Noita materials", "material", PRODUCT_PACK, NULL,
                      tl_convert_noita},
};

static ImportKind binary_kind(const void *bytes, size_t size) {
    if (size >= 4 && memcmp(bytes, "\x89PNG", 4) == 0) {
        return IMPORT_PNG;
    }
    if (size >= 4 && memcmp(bytes, "VOX ", 4) == 0) {
        return IMPORT_VOX;
    }
    return tl_ops_recognises(bytes, size) ? IMPORT_POWDER_TOY : IMPORT_NONE;
}

/* After any byte-order mark and spaces, in UTF-8 or UTF-16; 0 if there is none. */
static char first_letter(const uint8_t *bytes, size_t size) {
    static const char SKIPPED[] = " \t\r\n\xEF\xBB\xBF\xFF\xFE"; /* and its NUL */
    for (size_t i = 0; i < size; i++) {
        if (!memchr(SKIPPED, bytes[i], sizeof SKIPPED)) {
            return (char)bytes[i];
        }
    }
    return 0;
}

bool tl_import_suspects(const void *head, size_t size) {
    return binary_kind(head, size) != IMPORT_NONE || !tl_is_binary(head, size);
}

size_t tl_import_limit(const void *head, size_t size) {
    return binary_kind(head, size) != IMPORT_NONE ? IMPORT_MOST_FILE_BYTES : TEXT_MAX_BYTES;
}

static bool mentions_noita(const uint8_t *bytes, size_t size) {
    static const char MARKS[][sizeof "<CellData"] = {"<CellData", "<Reaction"};
    for (size_t at = 0; at + sizeof MARKS[0] <= size; at++) {
        if (bytes[at] == '<' && (memcmp(bytes + at, MARKS[0], sizeof MARKS[0] - 1) == 0 ||
                                 memcmp(bytes + at, MARKS[1], sizeof MARKS[1] - 1) == 0)) {
            return true;
        }
    }
    return false;
}

static bool has_key(const Node *map, const char *key, NodeKind kind) {
    const Node *value = tl_node_get(map, key);
    return value && value->kind == kind;
}

/* NXSand's physics have names such as fire_speed, which no scene or pack has at its top. */
static bool has_physics_key(const Node *map, const Node *things) {
    for (const Node *entry = map->first; entry; entry = entry->next) {
        char start[THING_BYTES] = "";
        size_t length = strcspn(entry->key->text, "_");
        if (length < sizeof start && entry->key->text[length] == '_') {
            memcpy(start, entry->key->text, length);
        }
        for (const Node *thing = things->first; thing; thing = thing->next) {
            if (tl_name_compare(thing->text, start) == 0) {
                return true;
            }
        }
    }
    return false;
}

static ImportKind json_kind(const Node *map, Arena *arena, talus_error *error) {
    static const char *const SETTINGS[] = {"performance",   "visuals", "render", "controls",
                                           "accessibility", "display", "debug"};
    if (map->kind != NODE_MAP || tl_node_get(map, "size")) {
        return IMPORT_NONE;
    }
    if (tl_node_get(map, "particles")) {
        return IMPORT_NXSAND_STAMP;
    }
    if (tl_node_get(map, "grid")) {
        return IMPORT_NXSAND_SLOT;
    }
    for (size_t i = 0; i < TL_COUNT(SETTINGS); i++) {
        if (has_key(map, SETTINGS[i], NODE_MAP)) {
            return IMPORT_NXSAND_SETTINGS;
        }
    }
    const Node *table = tl_import_table(arena, "nxsand", error);
    return table && has_physics_key(map, tl_node_get(table, "physics")) ? IMPORT_NXSAND_PHYSICS
                                                                        : IMPORT_NONE;
}

/* It leaves the tree of JSON in the job, or else why that could not be read in `error`. */
static ImportKind find_kind(Job *job, talus_error *error) {
    const uint8_t *bytes = job->bytes;
    const size_t size = job->size;
    ImportKind kind = binary_kind(bytes, size);
    if (kind != IMPORT_NONE || tl_is_binary(bytes, size) ||
        tl_is_share_code((const char *)bytes, size)) {
        return kind;
    }
    char first = first_letter(bytes, size);
    bool is_json = first == '{' || first == '/';
    if (first == '<' || (!is_json && !mentions_noita(bytes, size))) {
        return first == '<' ? IMPORT_NOITA : IMPORT_NONE;
    }
    /* XML may begin with loose text, but a scene may mention an element in a comment. */
    Document document;
    if (!tl_document_read(&job->scratch, bytes, size, job->name, &document,
                          is_json ? error : NULL)) {
        return is_json ? IMPORT_NONE : IMPORT_NOITA;
    }
    if (is_json) {
        job->root = document.root;
        return json_kind(job->root, &job->scratch, error);
    }
    return document.root->kind == NODE_MAP && tl_node_get(document.root, "size") ? IMPORT_NONE
                                                                                 : IMPORT_NOITA;
}

ImportKind tl_import_kind(const void *bytes, size_t size) {
    Job job = {bytes, size, .name = ""};
    ImportKind kind = find_kind(&job, NULL);
    tl_arena_release(&job.scratch);
    return kind;
}

ImportProduct tl_import_product(ImportKind kind) {
    return FORMATS[kind].product;
}

bool tl_import_opens_as_world(ImportKind kind) {
    return FORMATS[kind].make_world != NULL;
}

static const Format *begin(Job *job) {
    *job->report = (ImportReport){.arena = {.allocator = job->scratch.allocator}};
    talus_error problem = {0};
    ImportKind kind = find_kind(job, &problem);
    if (problem.status != TALUS_OK) {
        tl_fail(job->error, problem.status, "%s", problem.message);
    } else if (kind == IMPORT_NONE) {
        tl_job_fail(job, TALUS_ERROR_UNSUPPORTED,
                    "this is not a Powder Toy save or stamp, a PNG, a MagicaVoxel model, a file of "
                    "NXSand's or a Noita materials.xml, which are what Talus can import");
    }
    job->report->unit = FORMATS[kind].unit;
    return kind == IMPORT_NONE ? NULL : &FORMATS[kind];
}

static int commonest_first(const void *left, const void *right) {
    const ImportCount *a = left;
    const ImportCount *b = right;
    if (a->count != b->count) {
        return a->count > b->count ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

static void sort_counts(ImportCounts *counts) {
    if (counts->count > 0) {
        qsort(counts->items, counts->count, sizeof(ImportCount), commonest_first);
    }
}

static bool end(Job *job, bool is_done) {
    tl_arena_release(&job->scratch);
    if (!is_done) {
        talus_world_destroy(job->world);
        tl_import_report_release(job->report);
    }
    sort_counts(&job->report->elements);
    sort_counts(&job->report->walls);
    return is_done;
}

talus_world *tl_import(const void *bytes, size_t size, const char *name,
                       const talus_options *options, ImportReport *report, talus_error *error) {
    Job job = {bytes, size, name, options, .report = report, .error = error};
    if (options) {
        job.scratch.allocator =
            (Allocator){options->allocate, options->release, options->memory_context};
    }
    const Format *format = begin(&job);
    if (format && !format->make_world) {
        tl_job_fail(&job, TALUS_ERROR_UNSUPPORTED,
                    "this is %s, not a world; convert it with 'talus import', or drop it on the "
                    "sandbox's window",
                    format->noun);
    }
    return end(&job, format && format->make_world && format->make_world(&job)) ? job.world : NULL;
}

const char *tl_import_text(const void *bytes, size_t size, const char *name, ImportReport *report,
                           talus_error *error) {
    talus_options options = {.struct_size = sizeof options, .threads = 1};
    Job job = {bytes, size, name, &options, .report = report, .error = error};
    const Format *format = begin(&job);
    if (format && !format->write_text) {
        tl_job_fail(&job, TALUS_ERROR_UNSUPPORTED, "this is %s, not a pack", format->noun);
    }
    Draft draft = {.arena = &report->arena};
    bool is_done = format && format->write_text && format->write_text(&job, &draft) &&
                   (!draft.has_failed || tl_job_fail_memory(&job));
    if (is_done) {
        talus_world_destroy(job.world);
    }
    return end(&job, is_done) ? draft.text : NULL;
}

void tl_import_report_release(ImportReport *report) {
    tl_arena_release(&report->arena);
    *report = (ImportReport){.arena = report->arena};
}
