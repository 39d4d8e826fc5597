#include "net/invite.h"

#include "base/memory.h"
#include "text/words.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { PLAIN_PORT = 80, SECURE_PORT = 443 };

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz234567";
static const char NAME_LETTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";
static const char *const SCHEMES[] = {"ws://", "wss://", "http://", "https://"};

bool secret_make(Secret *secret, talus_error *error) {
    unsigned char dice[SECRET_LETTERS];
    if (getentropy(dice, sizeof dice) != 0) {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED, "the system gives no random numbers: %s",
                strerror(errno));
        return false;
    }
    *secret = (Secret){{0}};
    for (size_t i = 0; i < sizeof dice; i++) {
        secret->text[i] = LETTERS[dice[i] % strlen(LETTERS)];
    }
    return true;
}

bool secret_read(const char *text, size_t size, Secret *secret) {
    const Span word = tl_trim((Span){text, size});
    *secret = (Secret){{0}};
    for (size_t i = 0; i < word.size && word.size == SECRET_LETTERS; i++) {
        secret->text[i] = tl_lower(word.start[i]);
    }
    return strspn(secret->text, LETTERS) == SECRET_LETTERS;
}

bool secret_equals(const Secret *one, const Secret *other) {
    unsigned difference = one->text[0] == '\0';
    for (size_t i = 0; i < SECRET_LETTERS; i++) {
        difference |= (unsigned char)(one->text[i] ^ other->text[i]);
    }
    return difference == 0;
}

static int scheme_of(const char *text) {
    for (int i = 0; i < (int)TL_COUNT(SCHEMES); i++) {
        if (strncasecmp(text, SCHEMES[i], strlen(SCHEMES[i])) == 0) {
            return i;
        }
    }
    return -1;
}

bool is_url(const char *text) {
    return scheme_of(tl_trim((Span){text, strlen(text)}).start) >= 0;
}

/* The message leaves the text out, since that may hold a token. */
static bool refuse(const char *cause, talus_error *error) {
    tl_fail(error, TALUS_ERROR_ARGUMENT, "that address %s; one looks like ws://example.org:7425/",
            cause);
    return false;
}

/* Returns what follows them, or NULL. */
static char *read_host_and_port(char *at, Url *url, talus_error *error) {
    const bool is_bracketed = *at == '[';
    at += is_bracketed;
    const size_t length = strspn(at, is_bracketed ? "0123456789abcdefABCDEF:." : NAME_LETTERS);
    if (length == 0 || length >= sizeof url->host || (is_bracketed && at[length] != ']')) {
        refuse("has no host", error);
        return NULL;
    }
    memcpy(url->host, at, length);
    at += length + is_bracketed;
    const long port = *at == ':'       ? strtol(at + 1, &at, 10)
                      : url->is_secure ? SECURE_PORT
                                       : PLAIN_PORT;
    if (port < 1 || port > UINT16_MAX || !strchr("/#", *at)) {
        refuse("has a host or a port that makes no sense", error);
        return NULL;
    }
    url->port = (int32_t)port;
    return at;
}

bool url_read(const char *text, Url *url, talus_error *error) {
    const char *fragment = strchr(text, '#');
    text = is_url(text) && fragment && scheme_of(fragment + 1) >= 0 ? fragment + 1 : text;
    const Span whole = tl_trim((Span){text, strlen(text)});
    char copy[URL_BYTES - 2 * SECRET_LETTERS] = "";
    if (whole.size >= sizeof copy) {
        return refuse("is too long", error);
    }
    memcpy(copy, whole.start, whole.size);
    char *escaped =
        strchr(copy, '#') ? NULL : strstr(copy, "%23"); /* as a link's second # may be */
    if (escaped) {
        *escaped = '#';
        memmove(escaped + 1, escaped + 3, strlen(escaped + 3) + 1);
    }
    const int scheme = scheme_of(copy);
    if (scheme < 0) {
        return refuse("does not begin with ws:// or wss://", error);
    }
    *url = (Url){.is_secure = scheme % 2, .path = "/"};
    const char *path = read_host_and_port(copy + strlen(SCHEMES[scheme]), url, error);
    if (!path) {
        return false;
    }
    const size_t length = strcspn(path, "#");
    for (size_t i = 0; i < length; i++) {
        if (path[i] <= ' ' || path[i] > '~') {
            return refuse("has a space or an odd character in it", error);
        }
        url->path[i] = path[i];
    }
    if (path[length] && !secret_read(path + length + 1, strlen(path + length + 1), &url->token)) {
        tl_fail(
            error, TALUS_ERROR_ARGUMENT,
            "that invite is cut short or mistyped: it must end with # and %d letters and digits",
            SECRET_LETTERS);
        return false;
    }
    return true;
}

bool invite_read(const char *text, Secret *token, talus_error *error) {
    Url url;
    if (!url_read(text, &url, error)) {
        return false;
    }
    if (!url.token.text[0]) {
        tl_fail(error, TALUS_ERROR_ARGUMENT,
                "that invite has no token; give all of it, with what follows the #");
        return false;
    }
    *token = url.token;
    return true;
}

bool url_is_loopback(const Url *url) {
    const bool is_numbers = url->host[strspn(url->host, "0123456789.")] == '\0';
    return strcasecmp(url->host, "localhost") == 0 || strcmp(url->host, "::1") == 0 ||
           (is_numbers && strncmp(url->host, "127.", strlen("127.")) == 0);
}

void url_write(const Url *url, const char *last, char text[URL_BYTES]) {
    const bool needs_brackets = strchr(url->host, ':') != NULL;
    char port[sizeof ":-2147483648"] = "";
    if (url->port != (url->is_secure ? SECURE_PORT : PLAIN_PORT)) {
        snprintf(port, sizeof port, ":%d", url->port);
    }
    const bool needs_slash = last[0] && url->path[strlen(url->path) - 1] != '/';
    if (snprintf(text, URL_BYTES, "%s%s%s%s%s%s%s%s", SCHEMES[url->is_secure],
                 needs_brackets ? "[" : "", url->host, needs_brackets ? "]" : "", port, url->path,
                 needs_slash ? "/" : "", last) >= URL_BYTES) {
        text[0] = '\0'; /* url_read leaves room for a secret or two */
    }
}
