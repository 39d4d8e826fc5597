#include "text/expression.h"

#include "text/number.h"

#include <math.h>
#include <string.h>

enum { DEEPEST = 32, WORD_BYTES = 80 };

/* Results are held within this, so that none overflows. */
static const double LARGEST = 1e100;

typedef struct Cursor {
    Expression *expression;
    const char *text, *at;
    int depth;
    talus_error *error;
} Cursor;

static bool read_sum(Cursor *cursor, double *value);

static char peek(Cursor *cursor) {
    cursor->at += strspn(cursor->at, " \t\n");
    return *cursor->at;
}

static bool take(Cursor *cursor, char sign) {
    bool found = peek(cursor) == sign;
    cursor->at += found;
    return found;
}

static bool fail_expecting(Cursor *cursor, const char *wanted) {
    const Node *node = cursor->expression->node;
    if (peek(cursor) == '\0') {
        return tl_node_fail(node, cursor->error, "`%s` ends where %s should follow%s",
                            tl_excerpt(cursor->text).text, wanted,
                            cursor->depth > 1 ? "; if it has a comma, put it in quotes" : "");
    }
    return tl_node_fail(node, cursor->error, "`%s` has `%.20s` where %s should be",
                        tl_excerpt(cursor->text).text, tl_excerpt(cursor->at).text, wanted);
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool is_in_word(char letter) {
    char lower = tl_lower(letter);
    return is_digit(letter) || (lower >= 'a' && lower <= 'z') || letter == '_' || letter == '.';
}

static bool read_call(Cursor *cursor, const char *name, double *value) {
    bool least = tl_name_compare(name, "min") == 0;
    if (!least && tl_name_compare(name, "max") != 0) {
        return tl_node_fail(cursor->expression->node, cursor->error,
                            "unknown function `%s`; choose from min, max", name);
    }
    cursor->depth++;
    bool read = read_sum(cursor, value) && (peek(cursor) == ',' || fail_expecting(cursor, "`,`"));
    while (read && take(cursor, ',')) {
        double next = 0;
        read = read_sum(cursor, &next);
        *value = least ? fmin(*value, next) : fmax(*value, next);
    }
    read = read && (take(cursor, ')') || fail_expecting(cursor, "`)`"));
    cursor->depth--;
    return read;
}

static bool read_word(Cursor *cursor, double *value) {
    char word[WORD_BYTES];
    bool is_number = is_digit(peek(cursor)) || peek(cursor) == '.';
    size_t size = 0;
    for (const char *at = cursor->at; size + 1 < sizeof word; at++) {
        bool signs_exponent = is_number && (*at == '-' || *at == '+') && tl_lower(at[-1]) == 'e';
        if (!is_in_word(*at) && !signs_exponent) {
            break;
        }
        word[size++] = *at;
    }
    word[size] = '\0';
    if (size == 0 || (is_number && !tl_parse_number(word, value))) {
        return fail_expecting(cursor, "a number or a tunable");
    }
    cursor->at += size;
    if (is_number) {
        return true;
    }
    if (take(cursor, '(')) {
        return read_call(cursor, word, value);
    }
    Expression *expression = cursor->expression;
    expression->has_names = true;
    return expression->look_up(expression->context, expression->node, word, value, cursor->error);
}

static bool read_factor(Cursor *cursor, double *value) {
    bool negative = take(cursor, '-');
    bool read = false;
    if (take(cursor, '(')) {
        read = read_sum(cursor, value) && (take(cursor, ')') || fail_expecting(cursor, "`)`"));
    } else {
        read = read_word(cursor, value);
    }
    *value = fmax(-LARGEST, fmin(LARGEST, negative ? -*value : *value));
    return read;
}

static bool read_product(Cursor *cursor, double *value) {
    bool read = read_factor(cursor, value);
    while (read && (peek(cursor) == '*' || peek(cursor) == '/')) {
        bool divides = *cursor->at++ == '/';
        double next = 0;
        read = read_factor(cursor, &next);
        *value = !divides ? *value * next : next == 0 ? 0 : *value / next;
        *value = fmax(-LARGEST, fmin(LARGEST, *value));
    }
    return read;
}

static bool read_sum(Cursor *cursor, double *value) {
    if (++cursor->depth > DEEPEST) {
        return tl_node_fail(cursor->expression->node, cursor->error,
                            "this has too many brackets inside one another; the limit is %d",
                            DEEPEST / 2 - 1);
    }
    bool read = read_product(cursor, value);
    while (read && (peek(cursor) == '+' || peek(cursor) == '-')) {
        bool subtracts = *cursor->at++ == '-';
        double next = 0;
        read = read_product(cursor, &next);
        *value += subtracts ? -next : next;
    }
    cursor->depth--;
    return read;
}

bool tl_evaluate(Expression *expression, const char *text, double *value, talus_error *error) {
    Cursor cursor = {expression, text, text, 0, error};
    *value = 0;
    return read_sum(&cursor, value) &&
           (peek(&cursor) == '\0' || fail_expecting(&cursor, "`+`, `-`, `*` or `/`"));
}
