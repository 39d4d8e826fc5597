#include "net/sockets/exchange.h"

#include "base/clock.h"

#include <stdlib.h>
#include <string.h>

static const double PARTING_SECONDS = 1;

static bool queue_put(Queue *queue, LineEventKind kind, Line line, const void *bytes, size_t size) {
    Letter *letter = malloc(sizeof *letter + LWS_PRE + size + 1);
    if (!letter) {
        return false;
    }
    *letter = (Letter){NULL, kind, line, size};
    memcpy(letter_bytes(letter), size ? bytes : "", size);
    letter_bytes(letter)[size] = '\0';
    *(queue->first ? &queue->last->next : &queue->first) = letter;
    queue->last = letter;
    return true;
}

Letter *queue_take(Queue *queue) {
    Letter *letter = queue->first;
    queue->first = letter ? letter->next : NULL;
    return letter;
}

static void queue_empty(Queue *queue) {
    while (queue->first) {
        free(queue_take(queue));
    }
}

bool exchange_post(Exchange *exchange, LineEventKind kind, Line line, const void *bytes,
                   size_t size) {
    pthread_cond_broadcast(&exchange->changed);
    const bool is_posted = queue_put(&exchange->incoming, kind, line, bytes, size);
    exchange->unread += is_posted ? size + LETTER_WEIGHT : 0;
    return is_posted;
}

Socket *socket_add(Exchange *exchange) {
    Socket *socket = malloc(sizeof *socket);
    if (socket) {
        *socket = (Socket){exchange->sockets, ++exchange->last_line,
                           .arriving = wire_pile(LARGEST_RELAYED)};
        exchange->sockets = socket;
    }
    return socket;
}

void socket_remove(Exchange *exchange, Socket *socket, const char *reason) {
    Socket **link = &exchange->sockets;
    while (*link != socket) {
        link = &(*link)->next;
    }
    *link = socket->next;
    exchange_post(exchange, LINE_CLOSED, socket->line, reason, strlen(reason));
    queue_empty(&socket->outgoing);
    wire_release(&socket->arriving);
    free(socket);
}

Socket *socket_of(const Exchange *exchange, Line line) {
    Socket *socket = exchange->sockets;
    while (socket && socket->line != line) {
        socket = socket->next;
    }
    return socket;
}

static Exchange *lock(Lines *lines) {
    pthread_mutex_lock(&((Exchange *)lines)->lock);
    return (Exchange *)lines;
}

/* `touched` is a socket that the service thread must see to, or NULL. */
static void unlock(Exchange *exchange, Socket *touched) {
    const bool wakes = touched && !touched->has_news;
    if (wakes) {
        touched->has_news = true;
    }
    pthread_mutex_unlock(&exchange->lock);
    if (wakes) {
        lws_cancel_service(exchange->context);
    }
}

static bool next(Lines *lines, double seconds, LineEvent *event) {
    Exchange *exchange = lock(lines);
    if (!exchange->incoming.first && seconds > 0) {
        const struct timespec deadline = tl_time_after(seconds);
        pthread_cond_timedwait(&exchange->changed, &exchange->lock, &deadline);
    }
    free(exchange->taken);
    Letter *letter = exchange->taken = queue_take(&exchange->incoming);
    Socket *socket =
        letter && letter->kind == LINE_MESSAGE ? socket_of(exchange, letter->line) : NULL;
    if (socket) {
        socket->unread -= letter->size + LETTER_WEIGHT;
    }
    if (letter) {
        exchange->unread -= letter->size + LETTER_WEIGHT;
        *event = (LineEvent){letter->kind, letter->line, letter_bytes(letter), letter->size};
    }
    unlock(exchange, socket && socket_may_resume(exchange, socket) ? socket : NULL);
    return letter != NULL;
}

static bool is_too_far_behind(const Exchange *exchange, const Socket *socket) {
    if (socket->unsent <= UNSENT_SHARE) {
        return false;
    }
    size_t all = 0;
    for (const Socket *each = exchange->sockets; each; each = each->next) {
        all += each->is_abandoned ? 0 : each->unsent;
    }
    return socket->unsent > MOST_UNSENT || all > CROWDED_UNSENT;
}

static void send_to(Lines *lines, Line line, const void *bytes, size_t size) {
    Exchange *exchange = lock(lines);
    Socket *socket = socket_of(exchange, line);
    if (socket && !socket->is_closing && !socket->is_abandoned) {
        socket->unsent += size + LETTER_WEIGHT;
        socket->is_abandoned = is_too_far_behind(exchange, socket) ||
                               !queue_put(&socket->outgoing, LINE_MESSAGE, line, bytes, size);
    }
    unlock(exchange, socket);
}

static void close_line(Lines *lines, Line line) {
    Exchange *exchange = lock(lines);
    Socket *socket = socket_of(exchange, line);
    if (socket) {
        socket->is_closing = true;
    }
    unlock(exchange, socket);
}

/* For want of memory it gives a line that never answers. */
static Line dial(Lines *lines) {
    Exchange *exchange = lock(lines);
    Socket *socket = socket_add(exchange);
    const Line line = socket ? socket->line : ++exchange->last_line;
    unlock(exchange, socket);
    return line;
}

static bool has_open_socket(const Exchange *exchange) {
    const Socket *socket = exchange->sockets;
    while (socket && !socket->is_open) {
        socket = socket->next;
    }
    return socket != NULL;
}

static void destroy(Lines *lines) {
    Exchange *exchange = lock(lines);
    for (Socket *socket = exchange->sockets; socket; socket = socket->next) {
        socket->is_closing = socket->has_news = true;
    }
    lws_cancel_service(exchange->context);
    const struct timespec deadline = tl_time_after(PARTING_SECONDS);
    for (int gave_up = 0; has_open_socket(exchange) && !gave_up;) {
        gave_up = pthread_cond_timedwait(&exchange->changed, &exchange->lock, &deadline);
    }
    exchange->is_ending = true;
    pthread_mutex_unlock(&exchange->lock);
    lws_cancel_service(exchange->context);
    pthread_join(exchange->thread, NULL);
    exchange_release(exchange);
}

Exchange *exchange_create(bool dials, talus_error *error) {
    static const LinesCalls CALLING = {next, send_to, close_line, dial, destroy};
    static const LinesCalls CALLED = {next, send_to, close_line, NULL, destroy};
    Exchange *exchange = calloc(1, sizeof *exchange);
    if (!exchange) {
        tl_fail_memory(error);
        return NULL;
    }
    exchange->lines.calls = dials ? &CALLING : &CALLED;
    pthread_mutex_init(&exchange->lock, NULL);
    pthread_cond_init(&exchange->changed, NULL);
    return exchange;
}

void exchange_release(Exchange *exchange) {
    if (exchange->context) {
        lws_context_destroy(exchange->context);
    }
    while (exchange->sockets) {
        socket_remove(exchange, exchange->sockets, "");
    }
    queue_empty(&exchange->incoming);
    free(exchange->taken);
    pthread_cond_destroy(&exchange->changed);
    pthread_mutex_destroy(&exchange->lock);
    free(exchange);
}
