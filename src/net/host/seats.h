/* What the host's files share:
 *
 *     host.c    an update, and the owner's calls
 *     door.c    callers, seats and the roster
 *     hear.c    a guest's messages
 *     orders.c  which commands a guest may give
 *     feed.c    the world and the play, on their way to each guest */
#ifndef TALUS_NET_HOST_SEATS_H
#define TALUS_NET_HOST_SEATS_H

#include "base/worker.h"
#include "net/host.h"
#include "net/wire.h"
#include "world/witness.h"

#include <talus/history.h>

enum { MOST_CALLERS = 64 };

/* A line that has yet to show its token. */
typedef struct Caller {
    Line line; /* or 0 */
    double time;
} Caller;

/* A packed world, which all who wanted one at that time share. */
typedef struct Parcel {
    int32_t owners;
    talus_snapshot *snapshot; /* until it is packed */
    Pile bytes;
} Parcel;

typedef enum Feeding {
    FEED_WANTING, /* a world; the play is of no use yet */
    FEED_WAITING, /* for its parcel to be packed; the play is kept */
    FEED_FLOWING,
} Feeding;

/* All that goes with a guest's line. */
typedef struct Seat {
    Line line;    /* 0 if the guest is away, or there is none */
    Pile message; /* the parts that go at the next flush */
    double heard_time;
    Traffic traffic;

    Feeding feeding;
    bool is_asking; /* it wants a world by its own doing, which is rationed */
    Parcel *parcel; /* or NULL */
    size_t parcel_sent;
    Pile play;
    uint64_t sent, got; /* bytes of worlds and play */

    uint64_t ping_number;
    double ping_time;

    Precedent precedent;
    uint64_t orders, told_orders; /* that it has given, and been told are dealt with */
    double refusal_time;
} Seat;

/* These outlast even the guest, so that leaving and joining anew gains nothing. */
typedef struct Rations {
    Allowance commands, cells, land, chat;
} Rations;

/* What outlasts a line, so that calling again gains nothing. */
typedef struct Standing {
    Secret pass;
    Allowance worlds, returns;
    talus_command focus; /* the last that it asked for; all zeros if none */
    bool is_focus_due;
} Standing;

struct Host {
    Witness witness;    /* first, so that it is also the host */
    talus_world *world; /* NULL once it has been destroyed */
    uint64_t world_number;
    Lines *lines;
    Listener listener;
    HostCounts counts;
    double now, flush_time, cursor_time, ping_time;
    bool is_ending;

    Secret token;
    char url[URL_BYTES], invite[URL_BYTES + sizeof(Secret)];
    char trouble[CHAT_BYTES];
    Caller callers[MOST_CALLERS];
    Allowance newcomers;

    Roster roster;
    bool is_roster_due;
    uint32_t moved_cursors, changed_players; /* a bit for each player */
    Seat seats[MOST_PLAYERS];
    Standing standings[MOST_PLAYERS];
    Rations rations[MOST_PLAYERS];

    Pile play; /* since the last flush */
    Precedent precedents[MOST_PLAYERS];
    int32_t author;
    uint64_t seen_step, untold_steps;
    bool is_unhashed;
    double hash_time;
    bool is_adrift;      /* no play leads to the world as it is */
    bool is_world_stale; /* in its foci and characters, since it was put back or replaced */
    bool has_moved_on;   /* from there */
    double packing_time; /* before which no more worlds are packed */
    Worker packer;
    Parcel *packing;
};

#define FOR_EACH_GUEST(number, host)                                                               \
    for (int32_t number = 1; (number) < MOST_PLAYERS; (number)++)                                  \
        if ((host)->seats[number].line)

/* door.c */
void door_open(Host *host, Line line);
void door_hear(Host *host, Line line, Fields message);
void door_update(Host *host);
int32_t seat_of(const Host *host, Line line);                 /* NO_PLAYER if it has none */
void seat_lose_line(Host *host, int32_t number);              /* the guest is away */
void seat_free(Host *host, int32_t number, const char *what); /* "Ann has `what`." */
void seat_dismiss(Host *host, int32_t number, Farewell farewell, const char *reason);
void seat_name(Host *host, int32_t number, const char *wanted);   /* as nearly as is free */
void seat_rename(Host *host, int32_t number, const char *wanted); /* and tells everyone */
void seat_flush(Host *host, int32_t number);
void seat_refuse(Host *host, int32_t number,
                 const char *reason); /* says so, at most once a second */
TL_PRINTF(2, 3) void host_announce(Host *host, const char *format, ...);
void host_put_roster(const Host *host, Pile *message);

/* hear.c */
void seat_hear(Host *host, int32_t number, Fields message);
void host_pass_chat(Host *host, int32_t number, const char *text);

/* orders.c */
void orders_take(Host *host, int32_t number, Fields *body);
void orders_mind_players(Host *host);

/* feed.c */
void feed_see(Witness *witness, Deed deed, const Submission *submission);
void feed_restart(Seat *seat); /* it needs a world */
void feed_update(Host *host);
bool feed_is_drained(const Host *host, const Seat *seat);
void feed_end(Host *host);

#endif
