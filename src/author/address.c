#include "author/address.h"

#include "text/words.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool skip_prefix(const char **text, const char *prefix) {
    bool has = strncasecmp(*text, prefix, strlen(prefix)) == 0;
    *text += has ? strlen(prefix) : 0;
    return has;
}

static bool ends_with(Span text, const char *end) {
    size_t size = strlen(end);
    return text.size >= size && memcmp(text.start + text.size - size, end, size) == 0;
}

/* The length of the name in NAME, NAME:PORT or [ADDRESS]:PORT; 0 if it is none of these. */
static size_t name_size(const char *host) {
    size_t size = 0;
    if (host[0] == '[') {
        size = 1 + strspn(host + 1, "0123456789abcdefABCDEF:.");
        size = host[size] == ']' ? size + 1 : 0;
    } else {
        while (isalnum((unsigned char)host[size]) || (host[size] && strchr(".-_", host[size]))) {
            size++;
        }
    }
    const char *rest = host + size;
    rest += *rest == ':' ? 1 + strspn(rest + 1, "0123456789") : 0;
    return *rest ? 0 : size;
}

static bool is_loopback(const char *host) {
    enum { LOOPBACK_NETWORK = 127 };
    Phrase name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)name_size(host), host);
    unsigned char numbers[4];
    return strcasecmp(name.text, "localhost") == 0 || strcmp(name.text, "[::1]") == 0 ||
           (inet_pton(AF_INET, name.text, numbers) == 1 && numbers[0] == LOOPBACK_NETWORK);
}

/* People give the bare server, its base, or the whole endpoint. */
static const char *missing_path(Protocol protocol, Span path) {
    if (protocol == PROTOCOL_ANTHROPIC) {
        return ends_with(path, "/messages") ? ""
               : ends_with(path, "/v1")     ? "/messages"
                                            : "/v1/messages";
    }
    return ends_with(path, "/chat/completions") ? ""
           : path.size > 0                      ? "/chat/completions"
                                                : "/v1/chat/completions";
}

bool address_read(const Provider *provider, Address *address, talus_error *error) {
    char base[sizeof provider->url + 1];
    Span given = tl_trim((Span){provider->url, strnlen(provider->url, sizeof provider->url)});
    snprintf(base, sizeof base, "%.*s", (int)given.size, given.start);
    const char *rest = base;
    *address = (Address){.is_secure = skip_prefix(&rest, "https://")};
    bool has_scheme = address->is_secure || skip_prefix(&rest, "http://");
    size_t host_size = strcspn(rest, "/?");
    snprintf(address->host, sizeof address->host, "%.*s", (int)host_size, rest);
    /* The URL is not quoted, in case a password is what is wrong with it. */
    if (!has_scheme || host_size >= sizeof address->host || name_size(address->host) == 0 ||
        strpbrk(rest, " \t\r\n#")) {
        tl_fail(error, TALUS_ERROR_ARGUMENT,
                "the server's URL is %s; give one such as https://example.com/v1, with no name or "
                "password in it",
                base[0] ? "malformed" : "missing");
        return false;
    }
    address->is_loopback = is_loopback(address->host);
    Span path = {rest + host_size, strcspn(rest + host_size, "?")};
    const char *query = path.start + path.size;
    while (ends_with(path, "/")) {
        path.size--;
    }
    snprintf(address->url, sizeof address->url, "%.*s%s%s", (int)(path.start + path.size - base),
             base, missing_path(provider->protocol, path), query);
    return true;
}
