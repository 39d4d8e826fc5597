/* Being a guest. A guest has the whole world, and steps it just as the host did, a moment later.
 * Its own commands go to the host, and take effect when they come back among the others.
 *
 * Only guest_play may change the world. For threads, a Guest counts as part of it. Times are
 * seconds on any steady clock. */
#ifndef TALUS_NET_GUEST_H
#define TALUS_NET_GUEST_H

#include "net/invite.h"
#include "net/party.h"

typedef struct Guest Guest;

typedef struct GuestDesc {
    Lines *lines; /* that dial the host; the guest's from here on, even if it fails */
    Secret token;
    const char *name;
    const talus_options *options; /* for the worlds that come; copied, and may be NULL */
    Listener listener;
} GuestDesc;

Guest *guest_create(const GuestDesc *desc, talus_error *error);

/* The same, over a WebSocket: it makes the lines and the token from an invite. */
Guest *guest_join(const char *invite, const char *trusted, GuestDesc desc, talus_error *error);

/* Tells the host, and leaves the world as it is. Accepts NULL. */
void guest_destroy(Guest *guest);

/* Takes what has come, and sends what is due. Call it each frame. If nothing has come, it waits for
 * up to `seconds` first. */
void guest_update(Guest *guest, double now, double seconds);

/* A world that has arrived, or NULL. It is the caller's, and is played from here on, so the last
 * may be destroyed. `is_another` is false if it is that one again, after an undo or a reconnection.
 */
talus_world *guest_take_world(Guest *guest, bool *is_another);

/* Steps the world and gives it the commands, for about `seconds` at the most. `elapsed` is the time
 * since the last call, over which it spreads what has come, or INFINITY to take it all. Returns the
 * steps taken. It stops before a change of packs, which is guest_update's to make. */
uint64_t guest_play(Guest *guest, double elapsed, double seconds);

/* Fails for a payload that is too large or too soon, or while there is no game. The host may still
 * refuse it, which is NEWS_TROUBLE. */
bool guest_submit(Guest *guest, const talus_command *command, const void *payload, size_t size,
                  talus_error *error);

/* The latest of its commands that have yet to come back, oldest first, for a ghost. NULL past the
 * last. */
const talus_command *guest_pending(const Guest *guest, int32_t index);

void guest_point(Guest *guest, const Cursor *cursor);
void guest_say(Guest *guest, const char *text);
void guest_rename(Guest *guest, const char *name);

typedef enum GuestState {
    GUEST_CALLING, /* at first, or again */
    GUEST_LOADING,
    GUEST_PLAYING,
    GUEST_ENDED,  /* the host has left, and all that it sent has been played */
    GUEST_FAILED, /* or refused, or removed */
} GuestState;

typedef struct GuestInfo {
    GuestState state;
    const char *reason;                  /* a sentence, for the last two states */
    float loaded;                        /* the share of a world that has come */
    uint64_t behind;                     /* steps that have come and are yet to be played */
    uint64_t bytes_received, bytes_sent; /* of messages */
    uint64_t matches;                    /* hashes that agreed */
    uint64_t resyncs;                    /* times that it differed, or fell too far behind */
    uint64_t reconnections;
} GuestInfo;

GuestInfo guest_describe(const Guest *guest);
const Roster *guest_roster(const Guest *guest);

#endif
