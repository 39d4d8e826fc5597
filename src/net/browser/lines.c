/* Lines over a browser's WebSocket. They can only call out, and hold one line at a time. Events
 * come on the page's thread between frames, so waiting for one is of no use. */
#include "net/invite.h"

#include <emscripten.h>
#include <emscripten/websocket.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* A page cannot stop reading, so past either of these the line is dropped. */
enum { MOST_UNREAD = 64 << 20, MOST_UNSENT = 24 << 20, NORMAL_CLOSURE = 1000 };

typedef struct Letter {
    struct Letter *next;
    LineEvent event;
    unsigned char bytes[];
} Letter;

typedef struct Caller {
    Lines lines; /* first, so that it is also the caller */
    char url[URL_BYTES];
    Letter *taken; /* the owner's, until it takes the next */

    pthread_mutex_t lock; /* never held while the page's thread is asked for anything */
    EMSCRIPTEN_WEBSOCKET_T socket;
    Line line;
    bool is_open;
    Letter *first, **end;
    size_t unread;
} Caller;

static bool post(Caller *caller, LineEventKind kind, const void *bytes, size_t size) {
    Letter *letter = calloc(1, sizeof *letter + size + 1);
    pthread_mutex_lock(&caller->lock);
    if (letter) {
        letter->event = (LineEvent){kind, caller->line, memcpy(letter->bytes, bytes, size), size};
        *caller->end = letter;
        caller->end = &letter->next;
        caller->unread += sizeof *letter + size;
    }
    const bool has_room = letter && caller->unread <= MOST_UNREAD;
    caller->is_open |= kind == LINE_OPENED;
    pthread_mutex_unlock(&caller->lock);
    return has_room;
}

/* With a reason, the owner is told. No event of that socket comes afterwards. */
static void hang_up(Caller *caller, const char *reason) {
    pthread_mutex_lock(&caller->lock);
    const EMSCRIPTEN_WEBSOCKET_T socket = caller->socket;
    caller->socket = 0;
    caller->is_open = false;
    pthread_mutex_unlock(&caller->lock);
    if (socket > 0) {
        emscripten_websocket_close(socket, NORMAL_CLOSURE, NULL);
        emscripten_websocket_delete(socket);
    }
    if (socket != 0 && reason) {
        post(caller, LINE_CLOSED, reason, strlen(reason));
    }
}

static EM_BOOL on_open(int type, const EmscriptenWebSocketOpenEvent *event, void *caller) {
    (void)type, (void)event;
    return post(caller, LINE_OPENED, "", 0);
}

static EM_BOOL on_message(int type, const EmscriptenWebSocketMessageEvent *event, void *caller) {
    (void)type;
    if (event->isText || event->numBytes > LARGEST_RELAYED) {
        hang_up(caller, "it does not speak Talus's protocol");
    } else if (!post(caller, LINE_MESSAGE, event->data, event->numBytes)) {
        hang_up(caller, "it sends more than this page can take");
    }
    return true;
}

/* A browser does not say why. */
static EM_BOOL on_close(int type, const EmscriptenWebSocketCloseEvent *event, void *caller) {
    (void)type, (void)event;
    hang_up(caller, "the connection was refused or closed");
    return true;
}

static bool next(Lines *lines, double seconds, LineEvent *event) {
    (void)seconds;
    Caller *caller = (Caller *)lines;
    free(caller->taken);
    pthread_mutex_lock(&caller->lock);
    Letter *letter = caller->taken = caller->first;
    if (letter) {
        *event = letter->event;
        caller->first = letter->next;
        caller->end = caller->first ? caller->end : &caller->first;
        caller->unread -= sizeof *letter + event->size;
    }
    pthread_mutex_unlock(&caller->lock);
    return letter != NULL;
}

static void send_to(Lines *lines, Line line, const void *bytes, size_t size) {
    Caller *caller = (Caller *)lines;
    pthread_mutex_lock(&caller->lock);
    const EMSCRIPTEN_WEBSOCKET_T socket =
        caller->is_open && line == caller->line ? caller->socket : 0;
    pthread_mutex_unlock(&caller->lock);
    unsigned long long unsent = 0;
    if (socket && emscripten_websocket_get_buffered_amount(socket, &unsent) == 0) {
        emscripten_websocket_send_binary(socket, (void *)bytes, size);
    }
    if (unsent > MOST_UNSENT) {
        hang_up(caller, "it has fallen too far behind");
    }
}

static void close_line(Lines *lines, Line line) {
    Caller *caller = (Caller *)lines;
    if (line == caller->line) {
        hang_up(caller, NULL);
    }
}

static Line dial(Lines *lines) {
    Caller *caller = (Caller *)lines;
    hang_up(caller, NULL);
    const EMSCRIPTEN_WEBSOCKET_T socket = emscripten_websocket_new(
        &(EmscriptenWebSocketCreateAttributes){caller->url, "talus", .createOnMainThread = true});
    pthread_mutex_lock(&caller->lock);
    caller->socket = socket > 0 ? socket : -1;
    const Line line = ++caller->line;
    pthread_mutex_unlock(&caller->lock);
    if (socket <= 0) {
        hang_up(caller, "this browser has no WebSockets");
        return line;
    }
    emscripten_websocket_set_onopen_callback(socket, caller, on_open);
    emscripten_websocket_set_onmessage_callback(socket, caller, on_message);
    emscripten_websocket_set_onclose_callback(socket, caller, on_close);
    return line;
}

static void destroy(Lines *lines) {
    Caller *caller = (Caller *)lines;
    hang_up(caller, NULL);
    while (next(lines, 0, &(LineEvent){0})) {
    }
    pthread_mutex_destroy(&caller->lock);
    free(caller);
}

static Caller *caller_create(talus_error *error) {
    static const LinesCalls CALLS = {next, send_to, close_line, dial, destroy};
    Caller *caller = calloc(1, sizeof *caller);
    if (!caller) {
        tl_fail_memory(error);
        return NULL;
    }
    caller->lines.calls = &CALLS;
    caller->end = &caller->first;
    pthread_mutex_init(&caller->lock, NULL);
    return caller;
}

Lines *lines_listen(const Listening *listening, talus_error *error) {
    static const char REASON[] = "A browser cannot take calls. Choose a relay.";
    (void)listening;
    Caller *caller = caller_create(error);
    if (caller) {
        post(caller, LINE_BROKEN, REASON, strlen(REASON));
    }
    return (Lines *)caller;
}

/* Where the browser would throw. */
EM_JS(bool, may_call, (const char *url), { return Module['page'].mayCall(UTF8ToString(url)); })

Lines *lines_to(const char *url, const char *trusted, talus_error *error) {
    (void)trusted;
    Url parts;
    Caller *caller = url_read(url, &parts, error) ? caller_create(error) : NULL;
    if (!caller) {
        return NULL;
    }
    url_write(&parts, "", caller->url);
    if (!may_call(caller->url)) {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                "the browser will not call that address; a page that came by https can call only "
                "wss://");
        destroy(&caller->lines);
        return NULL;
    }
    return &caller->lines;
}
