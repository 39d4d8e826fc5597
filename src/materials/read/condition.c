/* Reading conditions, such as `touching(fire) >= 2 and not near(water)`. */
#include "materials/read/reader.h"

#include "text/number.h"

#include <stdio.h>
#include <string.h>

enum { MOST_CONDITIONS = 32, CLAUSE_BYTES = 2048 };

const char *const tl_measure_names[] = {"touching", "near",   "above", "below",
                                        "beside",   "behind", "there", "temperature",
                                        "pressure", "speed",  "age",   NULL};
const char *const tl_comparison_signs[] = {"<", "<=", "=", ">=", ">", NULL};

static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
static const char spaces[] = " \t\n";

typedef struct Clauses {
    PackReader *reader;
    const Node *node;
    Condition items[MOST_CONDITIONS];
    size_t count;
    bool mistaken;
} Clauses;

static char *take_word(char *text, char word[SLUG_BYTES]) {
    text += strspn(text, spaces);
    size_t length = strspn(text, letters);
    snprintf(word, SLUG_BYTES, "%.*s", (int)length, text);
    return text + length + strspn(text + length, spaces);
}

static bool fail_measure(const Clauses *clauses, const char *word, const char *clause) {
    Suggestion known = tl_suggest_among(word, tl_measure_names);
    return tl_node_fail(clauses->node, clauses->reader->error,
                        "`%s` is not a condition such as `touching(A)` or `temperature > 100`; %s",
                        tl_excerpt(clause).text, tl_suggestion_advice(&known).text);
}

static bool read_counted(Clauses *clauses, char **text, Condition *condition) {
    const char *name = tl_measure_names[condition->measure];
    char *close = strchr(*text, ')');
    if (**text != '(' || !close) {
        return tl_node_fail(clauses->node, clauses->reader->error,
                            "`%s` needs what to count in brackets, as in `%s(A or B)`", name, name);
    }
    Span inside = tl_trim((Span){*text + 1, (size_t)(close - *text - 1)});
    char *selector = *text + (inside.start - *text);
    selector[inside.size] = '\0';
    *text = close + 1 + strspn(close + 1, spaces);
    return tl_read_selector(clauses->reader, clauses->node, selector, &condition->of);
}

static bool read_comparison(const Clauses *clauses, const char *text, Condition *condition) {
    char sign[4];
    size_t length = strspn(text, "<>=");
    snprintf(sign, sizeof sign, "%.*s", (int)length, text);
    int comparison = tl_name_find(tl_comparison_signs, strcmp(sign, "==") == 0 ? "=" : sign);
    talus_error *error = clauses->reader->error;
    if (comparison < 0) {
        return tl_node_fail(clauses->node, error,
                            "`%s` must be followed by <, <=, =, >= or > and a number, or by `and`; "
                            "for one thing or another, write two rules",
                            tl_measure_names[condition->measure]);
    }
    condition->comparison = (Comparison)comparison;
    if (!tl_read_sum(clauses->reader, clauses->node, text + length, &condition->value)) {
        return false;
    }
    return condition->measure != MEASURE_AGE || condition->value <= LONGEST_LIFETIME ||
           tl_node_fail(clauses->node, error, "an age of %s s is past the limit of %d",
                        tl_number_phrase(condition->value).text, LONGEST_LIFETIME);
}

static bool read_clause(Clauses *clauses, char *clause) {
    talus_error *error = clauses->reader->error;
    if (clauses->count == MOST_CONDITIONS) {
        return tl_node_fail(clauses->node, error, "there are more than %d conditions here",
                            MOST_CONDITIONS);
    }
    char word[SLUG_BYTES];
    char *text = take_word(clause, word);
    bool negated = tl_name_compare(word, "not") == 0;
    text = negated ? take_word(text, word) : text;
    int measure = tl_name_find(tl_measure_names, word);
    if (measure < 0) {
        return fail_measure(clauses, word, clause + strspn(clause, spaces));
    }
    Condition *condition = &clauses->items[clauses->count++];
    *condition = (Condition){(Measure)measure, NO_SELECTOR, negated ? AT_MOST : AT_LEAST, !negated};
    bool counts = measure <= MEASURE_THERE;
    if (counts && !read_counted(clauses, &text, condition)) {
        return false;
    }
    if (counts && *text == '\0') {
        return true;
    }
    return negated ? tl_node_fail(clauses->node, error,
                                  "`not` goes only before a bare count; turn the comparison round")
                   : read_comparison(clauses, text, condition);
}

/* The length of the text up to the first `and` that is outside brackets. */
static size_t clause_length(const char *text) {
    int depth = 0;
    size_t at = 0;
    for (; text[at] != '\0'; at++) {
        depth += (text[at] == '(') - (text[at] == ')');
        if (depth <= 0 && strchr(spaces, text[at]) && tl_lower(text[at + 1]) == 'a' &&
            tl_lower(text[at + 2]) == 'n' && tl_lower(text[at + 3]) == 'd' &&
            strchr(spaces, text[at + 4])) {
            break;
        }
    }
    return at;
}

static bool read_text(Clauses *clauses, const Node *node) {
    const char *text = NULL;
    clauses->node = node;
    if (!tl_node_expect(node, NODE_TEXT, "a condition such as `touching(A)`",
                        clauses->reader->error) ||
        !tl_node_text(node, CLAUSE_BYTES - 1, &text, clauses->reader->error)) {
        return false;
    }
    for (;; text += strlen(" and")) {
        char clause[CLAUSE_BYTES];
        size_t length = clause_length(text);
        snprintf(clause, sizeof clause, "%.*s", (int)length, text);
        text += length;
        bool read = read_clause(clauses, clause);
        clauses->mistaken |= !read;
        if (!tl_go_on(clauses->reader, read)) {
            return false;
        }
        if (*text == '\0') {
            return true;
        }
    }
}

bool tl_read_conditions(PackReader *reader, const Node *node, Conditions *conditions) {
    Clauses clauses = {.reader = reader};
    if (node->kind != NODE_LIST && !tl_is_never(node) && !read_text(&clauses, node)) {
        return false;
    }
    for (const Node *entry = node->first; entry; entry = entry->next) {
        if (!read_text(&clauses, entry)) {
            return false;
        }
    }
    Condition *items = clauses.mistaken ? NULL : tl_keep(reader, clauses.count + 1, sizeof *items);
    if (items) {
        memcpy(items, clauses.items, clauses.count * sizeof *items);
        *conditions = (Conditions){items, clauses.count};
    }
    return items != NULL;
}
