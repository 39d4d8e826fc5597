/* URLs, and the secrets in them. An invite is ws://HOST:PORT/PATH#TOKEN. The token comes after a
 * `#` so that no proxy logs it. */
#ifndef TALUS_NET_INVITE_H
#define TALUS_NET_INVITE_H

#include "net/lines.h"

enum { SECRET_LETTERS = 26 }; /* of five bits each */

typedef struct Secret {
    char text[SECRET_LETTERS + 1];
} Secret;

bool secret_make(Secret *secret, talus_error *error);

/* In any letter case, and with spaces round it. False if it is not one. */
bool secret_read(const char *text, size_t size, Secret *secret);

/* It takes as long whatever they are. */
bool secret_equals(const Secret *one, const Secret *other);

typedef struct Url {
    bool is_secure;
    char host[256]; /* without brackets */
    int32_t port;
    char path[URL_BYTES]; /* begins with a slash */
    Secret token;         /* empty if there is none */
} Url;

/* Whether it begins as one does. */
bool is_url(const char *text);

/* http and https will do for ws and wss. So will a link to the web page, PAGE#URL. */
bool url_read(const char *text, Url *url, talus_error *error);
bool url_is_loopback(const Url *url);

/* A URL that has a token. No message holds any of the text. */
bool invite_read(const char *text, Secret *token, talus_error *error);

/* With this after the last slash of its path, and no token. */
void url_write(const Url *url, const char *last, char text[URL_BYTES]);

#endif
