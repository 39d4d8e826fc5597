/* One POST of JSON: all that the author needs of a network, and all that a port must replace. */
#ifndef TALUS_AUTHOR_HTTP_H
#define TALUS_AUTHOR_HTTP_H

#include "author/address.h"

#include <stdatomic.h>

typedef struct HttpRequest {
    const Address *address;
    const char *const *headers; /* "Name: value"; the list ends with NULL */
    const char *body;
    double seconds;
    const atomic_bool *is_cancelled;
} HttpRequest;

typedef enum HttpOutcome {
    HTTP_ANSWERED, /* with any status; a redirect is never followed */
    HTTP_CANCELLED,
    HTTP_UNREACHABLE, /* no such host, nobody listening, or a certificate that will not do */
    HTTP_BROKEN,      /* the connection was lost on the way */
    HTTP_TIMED_OUT,
    HTTP_TOO_LARGE, /* past AUTHOR_REPLY_BYTES */
} HttpOutcome;

typedef struct HttpReply {
    HttpOutcome outcome;
    int status;
    char *body; /* to free, whatever the outcome; NULL if there was none, and else a C string */
    size_t size;
    double retry_seconds; /* that the server asked for, or less than 0 */
    bool forbids_retry;
    const char *cause; /* of another outcome than an answer; a constant */
} HttpReply;

HttpReply http_post(const HttpRequest *request);

#endif
