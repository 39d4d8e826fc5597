/* What a host and a guest both know of who is playing, and what they tell their player. */
#ifndef TALUS_NET_PARTY_H
#define TALUS_NET_PARTY_H

#include <stdbool.h>
#include <stdint.h>

enum {
    USUAL_PORT = 7425,
    MOST_PLAYERS = 32,      /* number 0 is the host's */
    PLAYER_NAME_BYTES = 40, /* these three with the NUL */
    CHAT_BYTES = 256,
    TITLE_BYTES = 128,
    NO_PLAYER = -1,
};

#define SERVER_NAME "Server" /* which no player may have */

typedef struct Cursor {
    bool is_shown;
    int32_t at[3];
    int32_t radius; /* of the brush, up to 254 */
} Cursor;

static inline bool same_cursor(const Cursor *one, const Cursor *other) {
    return one->is_shown == other->is_shown && one->radius == other->radius &&
           one->at[0] == other->at[0] && one->at[1] == other->at[1] && one->at[2] == other->at[2];
}

/* In a streamed world, a player's number is also that of their focus. */
typedef struct Player {
    bool is_present;
    bool is_away; /* the connection has dropped, and the seat is kept for a while */
    bool is_spectator;
    char name[PLAYER_NAME_BYTES]; /* plain text, and like no other's */
    int32_t ping;                 /* milliseconds, there and back */
    Cursor cursor;
} Player;

typedef struct Roster {
    Player players[MOST_PLAYERS]; /* by number */
    int32_t own; /* NO_PLAYER for a dedicated server, or before a guest is let in */
    bool is_paused;
    char title[TITLE_BYTES]; /* of the world */
} Roster;

typedef enum NewsKind {
    NEWS_CHAT,   /* from that player, or with NO_PLAYER from a dedicated server */
    NEWS_NOTICE, /* a sentence: someone has joined, say */
    NEWS_TROUBLE,
} NewsKind;

typedef struct Listener {
    /* The text is one plain line, and lasts for the call. It may be NULL. */
    void (*hear)(void *context, NewsKind kind, int32_t player, const char *text);
    void *context;
} Listener;

static inline void tell_listener(Listener listener, NewsKind kind, int32_t player,
                                 const char *text) {
    if (listener.hear) {
        listener.hear(listener.context, kind, player, text);
    }
}

#endif
