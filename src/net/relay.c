#include "net/relay.h"

#include "net/invite.h"
#include "net/wire.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROOMS = 64, ROOM_LINES = MOST_PLAYERS + 16, MOST_EVENTS = 4096 };

/* A guest's traffic is held to what its host would allow, so that none can fill the host's line. */
typedef struct Visitor {
    Line line;
    Traffic traffic;
    bool has_spoken, is_answered;
} Visitor;

typedef struct Room {
    Line host; /* 0 if it is free */
    Secret name;
    Visitor visitors[ROOM_LINES];
} Room;

struct Relay {
    Lines *lines;
    Listener listener;
    Room rooms[MOST_ROOMS];
};

void envelope_send(Lines *lines, Line to, Envelope kind, Line guest, const void *bytes,
                   size_t size) {
    Pile message = wire_pile(0);
    put_count(&message, kind);
    put_bytes(&message, &guest, sizeof guest);
    put_bytes(&message, bytes, size);
    if (message.is_over) {
        lines->calls->close(lines, to);
    } else {
        lines->calls->send(lines, to, message.bytes, message.size);
    }
    wire_release(&message);
}

Relay *relay_create(Lines *lines, Listener listener, talus_error *error) {
    Relay *relay = calloc(1, sizeof *relay);
    if (!relay) {
        lines_destroy(lines);
        tl_fail_memory(error);
        return NULL;
    }
    relay->lines = lines;
    relay->listener = listener;
    return relay;
}

void relay_destroy(Relay *relay) {
    if (relay) {
        lines_destroy(relay->lines);
        free(relay);
    }
}

/* With 0, these two find one that is free. */
static Room *room_of(Relay *relay, Line host) {
    for (Room *room = relay->rooms; room < relay->rooms + MOST_ROOMS; room++) {
        if (room->host == host) {
            return room;
        }
    }
    return NULL;
}

static Visitor *visitor_in(Room *room, Line line) {
    for (Visitor *visitor = room->visitors; visitor < room->visitors + ROOM_LINES; visitor++) {
        if (visitor->line == line) {
            return visitor;
        }
    }
    return NULL;
}

static bool open_room(Relay *relay, Line line) {
    Room *room = room_of(relay, 0);
    if (!room || !secret_make(&room->name, NULL)) {
        return false;
    }
    room->host = line;
    envelope_send(relay->lines, line, ENVELOPE_ROOM, 0, room->name.text, SECRET_LETTERS);
    tell_listener(relay->listener, NEWS_NOTICE, NO_PLAYER, "A room has opened.");
    return true;
}

static bool let_in(Relay *relay, Line line, const char *name) {
    Secret wanted;
    secret_read(name, strlen(name), &wanted);
    for (Room *room = relay->rooms; room < relay->rooms + MOST_ROOMS; room++) {
        Visitor *visitor = secret_equals(&room->name, &wanted) ? visitor_in(room, 0) : NULL;
        if (visitor) {
            *visitor = (Visitor){.line = line};
            envelope_send(relay->lines, room->host, ENVELOPE_OPEN, line, NULL, 0);
            return true;
        }
    }
    return false;
}

static void close_room(Relay *relay, Room *room) {
    for (Visitor *visitor = room->visitors; visitor < room->visitors + ROOM_LINES; visitor++) {
        if (visitor->line) {
            relay->lines->calls->close(relay->lines, visitor->line);
        }
    }
    relay->lines->calls->close(relay->lines, room->host);
    *room = (Room){0};
    tell_listener(relay->listener, NEWS_NOTICE, NO_PLAYER, "A room has closed.");
}

static void hear_host(Relay *relay, Room *room, const LineEvent *event) {
    Fields message = {event->bytes, event->size, false};
    const uint64_t kind = tl_take_number(&message, 1);
    const Line line = (Line)tl_take_number(&message, sizeof line);
    Visitor *visitor = line ? visitor_in(room, line) : NULL;
    if (event->kind == LINE_CLOSED || message.overrun) {
        close_room(relay, room);
    } else if (visitor && kind == ENVELOPE_MESSAGE) {
        visitor->is_answered = true;
        relay->lines->calls->send(relay->lines, line, message.bytes, message.size);
    } else if (visitor && kind == ENVELOPE_CLOSE) {
        relay->lines->calls->close(relay->lines, line);
        visitor->line = 0;
    }
}

/* Until the host has answered it gets one greeting, or each new call would be a new allowance. */
static bool may_pass(Visitor *visitor, size_t size, double now) {
    const bool is_greeting = !visitor->has_spoken && size <= LONGEST_HELLO;
    visitor->has_spoken = true;
    return (visitor->is_answered || is_greeting) && traffic_allows(&visitor->traffic, size, now);
}

static void hear_visitor(Relay *relay, const LineEvent *event, double now) {
    for (Room *room = relay->rooms; room < relay->rooms + MOST_ROOMS; room++) {
        Visitor *visitor = room->host ? visitor_in(room, event->line) : NULL;
        if (visitor && event->kind == LINE_MESSAGE && may_pass(visitor, event->size, now)) {
            envelope_send(relay->lines, room->host, ENVELOPE_MESSAGE, event->line, event->bytes,
                          event->size);
        } else if (visitor) {
            envelope_send(relay->lines, room->host, ENVELOPE_CLOSE, event->line, NULL, 0);
            relay->lines->calls->close(relay->lines, event->line);
            visitor->line = 0;
        }
    }
}

static void take_event(Relay *relay, const LineEvent *event, double now) {
    const char *text = (const char *)event->bytes;
    if (event->kind == LINE_READY || event->kind == LINE_BROKEN) {
        tell_listener(relay->listener, event->kind == LINE_READY ? NEWS_NOTICE : NEWS_TROUBLE,
                      NO_PLAYER, text);
    } else if (event->kind == LINE_OPENED) {
        const char *last = strrchr(text, '/') ? strrchr(text, '/') + 1 : text;
        if (!(strcmp(last, RELAY_HOST_PATH) == 0 ? open_room(relay, event->line)
                                                 : let_in(relay, event->line, last))) {
            relay->lines->calls->close(relay->lines, event->line);
        }
    } else if (room_of(relay, event->line)) {
        hear_host(relay, room_of(relay, event->line), event);
    } else {
        hear_visitor(relay, event, now);
    }
}

void relay_update(Relay *relay, double now, double seconds) {
    LineEvent event;
    for (int count = 0; count < MOST_EVENTS &&
                        relay->lines->calls->next(relay->lines, count ? 0 : seconds, &event);
         count++) {
        take_event(relay, &event, now);
    }
}
