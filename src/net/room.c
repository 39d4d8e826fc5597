/* A host's end of a relay: one line, with every guest's inside it. */
#include "net/relay.h"

#include "base/fields.h"
#include "net/invite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Room {
    Lines lines; /* first, so that it is also the room */
    Lines *outer;
    Line line;
    Url url; /* of the relay */
    char text[URL_BYTES];
} Room;

static bool tell(Room *room, LineEventKind kind, Line line, LineEvent *event) {
    *event = (LineEvent){kind, line, (const unsigned char *)room->text, strlen(room->text)};
    return true;
}

/* False if there is nothing in it to pass on. */
static bool open_envelope(Room *room, Fields message, LineEvent *event) {
    const uint64_t kind = tl_take_number(&message, 1);
    const Line line = (Line)tl_take_number(&message, sizeof line);
    Secret name;
    room->text[0] = '\0';
    if (!message.overrun && kind == ENVELOPE_ROOM &&
        secret_read((const char *)message.bytes, message.size, &name)) {
        url_write(&room->url, name.text, room->text);
        return tell(room, LINE_READY, 0, event);
    }
    if (message.overrun || line == 0) {
        return false;
    }
    if (kind == ENVELOPE_MESSAGE) {
        *event = (LineEvent){LINE_MESSAGE, line, message.bytes, message.size};
        return true;
    }
    return (kind == ENVELOPE_OPEN || kind == ENVELOPE_CLOSE) &&
           tell(room, kind == ENVELOPE_OPEN ? LINE_OPENED : LINE_CLOSED, line, event);
}

static bool next(Lines *lines, double seconds, LineEvent *event) {
    Room *room = (Room *)lines;
    LineEvent outer;
    if (!room->outer->calls->next(room->outer, seconds, &outer)) {
        return false;
    }
    if (outer.kind == LINE_CLOSED) {
        snprintf(room->text, sizeof room->text, "The relay is out of reach, or full: %.200s.",
                 outer.bytes);
        return tell(room, LINE_BROKEN, 0, event);
    }
    return outer.kind == LINE_MESSAGE &&
           open_envelope(room, (Fields){outer.bytes, outer.size, false}, event);
}

static void send_to(Lines *lines, Line line, const void *bytes, size_t size) {
    const Room *room = (Room *)lines;
    envelope_send(room->outer, room->line, ENVELOPE_MESSAGE, line, bytes, size);
}

static void close_line(Lines *lines, Line line) {
    const Room *room = (Room *)lines;
    envelope_send(room->outer, room->line, ENVELOPE_CLOSE, line, NULL, 0);
}

static void destroy(Lines *lines) {
    lines_destroy(((Room *)lines)->outer);
    free(lines);
}

Lines *lines_through_relay(const char *url, const char *trusted, talus_error *error) {
    static const LinesCalls CALLS = {next, send_to, close_line, NULL, destroy};
    Room room = {.lines = {&CALLS}};
    if (!url_read(url, &room.url, error)) {
        return NULL;
    }
    url_write(&room.url, RELAY_HOST_PATH, room.text);
    room.outer = lines_to(room.text, trusted, error);
    Room *made = room.outer ? malloc(sizeof *made) : NULL;
    if (room.outer && !made) {
        lines_destroy(room.outer);
        tl_fail_memory(error);
    }
    if (made) {
        room.line = room.outer->calls->dial(room.outer);
        *made = room;
    }
    return (Lines *)made;
}
