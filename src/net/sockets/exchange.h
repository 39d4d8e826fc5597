/* Lines over WebSockets. libwebsockets runs on a thread of its own, so a long frame delays no
 * handshake and a slow name server delays no frame. That thread and the owner's meet only at the
 * queues here, under one lock.
 *
 *     exchange.c  the queues, and the owner's calls
 *     service.c   the thread
 *     open.c      setting it up */
#ifndef TALUS_NET_SOCKETS_EXCHANGE_H
#define TALUS_NET_SOCKETS_EXCHANGE_H

#include "net/invite.h"
#include "net/wire.h"

#include <libwebsockets.h>
#include <pthread.h>

typedef struct Letter {
    struct Letter *next;
    LineEventKind kind;
    Line line;
    size_t size;
    unsigned char space[]; /* room for a frame's header, the bytes, and a NUL */
} Letter;

typedef struct Queue {
    Letter *first, *last;
} Queue;

/* Only the service thread makes one open, or frees one. */
typedef struct Socket {
    struct Socket *next;
    Line line;
    struct lws *connection; /* NULL until it is dialled */
    bool is_open, is_closing, is_abandoned, is_held;
    bool has_news; /* for the service thread */
    Queue outgoing;
    size_t unsent, unread; /* weights of letters */
    Pile arriving;
} Socket;

typedef struct Exchange {
    Lines lines; /* first, so that it is also the exchange */
    struct lws_context *context;
    Url url; /* to dial */
    pthread_t thread;
    Letter *taken; /* the owner's, until it takes the next */

    pthread_mutex_t lock;
    pthread_cond_t changed;
    Queue incoming;
    size_t unread; /* the weight of those letters */
    Socket *sockets;
    Line last_line;
    bool is_ending;
} Exchange;

enum {
    LETTER_WEIGHT = 256,    /* besides its bytes */
    MOST_UNREAD = 1 << 20,  /* after which a socket is not read for a while */
    MOST_UNSENT = 24 << 20, /* after which it is dropped; every guest's window fits, for a relay */
    /* Once all of them together have so much unsent, each may have only its share. */
    CROWDED_UNSENT = 64 << 20,
    UNSENT_SHARE = 1 << 20,
    /* Once so much is unread in all, each is read a message at a time, and no caller gets in. */
    CROWDED_UNREAD = 32 << 20,
};

static inline unsigned char *letter_bytes(Letter *letter) {
    return letter->space + LWS_PRE;
}

/* All of these need the lock. */
static inline bool exchange_is_crowded(const Exchange *exchange) {
    return exchange->unread > CROWDED_UNREAD;
}

/* Whether one that is held may be read again. */
static inline bool socket_may_resume(const Exchange *exchange, const Socket *socket) {
    return socket->is_held &&
           socket->unread <= (exchange_is_crowded(exchange) ? 0 : MOST_UNREAD / 2);
}

Letter *queue_take(Queue *queue);
Socket *socket_add(Exchange *exchange);                 /* NULL for want of memory */
Socket *socket_of(const Exchange *exchange, Line line); /* or NULL */
void socket_remove(Exchange *exchange, Socket *socket, const char *reason);
bool exchange_post(Exchange *exchange, LineEventKind kind, Line line, const void *bytes,
                   size_t size);

/* exchange.c. It takes an exchange with no context, or one whose thread has not started. */
Exchange *exchange_create(bool dials, talus_error *error);
void exchange_release(Exchange *exchange);

/* service.c */
extern const struct lws_protocols EXCHANGE_PROTOCOLS[];
extern const lws_retry_bo_t EXCHANGE_KEEPING_ALIVE;
void *exchange_serve(void *context); /* which is the exchange */

#endif
