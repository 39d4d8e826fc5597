#include "text/node.h"

#include "text/number.h"

#include <stdio.h>
#include <string.h>

static const double largest_exact_integer = 9007199254740991.0; /* 2^53 - 1 */

static const char *const true_words[] = {"true", "yes", "on", NULL};
static const char *const false_words[] = {"false", "no", "off", NULL};

bool tl_node_fail(const Node *node, talus_error *error, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
        error->status = TALUS_ERROR_CONTENT;
    }
    return tl_place_error(node->place, error);
}

bool tl_place_error(Place place, talus_error *error) {
    if (error && error->status != TALUS_ERROR_MEMORY) {
        talus_error cause = *error;
        /* The readers' callers passed no bad argument: the file did. */
        talus_status status =
            cause.status == TALUS_ERROR_ARGUMENT ? TALUS_ERROR_CONTENT : cause.status;
        tl_fail_at(error, status, place, "%s", cause.message);
    }
    return false;
}

/* "`KEY` must be WANTED, not WHAT IT IS", and then the advice. */
static bool fail_value(const Node *node, const char *wanted, const char *advice,
                       talus_error *error) {
    Phrase subject = {"the file"};
    if (node->label) {
        snprintf(subject.text, sizeof subject.text, "%s`%.80s`", node->key ? "" : "each entry of ",
                 tl_excerpt(node->label).text);
    }
    if (node->kind == NODE_BLANK) {
        return tl_node_fail(node, error, "%s must be %s, but there is nothing here%s", subject.text,
                            wanted, advice);
    }
    if (node->kind == NODE_LIST || node->kind == NODE_MAP) {
        return tl_node_fail(node, error, "%s must be %s, not a %s%s", subject.text, wanted,
                            node->kind == NODE_LIST ? "list" : "map", advice);
    }
    return tl_node_fail(node, error, "%s must be %s, not `%s`%s", subject.text, wanted,
                        tl_excerpt(node->text).text, advice);
}

static const char *colon_advice(const Node *node) {
    return strchr(node->text, ':') ? "; put a space after each colon" : "";
}

/* ---- Lists and maps -------------------------------------------------------------------------- */

const Node *tl_node_get(const Node *map, const char *key) {
    for (const Node *entry = map->first; entry; entry = entry->next) {
        if (entry->key && tl_name_compare(entry->key->text, key) == 0) {
            return entry->kind == NODE_NULL ? NULL : entry;
        }
    }
    return NULL;
}

bool tl_node_expect(const Node *node, NodeKind kind, const char *wanted, talus_error *error) {
    return !node || node->kind == kind || fail_value(node, wanted, colon_advice(node), error);
}

bool tl_node_expect_entries(const Node *node, NodeKind kind, const char *wanted,
                            talus_error *error) {
    return (node && node->kind == NODE_BLANK) || tl_node_expect(node, kind, wanted, error);
}

bool tl_node_fail_key(const Node *key, const Suggestion *known, talus_error *error) {
    double number = 0;
    Phrase name = tl_excerpt(key->text);
    if (tl_parse_number(key->text, &number)) {
        return tl_node_fail(key, error,
                            "unknown key `%s`; a comma ends a value, so write numbers as in 1200.5",
                            name.text);
    }
    if (strncmp(key->text, "//", 2) == 0 || strncmp(key->text, "/*", 2) == 0) {
        return tl_node_fail(key, error, "unknown key `%s`; start a comment with #", name.text);
    }
    if (strchr(key->text, ':')) {
        return tl_node_fail(key, error, "unknown key `%s`%s", name.text, colon_advice(key));
    }
    return tl_node_fail(key, error, "unknown key `%s`; %s", name.text,
                        tl_suggestion_advice(known).text);
}

bool tl_node_check_keys(const Node *map, const char *const *keys, talus_error *error) {
    for (const Node *entry = map->first; entry; entry = entry->next) {
        if (tl_name_find(keys, entry->key->text) < 0) {
            Suggestion known = tl_suggest_among(entry->key->text, keys);
            return tl_node_fail_key(entry->key, &known, error);
        }
    }
    return true;
}

/* ---- Numbers --------------------------------------------------------------------------------- */

/* A leading zero means octal to some tools, and is what [1,024, 512] leaves behind. */
static bool has_leading_zero(const char *text) {
    text += strspn(text, "+-");
    return text[0] == '0' && text[1] >= '0' && text[1] <= '9';
}

static bool is_number_in(const Node *node, Range range, double *value) {
    return !has_leading_zero(node->text) && tl_parse_number(node->text, value) &&
           *value >= range.least && *value <= range.most;
}

static const char *number_advice(const Node *node) {
    if (strchr(node->text, ',')) {
        return "; use a point for decimals, and no comma between thousands";
    }
    return has_leading_zero(node->text) ? "; use no leading zero, and no comma between thousands"
                                        : "";
}

static bool fail_range(const Node *node, const char *kind, Range range, talus_error *error) {
    Phrase wanted;
    snprintf(wanted.text, sizeof wanted.text, "%s from %.30s to %.30s", kind,
             tl_number_phrase(range.least).text, tl_number_phrase(range.most).text);
    return fail_value(node, wanted.text, number_advice(node), error);
}

bool tl_node_number(const Node *node, Range range, double *value, talus_error *error) {
    return !node || is_number_in(node, range, value) || fail_range(node, "a number", range, error);
}

static bool is_integer_in(const Node *node, Range range, int64_t *value) {
    double number = 0;
    if (!is_number_in(node, range, &number)) {
        return false;
    }
    *value = (int64_t)number;
    return (double)*value == number;
}

bool tl_node_integer(const Node *node, Range range, int64_t *value, talus_error *error) {
    return !node || is_integer_in(node, range, value) ||
           fail_range(node, "a whole number", range, error);
}

bool tl_node_unsigned(const Node *node, uint64_t *value, talus_error *error) {
    if (!node || (!has_leading_zero(node->text) && tl_parse_unsigned(node->text, value))) {
        return true;
    }
    int64_t small = 0;
    if (!is_integer_in(node, (Range){0, largest_exact_integer}, &small)) {
        return fail_value(node, "a whole number from 0 to 2^64 - 1", number_advice(node), error);
    }
    *value = (uint64_t)small;
    return true;
}

/* ---- Words ----------------------------------------------------------------------------------- */

bool tl_node_text(const Node *node, size_t most_bytes, const char **text, talus_error *error) {
    if (!node) {
        return true;
    }
    if (node->kind != NODE_TEXT) {
        return fail_value(node, "text", "; put it in quotes", error);
    }
    if (strlen(node->text) > most_bytes) {
        tl_fail_at(error, TALUS_ERROR_LIMIT, node->place,
                   "this text is too long; the limit is %zu bytes", most_bytes);
        return false;
    }
    *text = node->text;
    return true;
}

bool tl_node_choice(const Node *node, const char *const *choices, int *index, talus_error *error) {
    if (!node) {
        return true;
    }
    const char *word = node->text;
    if (tl_name_find(true_words, word) >= 0) {
        word = "on";
    } else if (tl_name_find(false_words, word) >= 0) {
        word = "off";
    }
    int found = tl_name_find(choices, word);
    if (found >= 0) {
        *index = found;
        return true;
    }
    Suggestion known = tl_suggest_among(node->text, choices);
    Phrase wanted;
    Phrase advice = {""};
    snprintf(wanted.text, sizeof wanted.text, "one of %.300s", known.choices.text);
    if (known.nearest) {
        snprintf(advice.text, sizeof advice.text, "; %.300s", tl_suggestion_advice(&known).text);
    }
    return fail_value(node, wanted.text, advice.text, error);
}

bool tl_node_switch(const Node *node, bool *is_on, talus_error *error) {
    static const char *const words[] = {"off", "on", NULL};
    int index = *is_on;
    bool is_read = tl_node_choice(node, words, &index, error);
    *is_on = index == 1;
    return is_read;
}

bool tl_node_color(const Node *node, uint8_t rgba[4], talus_error *error) {
    if (!node) {
        return true;
    }
    if (node->kind == NODE_BLANK) {
        return tl_node_fail(node, error,
                            "`%s` has no value, because `#` starts a comment; put the color in "
                            "quotes, as in \"#22aa44\"",
                            node->label);
    }
    size_t digits = node->text[0] == '#' ? strspn(node->text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6 && digits != 8) || node->text[digits + 1] != '\0') {
        return fail_value(node, "\"#rgb\", \"#rrggbb\" or \"#rrggbbaa\"", "", error);
    }
    size_t width = digits == 3 ? 1 : 2;
    rgba[3] = UINT8_MAX;
    for (size_t channel = 0; channel < digits / width; channel++) {
        const char *pair = node->text + 1 + channel * width;
        rgba[channel] = (uint8_t)(tl_hex_digit(pair[0]) * 16 + tl_hex_digit(pair[width - 1]));
    }
    return true;
}
