/* A relay: it gives each host that calls a room, and passes messages between that host and whoever
 * calls the room. It never reads them, and has no world. */
#ifndef TALUS_NET_RELAY_H
#define TALUS_NET_RELAY_H

#include "net/lines.h"
#include "net/party.h"

/* The end of the path that a host calls. */
#define RELAY_HOST_PATH "host"

/* A message between a relay and a host is one of these bytes, a guest's line in four, and the rest.
 */
typedef enum Envelope {
    ENVELOPE_ROOM, /* its name */
    ENVELOPE_OPEN,
    ENVELOPE_MESSAGE,
    ENVELOPE_CLOSE,
} Envelope;

enum { ENVELOPE_BYTES = 5 };

void envelope_send(Lines *lines, Line to, Envelope kind, Line guest, const void *bytes,
                   size_t size);

typedef struct Relay Relay;

/* It takes the lines, even if it fails. Its first notice is the URL that they listen at. */
Relay *relay_create(Lines *lines, Listener listener, talus_error *error);

/* Accepts NULL. */
void relay_destroy(Relay *relay);

/* Passes on what has come. If nothing has, it waits for up to `seconds` first. */
void relay_update(Relay *relay, double now, double seconds);

#endif
