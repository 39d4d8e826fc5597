/* NXSand's stamps and save slots, as worlds of the `nxsand` pack. Their y points down. */
#include "import/job.h"
#include "text/node.h"
#include "text/number.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_SIDE = 4096,
    USUAL_WIDTH = 640, /* of NXSand's grid */
    USUAL_HEIGHT = 360,
    OLD_WIDTH = 160, /* of the slots that state no size */
    OLD_HEIGHT = 90,
    NUMBERS = 256,
};

/* What one of NXSand's numbers stands for. */
typedef struct Meaning {
    const char *name; /* NULL if it has none */
    talus_material material;
} Meaning;

/* From a section of content/import/nxsand.yaml, for the job's world. */
static bool read_meanings(Job *job, const char *section, Meaning meanings[NUMBERS]) {
    const Node *table = tl_import_table(&job->scratch, "nxsand", job->error);
    if (!table) {
        return false;
    }
    for (int number = 0; number < NUMBERS; number++) {
        meanings[number] = (Meaning){NULL, TALUS_NO_MATERIAL};
    }
    for (const Node *row = tl_node_get(table, section)->first; row; row = row->next) {
        int64_t number = 0;
        if (!tl_node_integer(row->key, (Range){0, NUMBERS - 1}, &number, job->error)) {
            return false;
        }
        const Node *slug = row->first;
        meanings[number] = (Meaning){(slug->next ? slug->next : slug)->text,
                                     talus_material_find(job->world, slug->text)};
    }
    return true;
}

/* A side that is left out, or is 0, stays as it was. */
static bool read_side(const Job *job, const Node *node, int32_t *side) {
    int64_t stated = 0;
    bool is_read = tl_node_integer(node, (Range){0, LONGEST_SIDE}, &stated, job->error);
    *side = stated > 0 ? (int32_t)stated : *side;
    return is_read;
}

static bool report_counts(const Job *job, const Meaning meanings[NUMBERS],
                          const uint32_t counts[NUMBERS]) {
    bool is_counted = true;
    for (int number = 0; is_counted && number < NUMBERS; number++) {
        const Meaning *meaning = &meanings[number];
        char numbered[sizeof "#-2147483648"];
        snprintf(numbered, sizeof numbered, "#%d", number);
        is_counted = tl_job_count(job, meaning->name ? meaning->name : numbered, counts[number],
                                  meaning->material);
    }
    return is_counted;
}

/* Below `limit`, rounded down; 0 if it is left out, and -1 if it is outside or no number. */
static int32_t whole_below(const Node *particle, const char *key, int32_t limit) {
    const Node *node = particle->kind == NODE_MAP ? tl_node_get(particle, key) : particle;
    double value = 0;
    bool is_number = !node || (node != particle && tl_parse_number(node->text, &value));
    return is_number && value >= 0 && value < limit ? (int32_t)value : -1;
}

bool tl_import_nxsand_stamp(Job *job) {
    const Node *root = job->root;
    const Node *particles = tl_node_get(root, "particles");
    int32_t width = USUAL_WIDTH;
    int32_t height = USUAL_HEIGHT;
    Meaning types[NUMBERS];
    if (!tl_node_expect(particles, NODE_LIST, "a list", job->error) ||
        !read_side(job, tl_node_get(root, "width"), &width) ||
        !read_side(job, tl_node_get(root, "height"), &height) ||
        !tl_job_make_world(job, width, height, 1, "nxsand") ||
        !read_meanings(job, "types", types)) {
        return false;
    }
    uint32_t counts[NUMBERS] = {0};
    uint32_t strays = 0;
    for (const Node *particle = particles->first; particle; particle = particle->next) {
        int32_t type = whole_below(particle, "type", NUMBERS);
        int32_t x = whole_below(particle, "x", width);
        int32_t y = whole_below(particle, "y", height);
        if (type < 0 || x < 0 || y < 0) {
            strays++;
            continue;
        }
        counts[type]++;
        talus_cell under = {.struct_size = sizeof under};
        talus_world_cell(job->world, x, height - 1 - y, 0, &under, NULL);
        bool is_matched = types[type].material != TALUS_NO_MATERIAL;
        job->report->stacked += is_matched && under.material != TALUS_EMPTY;
        if (is_matched &&
            !tl_job_draw(job, tl_row_command(x, height - 1 - y, 0, 1), types[type].material)) {
            return false;
        }
    }
    if (strays > 0) {
        tl_job_note(job, "left out %u particle%s with a place or a type out of range", strays,
                    tl_plural(strays));
    }
    return report_counts(job, types, counts);
}

/* As NXSand does, it skips what is no digit and stops at the padding. Returns the size. */
static size_t decode_base64(const char *text, uint8_t *bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    unsigned held = 0;
    for (unsigned bits = 0; *text != '\0' && *text != '='; text++) {
        const char *digit = strchr(DIGITS, *text);
        held = digit ? held << 6 | (unsigned)(digit - DIGITS) : held;
        bits += digit ? 6 : 0;
        if (bits >= 8) {
            bits -= 8;
            bytes[size++] = (uint8_t)(held >> bits);
        }
    }
    return size;
}

static bool draw_cells(Job *job, const uint8_t *ids, int32_t width, int32_t height) {
    Meaning cells[NUMBERS];
    if (!read_meanings(job, "cells", cells)) {
        return false;
    }
    uint32_t counts[NUMBERS] = {0};
    for (int32_t y = height - 1; y >= 0; y--, ids += width) {
        for (int32_t x = 0, end = 0; x < width; x = end) {
            while (end < width && ids[end] == ids[x]) {
                end++;
            }
            counts[ids[x]] += (uint32_t)(end - x);
            talus_material material = cells[ids[x]].material;
            if (material != TALUS_NO_MATERIAL &&
                !tl_job_draw(job, tl_row_command(x, y, 0, end - x), material)) {
                return false;
            }
        }
    }
    counts[0] = 0; /* air */
    return report_counts(job, cells, counts);
}

bool tl_import_nxsand_slot(Job *job) {
    const Node *root = job->root;
    const Node *grid = tl_node_get(root, "grid");
    if (!tl_node_expect(grid, NODE_TEXT, "the cells in base64", job->error)) {
        return false;
    }
    uint8_t *ids = tl_arena_allocate(&job->scratch, strlen(grid->text) + 1, 1);
    if (!ids) {
        return tl_job_fail_memory(job);
    }
    size_t size = decode_base64(grid->text, ids);
    bool is_old = size == (size_t)OLD_WIDTH * OLD_HEIGHT;
    int32_t width = is_old ? OLD_WIDTH : USUAL_WIDTH;
    int32_t height = is_old ? OLD_HEIGHT : USUAL_HEIGHT;
    if (!read_side(job, tl_node_get(root, "width"), &width) ||
        !read_side(job, tl_node_get(root, "height"), &height)) {
        return false;
    }
    if (size != (size_t)width * (size_t)height) {
        return tl_node_fail(grid, job->error,
                            "`grid` has %zu cells, which is not %d x %d; the slot is cut short, or "
                            "its `width` and `height` are wrong",
                            size, width, height);
    }
    return tl_job_make_world(job, width, height, 1, "nxsand") &&
           draw_cells(job, ids, width, height);
}
