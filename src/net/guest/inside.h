/* What the guest's files share:
 *
 *     guest.c   the connection, and the owner's calls
 *     hear.c    the host's messages
 *     follow.c  unpacking a world, and playing the play in it */
#ifndef TALUS_NET_GUEST_INSIDE_H
#define TALUS_NET_GUEST_INSIDE_H

#include "base/worker.h"
#include "net/guest.h"
#include "net/wire.h"

enum { MOST_PENDING = 128 };

/* A world, from its first byte until it is taken. */
typedef struct Arrival {
    uint64_t number, size;
    Pile bytes;
} Arrival;

/* The unpacker's, while it is out. */
typedef struct Unpacking {
    Arrival arrival;
    talus_options options;
    talus_world *world;
    talus_error error;
} Unpacking;

struct Guest {
    Lines *lines;
    Listener listener;
    Secret token, pass;
    char name[PLAYER_NAME_BYTES];
    Roster roster;
    GuestInfo info;
    char reason[CHAT_BYTES];
    double now;

    Line line; /* or 0, until it is time to dial */
    bool is_seated;
    bool is_over; /* there is only the rest of the play to get through */
    bool has_failed;
    double dial_time, lost_time, heard_time, told_time, cursor_time;
    Pile message;
    uint64_t got, told_got;
    Cursor cursor, told_cursor;

    Allowance payloads;
    Precedent precedent;
    talus_command pending[MOST_PENDING]; /* by their numbers, round and round */
    uint64_t orders, handled;

    Arrival arrival; /* its size is 0 if none is on its way */
    Worker unpacker;
    Unpacking unpacking;
    bool is_unpacking_stale; /* a later world is on its way */

    talus_world *world; /* NULL while the play leads from no world that it has */
    uint64_t world_number;
    Pile play;
    size_t played, counted; /* bytes of it */
    uint64_t steps_left;    /* of the part that has been begun */
    uint64_t first_behind;  /* steps, when the world was taken */
    double credit;          /* steps */
    Precedent precedents[MOST_PLAYERS];
};

/* guest.c. Each ends the connection for good; after the first, the play is still played. */
void guest_end(Guest *guest, const char *reason);
void guest_fail(Guest *guest, const char *reason);

/* hear.c */
void guest_hear(Guest *guest, Fields message);

/* follow.c */
void follow_forget(Guest *guest); /* the play so far, and the world's place in it */
void follow_add_play(Guest *guest, Fields bytes);
void follow_update(Guest *guest);
bool follow_is_idle(const Guest *guest);

#endif
