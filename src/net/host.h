/* Hosting a world. The host watches it as a recorder would, so its owner goes on submitting and
 * stepping as before, and whatever happens reaches the guests: commands and steps as they are, and
 * an undo or a change of packs as the whole world again. It never waits for a guest.
 *
 * For threads, a Host counts as part of its world. Times are seconds on any steady clock. */
#ifndef TALUS_NET_HOST_H
#define TALUS_NET_HOST_H

#include "net/invite.h"
#include "net/party.h"

typedef struct Host Host;

typedef struct HostDesc {
    Lines *lines;      /* the host's from here on, even if it fails */
    const char *name;  /* of its own player; NULL for a dedicated server */
    const char *title; /* of the world */
    const char *url;   /* at which guests reach it, if that is not the lines' own; or NULL */
    Secret token;      /* empty for a new one */
    Listener listener;
} HostDesc;

/* A world can have one host. */
Host *host_create(talus_world *world, const HostDesc *desc, talus_error *error);

/* Guests that host_end has not seen off are told that the host has left. The world may be destroyed
 * before or after it. Accepts NULL. */
void host_destroy(Host *host);

/* Moves the game to another world. The old one may have been destroyed. */
void host_set_world(Host *host, talus_world *world, const char *title);

/* Takes what guests have sent, submits their commands, and sends what is due. Call it each frame.
 * If nothing has come, it waits for up to `seconds` first. It never changes the world's packs. */
void host_update(Host *host, double now, double seconds);

/* Stops taking commands. Go on updating until host_has_ended, and every guest will have all. */
void host_end(Host *host);
bool host_has_ended(const Host *host);

/* "" until a relay has answered, and after it has gone. It lasts until the next call on the host.
 */
const char *host_invite(const Host *host);

/* Why nobody can join any longer, or NULL. */
const char *host_trouble(const Host *host);

/* The old invite stops working. Those who are in stay in, and can still reconnect. */
void host_renew_invite(Host *host);

const Roster *host_roster(const Host *host);
void host_set_paused(Host *host, bool is_paused);
void host_point(Host *host, const Cursor *cursor);
void host_say(Host *host, const char *text);
void host_rename(Host *host, const char *name); /* of its own player */

/* These are false if there is no such guest. A kick renews the invite too. */
bool host_kick(Host *host, int32_t player);
bool host_set_spectator(Host *host, int32_t player, bool is_spectator);

typedef struct HostCounts {
    uint64_t commands; /* of guests, that changed the world */
    uint64_t resyncs;  /* that guests asked for */
} HostCounts;

HostCounts host_counts(const Host *host);

#endif
