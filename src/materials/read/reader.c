#include "materials/read/reader.h"

#include "text/expression.h"
#include "text/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Shares may add up to this much over 1, as decimals do. */
static const double SHARE_TOLERANCE = 1e-6;

bool tl_go_on(const PackReader *reader, bool read) {
    if (read || !reader->reporter || reader->error->status != TALUS_ERROR_CONTENT) {
        return read;
    }
    if (reader->error->message[0] != '\0') {
        reader->reporter->report(reader->reporter->context, reader->error);
    }
    reader->error->message[0] = '\0';
    return true;
}

void *tl_keep(const PackReader *reader, size_t count, size_t item_size) {
    void *memory = tl_arena_allocate(reader->kept, count, item_size);
    if (!memory) {
        tl_fail_memory(reader->error);
    }
    return memory;
}

char *tl_keep_text(const PackReader *reader, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = tl_keep(reader, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

bool tl_warn(PackReader *reader, Place place, const char *format, ...) {
    if (reader->pack->warning_count == MOST_WARNINGS) {
        return true;
    }
    talus_error warning = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    tl_place_error(place, &warning);
    reader->warnings[reader->pack->warning_count] = tl_keep_text(reader, warning.message);
    return reader->warnings[reader->pack->warning_count++] != NULL;
}

bool tl_is_never(const Node *node) {
    return node->kind == NODE_TEXT && tl_name_compare(node->text, "never") == 0;
}

const char *tl_tag_removed(const char *entry) {
    bool removes = tl_lower(entry[0]) == 'n' && tl_lower(entry[1]) == 'o' &&
                   tl_lower(entry[2]) == 't' && entry[3] == ' ';
    return removes ? entry + 3 + strspn(entry + 3, " ") : NULL;
}

static bool look_up(const void *context, const Node *node, const char *name, double *value,
                    talus_error *error) {
    const Pack *pack = context;
    int32_t index = tl_pack_find_tunable(pack, name);
    if (index >= 0) {
        *value = pack->tunables[index].value;
        return true;
    }
    Suggestion known = {.typed = name};
    for (int32_t i = 0; i < pack->tunable_count; i++) {
        tl_suggestion_add(&known, pack->tunables[i].name);
    }
    return tl_node_fail(node, error, "`%s` is neither a number nor a tunable; %s", name,
                        pack->tunable_count ? tl_suggestion_advice(&known).text
                                            : "declare it under `tunables`");
}

bool tl_read_sum(const PackReader *reader, const Node *node, const char *text, double *value) {
    Expression expression = {node, look_up, reader->pack, false};
    return tl_evaluate(&expression, text, value, reader->error);
}

/* What only fails to be a number, such as 1,5 or 12kg, is better explained as that. */
static bool looks_like_expression(const Pack *pack, const Node *node) {
    double number = 0;
    if (node->kind != NODE_TEXT || tl_parse_number(node->text, &number)) {
        return false;
    }
    const char *start = node->text + (node->text[0] == '-');
    char first = tl_lower(start[0]);
    bool is_word = (first >= 'a' && first <= 'z') || first == '_';
    bool has_sign = strpbrk(start, "*/(+") || strstr(start, " - ");
    return has_sign || (is_word && pack->tunable_count > 0);
}

bool tl_read_number(const PackReader *reader, const Node *node, Range range, double *value,
                    const char **formula) {
    if (formula) {
        *formula = NULL;
    }
    if (!looks_like_expression(reader->pack, node)) {
        return tl_node_number(node, range, value, reader->error);
    }
    Expression expression = {node, look_up, reader->pack, false};
    double result = 0;
    if (!tl_evaluate(&expression, node->text, &result, reader->error)) {
        return false;
    }
    if (!expression.has_names && (result < range.least || result > range.most)) {
        return tl_node_fail(node, reader->error, "`%s` comes to %s; it must be from %s to %s",
                            tl_excerpt(node->text).text, tl_number_phrase(result).text,
                            tl_number_phrase(range.least).text, tl_number_phrase(range.most).text);
    }
    *value = fmax(range.least, fmin(range.most, result));
    return !formula || !expression.has_names ||
           (*formula = tl_keep_text(reader, node->text)) != NULL;
}

bool tl_fail_material(const Node *node, const char *name, const Pack *pack, bool with_tags,
                      talus_error *error) {
    Suggestion known = {.typed = name};
    for (int32_t i = 0; i < pack->material_count; i++) {
        if (!pack->materials[i].retired) {
            tl_suggestion_add(&known, pack->materials[i].slug);
        }
    }
    for (int32_t i = 0; with_tags && i < pack->tag_count; i++) {
        tl_suggestion_add(&known, pack->tags[i]);
    }
    return tl_node_fail(node, error, "unknown material `%s`; %s", tl_excerpt(name).text,
                        tl_suggestion_advice(&known).text);
}

bool tl_node_material(const Node *node, const Pack *pack, talus_material *material,
                      talus_error *error) {
    if (!node) {
        return true;
    }
    if (!tl_node_expect(node, node->kind == NODE_NULL ? NODE_NULL : NODE_TEXT, "a material's name",
                        error)) {
        return false;
    }
    talus_material found = tl_pack_find(pack, node->text);
    if (found == TALUS_NO_MATERIAL) {
        return tl_fail_material(node, node->text, pack, false, error);
    }
    *material = found;
    return true;
}

static bool read_product(const PackReader *reader, const Node *node, talus_material *material) {
    static const char *const words[] = {"self", "origin", "partner", "same", NULL};
    const talus_material meanings[] = {MATERIAL_SELF, MATERIAL_ORIGIN, MATERIAL_PARTNER,
                                       reader->owner};
    int word = tl_name_find(words, node->text);
    if (word < 0) {
        return tl_node_material(node, reader->pack, material, reader->error);
    }
    *material = meanings[word];
    return true;
}

bool tl_read_outcome(const PackReader *reader, const Node *node, Outcome *outcome) {
    bool is_map = node->kind == NODE_MAP;
    if (is_map && node->count == 0) {
        return tl_node_fail(node, reader->error, "this names no material; write it as {A: 0.5}");
    }
    size_t count = is_map ? (size_t)node->count : 1;
    Share *shares = tl_keep(reader, count, sizeof *shares);
    if (!shares || (!is_map && !read_product(reader, node, &shares->material))) {
        return false;
    }
    shares->share = 1;
    double fixed = 0;
    double total = 0;
    bool whole = true;
    Share *share = shares;
    for (const Node *entry = is_map ? node->first : NULL; entry; entry = entry->next, share++) {
        const char *formula = NULL;
        bool read = read_product(reader, entry->key, &share->material) &&
                    tl_read_number(reader, entry, (Range){0, 1}, &share->share, &formula);
        whole &= read;
        if (!tl_go_on(reader, read)) {
            return false;
        }
        share->share = read ? share->share : 0;
        fixed += formula ? 0 : share->share;
        if (fixed > 1 + SHARE_TOLERANCE) {
            return tl_node_fail(entry, reader->error,
                                "the shares add up to %s by here; make them add up to at most 1",
                                tl_number_phrase(fixed).text);
        }
        share->share = fmin(share->share, 1 - total);
        total += share->share;
    }
    *outcome = (Outcome){shares, whole ? count : 0};
    return whole;
}
