#include "text/number.h"

#include <stdio.h>
#include <string.h>

enum {
    LARGEST_EXACT_POWER = 22, /* of ten, in a double */
    LARGEST_EXPONENT = 1000,  /* past the range of a double either way */
};

/* digits × 10^exponent */
typedef struct Decimal {
    uint64_t digits;
    int exponent;
} Decimal;

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/* Returns whether the sign was a minus, of the keyboard or of a word processor. */
static bool take_sign(const char **text) {
    static const char minus_sign[] = "\u2212";
    if (strncmp(*text, minus_sign, strlen(minus_sign)) == 0) {
        *text += strlen(minus_sign);
        return true;
    }
    bool negative = **text == '-';
    if (negative || **text == '+') {
        ++*text;
    }
    return negative;
}

/* Returns whether there were any. Digits past the precision of `decimal` are dropped. */
static bool take_digits(const char **text, Decimal *decimal, bool fraction) {
    const char *start = *text;
    for (; is_digit(**text); ++*text) {
        if (decimal->digits <= (UINT64_MAX - 9) / 10) {
            decimal->digits = decimal->digits * 10 + (uint64_t)(**text - '0');
            decimal->exponent -= fraction ? 1 : 0;
        } else {
            decimal->exponent += fraction ? 0 : 1;
        }
        if ((*text)[1] == '_' && is_digit((*text)[2])) {
            ++*text;
        }
    }
    return *text > start;
}

static bool take_exponent(const char **text, Decimal *decimal) {
    bool negative = take_sign(text);
    Decimal power = {0};
    if (!take_digits(text, &power, false)) {
        return false;
    }
    int size = power.digits > LARGEST_EXPONENT ? LARGEST_EXPONENT : (int)power.digits;
    decimal->exponent += negative ? -size : size;
    return true;
}

static double to_double(Decimal decimal) {
    while (decimal.digits != 0 && decimal.digits % 10 == 0) {
        decimal.digits /= 10; /* so that 0.3 and 0.300000000000000000 are the same */
        decimal.exponent++;
    }
    double value = (double)decimal.digits;
    bool dividing = decimal.exponent < 0;
    for (int left = dividing ? -decimal.exponent : decimal.exponent; left > 0;) {
        double power = 1;
        for (int i = 0; i < LARGEST_EXACT_POWER && left > 0; i++, left--) {
            power *= 10;
        }
        value = dividing ? value / power : value * power;
    }
    return value;
}

bool tl_parse_number(const char *text, double *value) {
    bool negative = take_sign(&text);
    Decimal decimal = {0};
    bool valid = take_digits(&text, &decimal, false);
    if (*text == '.') {
        text++;
        valid = take_digits(&text, &decimal, true) || valid;
    }
    if (valid && tl_lower(*text) == 'e') {
        text++;
        valid = take_exponent(&text, &decimal);
    }
    if (!valid || *text != '\0') {
        return false;
    }
    *value = negative && decimal.digits != 0 ? -to_double(decimal) : to_double(decimal);
    return true;
}

int tl_hex_digit(char letter) {
    if (is_digit(letter)) {
        return letter - '0';
    }
    letter = tl_lower(letter);
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

bool tl_parse_unsigned(const char *text, uint64_t *value) {
    uint64_t base = 10;
    if (text[0] == '0' && tl_lower(text[1]) == 'x') {
        base = 16;
        text += 2;
    }
    uint64_t total = 0;
    do {
        uint64_t digit = (uint64_t)tl_hex_digit(*text);
        if (digit >= base || total > (UINT64_MAX - digit) / base) {
            return false;
        }
        total = total * base + digit;
    } while (*++text != '\0');
    *value = total;
    return true;
}

Phrase tl_number_phrase(double value) {
    char local[64];
    snprintf(local, sizeof local, "%.7g", value);
    int whole = (int)strspn(local, "+-0123456789e");
    const char *fraction = local + whole + strcspn(local + whole, "0123456789");
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.*s%s%s", whole, local, *fraction ? "." : "",
             fraction);
    return phrase;
}
