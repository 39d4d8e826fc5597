/* Connections that carry whole messages, in order. A host, a guest and a relay know the network
 * only by this, so a browser's sockets, a relay's room or a test's can stand in for real ones.
 *
 * One thread at a time makes the calls. None of them waits, unless it is asked to. */
#ifndef TALUS_NET_LINES_H
#define TALUS_NET_LINES_H

#include "base/error.h"

#include <stdbool.h>

enum {
    LARGEST_MESSAGE = 256 << 10, /* bytes, from a host or a guest */
    LARGEST_RELAYED = LARGEST_MESSAGE + 16,
    URL_BYTES = 512,
};

/* Never 0, and never used again. */
typedef uint32_t Line;

typedef enum LineEventKind {
    LINE_READY,  /* others can now call; the bytes are the URL */
    LINE_BROKEN, /* and now never again; the bytes say why */
    LINE_OPENED, /* the bytes are the path that a caller asked for */
    LINE_MESSAGE,
    LINE_CLOSED, /* or it never opened; the bytes say why */
} LineEventKind;

/* The bytes last until the next is taken. Except in a message, they are a C string. */
typedef struct LineEvent {
    LineEventKind kind;
    Line line;
    const unsigned char *bytes;
    size_t size;
} LineEvent;

typedef struct Lines Lines;

typedef struct LinesCalls {
    /* False if nothing has happened within so many seconds. */
    bool (*next)(Lines *lines, double seconds, LineEvent *event);

    /* A line that is gone is ignored. One whose other end is far behind is closed. */
    void (*send)(Lines *lines, Line line, const void *bytes, size_t size);

    /* After what has been sent. Events that it already had may still come. */
    void (*close)(Lines *lines, Line line);

    /* Calls the address that the lines were made for. NULL in lines that are called. */
    Line (*dial)(Lines *lines);

    /* It gives what has been sent a moment to leave. */
    void (*destroy)(Lines *lines);
} LinesCalls;

struct Lines {
    const LinesCalls *calls;
};

/* Accepts NULL. */
static inline void lines_destroy(Lines *lines) {
    if (lines) {
        lines->calls->destroy(lines);
    }
}

/* ---- WebSockets ------------------------------------------------------------------------------ */

typedef struct Listening {
    const char *address;           /* of this machine, in numbers; NULL is loopback */
    int32_t port;                  /* 0 is any that is free */
    const char *certificate, *key; /* PEM files, for TLS: both or neither */
} Listening;

/* NULL on failure, as is the next. */
Lines *lines_listen(const Listening *listening, talus_error *error);

/* `trusted` is a PEM file of authorities to believe in place of the system's, or NULL. */
Lines *lines_to(const char *url, const char *trusted, talus_error *error);

/* ---- A relay's room -------------------------------------------------------------------------- */

/* Lines that guests call at the relay with that URL. */
Lines *lines_through_relay(const char *url, const char *trusted, talus_error *error);

#endif
