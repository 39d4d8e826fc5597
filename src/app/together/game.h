/* A game with other players, from either end. It knows nothing of windows.
 *
 * For threads, `host` and `guest` count as part of the world, and so does every call that takes a
 * Game. The interface shows `seen`, which only game_look changes. */
#ifndef TALUS_APP_TOGETHER_GAME_H
#define TALUS_APP_TOGETHER_GAME_H

#include "app/together/chat.h"
#include "net/guest.h"
#include "net/host.h"

enum { INVITE_BYTES = URL_BYTES + SECRET_LETTERS + 2, MOST_GHOSTS = 128 };

/* Where lines come from: the program around the sandbox knows. The calls are as in lines.h. */
typedef struct Network {
    Lines *(*listen)(const Listening *listening, talus_error *error);
    Lines *(*take_room)(const char *relay, const char *trusted, talus_error *error);
    Lines *(*dial)(const char *url, const char *trusted, talus_error *error);
    int32_t port;        /* to try first */
    const char *trusted; /* may be NULL */
} Network;

/* Who can join. */
typedef enum Audience {
    AUDIENCE_MACHINE,
    AUDIENCE_NETWORK,
    AUDIENCE_RELAY,
    AUDIENCE_COUNT
} Audience;

typedef struct Hosting {
    Audience audience;
    const char *relay; /* its URL, for AUDIENCE_RELAY */
    const char *name, *title;
} Hosting;

typedef struct GameSeen {
    Roster roster;
    Chat chat;

    char invite[INVITE_BYTES]; /* a host's; empty until there is one */
    char trouble[CHAT_BYTES];  /* why nobody can join it, or empty */
    uint64_t guests_commands;

    GuestInfo guest;
    talus_command ghosts[MOST_GHOSTS]; /* a guest's commands that have yet to come back */
    int32_t ghost_count;
} GameSeen;

/* All zeros, and then `network`. It has a host, or a guest, or neither. */
typedef struct Game {
    const Network *network;
    Host *host;
    Guest *guest;
    Audience audience;
    Chat unseen;
    GameSeen seen;
} Game;

static inline bool game_is_on(const Game *game) {
    return game->host || game->guest;
}

/* For both, no game must be on. `options` are as in GuestDesc. */
bool game_host(Game *game, talus_world *world, const Hosting *hosting, talus_error *error);
bool game_join(Game *game, const char *invite, const char *name, const talus_options *options,
               talus_error *error);

/* A host first gives its guests a moment to get the last of the play. */
void game_end(Game *game);

/* Brings `seen` up to date, and dates its new remarks `now`. True if guests have changed a host's
 * world since the last look. */
bool game_look(Game *game, double now);

/* These do nothing unless a game is on. */
void game_point(Game *game, const Cursor *cursor);
void game_say(Game *game, const char *text);
void game_rename(Game *game, const char *name);

/* Gives the command that ends a focus or a character which some guest left in a world. False if
 * there is none. */
bool game_find_leftover(const talus_world *world, talus_command *command);

int32_t roster_count(const Roster *roster);

#endif
