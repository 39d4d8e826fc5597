#include "author/secret.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TELLING_BYTES = 8, LEAST_SECRET_BYTES = 12 };

static const char STARS[] = "***";

static Span trimmed(const char *text) {
    return tl_trim(text ? (Span){text, strlen(text)} : (Span){"", 0});
}

Span key_for(const Provider *provider, const char *given) {
    Span key = trimmed(given);
    return key.size > 0 ? key : trimmed(getenv(provider->key_variable));
}

bool key_take(const Provider *provider, const char *given, char key[AUTHOR_KEY_BYTES],
              talus_error *error) {
    Span found = key_for(provider, given);
    if (found.size == 0 && provider->needs_key) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "%s needs a key; set %s", provider->title,
                provider->key_variable);
        return false;
    }
    bool is_fit = found.size < AUTHOR_KEY_BYTES;
    for (size_t i = 0; is_fit && i < found.size; i++) {
        is_fit = found.start[i] > ' ' && found.start[i] <= '~';
    }
    if (!is_fit) {
        tl_fail(error, TALUS_ERROR_ARGUMENT,
                "that is no key: a key is one word of at most %d plain characters; copy it again",
                AUTHOR_KEY_BYTES - 1);
        return false;
    }
    memcpy(key, found.start, found.size);
    key[found.size] = '\0';
    return true;
}

static bool is_letter_at(Span word, size_t at) {
    return at < word.size && isalnum((unsigned char)word.start[at]);
}

/* A short key counts only where it stands by itself. Providers also quote a key's two ends, with
 * stars between. */
static bool betrays(Span word, const char *key) {
    size_t key_size = strlen(key);
    bool is_short = key_size < TELLING_BYTES;
    size_t window = is_short ? key_size : TELLING_BYTES;
    for (size_t at = 0; at < word.size; at++) {
        if (strncmp(word.start + at, STARS, strlen(STARS)) == 0) {
            return true;
        }
        if (is_short &&
            ((at > 0 && is_letter_at(word, at - 1)) || is_letter_at(word, at + window))) {
            continue;
        }
        for (size_t from = 0; from + window <= key_size; from++) {
            if (strncmp(word.start + at, key + from, window) == 0) {
                return true;
            }
        }
    }
    return false;
}

void key_hide(const char *key, char *text) {
    if (!key[0]) {
        return;
    }
    char *out = text;
    for (const char *in = text; *in;) {
        size_t size = strcspn(in, " \t\r\n");
        size = size > 0 ? size : 1;
        size_t kept = size;
        if (betrays((Span){in, size}, key)) {
            kept = size < strlen(STARS) ? size : strlen(STARS);
            memset(out, '*', kept);
        } else {
            memmove(out, in, size);
        }
        out += kept;
        in += size;
    }
    *out = '\0';
}

void key_strike(const char *key, char *text) {
    size_t size = strlen(key);
    for (char *at = size >= LEAST_SECRET_BYTES ? strstr(text, key) : NULL; at;
         at = strstr(at + size, key)) {
        memset(at, '*', size);
    }
}

void wipe(void *memory, size_t size) {
    for (volatile unsigned char *byte = memory; size > 0; size--) {
        *byte++ = 0;
    }
}
