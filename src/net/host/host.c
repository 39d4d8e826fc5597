#include "net/host/seats.h"

#include "text/encoding.h"
#include "world/world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_EVENTS = 4096 }; /* in one update, so that a flood cannot hold up the world */

static const double FLUSH_SECONDS = 0.03, PING_SECONDS = 2;

static void write_invite(Host *host) {
    host->invite[0] = '\0';
    if (host->url[0] && !host->trouble[0]) {
        snprintf(host->invite, sizeof host->invite, "%s#%s", host->url, host->token.text);
    }
}

static void detach(Host *host) {
    if (host->world) {
        host->world->onlookers.party = NULL;
    }
}

void host_set_world(Host *host, talus_world *world, const char *title) {
    detach(host);
    host->world = world;
    host->world_number++;
    world->onlookers.party = &host->witness;
    tl_plain_line(host->roster.title, TITLE_BYTES, title, strlen(title));
    for (int32_t number = 0; number < MOST_PLAYERS; number++) {
        host->standings[number].focus = (talus_command){0};
    }
    feed_see(&host->witness, DEED_RESTORE, NULL);
}

static bool begin(Host *host, const HostDesc *desc, talus_error *error) {
    Url url;
    if (desc->url && !url_read(desc->url, &url, error)) {
        return false;
    }
    if (desc->url) {
        url_write(&url, "", host->url);
    }
    host->token = desc->token;
    host->roster.own = desc->name ? 0 : NO_PLAYER;
    host->roster.players[0].is_present = desc->name != NULL;
    if (desc->name) {
        seat_name(host, 0, desc->name);
    }
    const bool has_token = host->token.text[0] || secret_make(&host->token, error);
    write_invite(host);
    return has_token;
}

Host *host_create(talus_world *world, const HostDesc *desc, talus_error *error) {
    Host *host = world->onlookers.party ? NULL : calloc(1, sizeof *host);
    if (!host) {
        lines_destroy(desc->lines);
        if (world->onlookers.party) {
            tl_fail(error, TALUS_ERROR_ARGUMENT, "the world has a host already");
        } else {
            tl_fail_memory(error);
        }
        return NULL;
    }
    host->witness.see = feed_see;
    host->lines = desc->lines;
    host->listener = desc->listener;
    host->play = wire_pile(LARGEST_PLAY);
    if (!begin(host, desc, error)) {
        host_destroy(host);
        return NULL;
    }
    host_set_world(host, world, desc->title);
    return host;
}

void host_destroy(Host *host) {
    if (!host) {
        return;
    }
    host->is_ending = true;
    FOR_EACH_GUEST(number, host) {
        seat_dismiss(host, number, FAREWELL_ENDED, "The host has left.");
    }
    feed_end(host);
    detach(host);
    lines_destroy(host->lines);
    free(host);
}

static void take_event(Host *host, const LineEvent *event) {
    const int32_t number = seat_of(host, event->line);
    const Fields message = {event->bytes, event->size, false};
    switch (event->kind) {
    case LINE_READY:
        if (!host->url[0]) {
            tl_plain_line(host->url, sizeof host->url, event->bytes, event->size);
        }
        write_invite(host);
        break;
    case LINE_BROKEN:
        tl_plain_line(host->trouble, sizeof host->trouble, event->bytes, event->size);
        write_invite(host);
        tell_listener(host->listener, NEWS_TROUBLE, NO_PLAYER, host->trouble);
        FOR_EACH_GUEST(each, host) {
            seat_lose_line(host, each);
        }
        break;
    case LINE_OPENED:
        door_open(host, event->line);
        break;
    case LINE_MESSAGE:
        if (number == NO_PLAYER) {
            door_hear(host, event->line, message);
        } else {
            seat_hear(host, number, message);
        }
        break;
    case LINE_CLOSED:
        if (number != NO_PLAYER) {
            seat_lose_line(host, number);
            host_announce(host, "%s has lost the connection.", host->roster.players[number].name);
        }
        break;
    }
}

static void put_cursors(Host *host) {
    FOR_EACH_GUEST(number, host) {
        Pile *message = &host->seats[number].message;
        FOR_EACH_BIT(other, host->moved_cursors & ~(1U << number)) {
            const size_t start = part_begin(message, TAG_CURSOR);
            put_count(message, (uint64_t)other);
            put_cursor(message, &host->roster.players[other].cursor);
            part_end(message, start);
        }
    }
    host->moved_cursors = 0;
    host->cursor_time = host->now + CURSOR_SECONDS - FLUSH_SECONDS / 2;
}

static void flush(Host *host) {
    const bool pings = host->now >= host->ping_time;
    host->flush_time = host->now + FLUSH_SECONDS;
    host->ping_time = pings ? host->now + PING_SECONDS : host->ping_time;
    if (host->now >= host->cursor_time) {
        put_cursors(host);
    }
    FOR_EACH_GUEST(number, host) {
        Seat *seat = &host->seats[number];
        if (pings || host->is_roster_due) {
            host_put_roster(host, &seat->message);
        }
        if (pings && seat->ping_time == 0) {
            put_count_part(&seat->message, TAG_PING, ++seat->ping_number);
            seat->ping_time = host->now;
        }
    }
    host->is_roster_due = false;
    feed_update(host);
    FOR_EACH_GUEST(number, host) {
        if (host->is_ending && feed_is_drained(host, &host->seats[number])) {
            seat_dismiss(host, number, FAREWELL_ENDED, "The host has ended the game.");
        } else {
            seat_flush(host, number);
        }
    }
}

void host_update(Host *host, double now, double seconds) {
    host->now = now;
    LineEvent event;
    for (int count = 0;
         count < MOST_EVENTS && host->lines->calls->next(host->lines, count ? 0 : seconds, &event);
         count++) {
        take_event(host, &event);
    }
    door_update(host);
    orders_mind_players(host);
    if (now >= host->flush_time) {
        flush(host);
    }
}

void host_end(Host *host) {
    host->is_ending = true;
}

bool host_has_ended(const Host *host) {
    FOR_EACH_GUEST(number, host) {
        return false;
    }
    return host->is_ending;
}

const char *host_invite(const Host *host) {
    return host->invite;
}

const char *host_trouble(const Host *host) {
    return host->trouble[0] ? host->trouble : NULL;
}

void host_renew_invite(Host *host) {
    if (!secret_make(&host->token, NULL)) {
        host->token = (Secret){{0}}; /* which nothing equals */
    }
    write_invite(host);
}

const Roster *host_roster(const Host *host) {
    return &host->roster;
}

void host_set_paused(Host *host, bool is_paused) {
    host->is_roster_due |= host->roster.is_paused != is_paused;
    host->roster.is_paused = is_paused;
}

void host_point(Host *host, const Cursor *cursor) {
    Cursor *own = &host->roster.players[0].cursor;
    host->moved_cursors |= !same_cursor(own, cursor);
    *own = *cursor;
}

void host_say(Host *host, const char *text) {
    char line[CHAT_BYTES];
    tl_plain_line(line, sizeof line, text, strlen(text));
    host_pass_chat(host, 0, line);
}

void host_rename(Host *host, const char *name) {
    if (host->roster.own == 0) {
        seat_rename(host, 0, name);
    }
}

static bool is_guest(const Host *host, int32_t player) {
    return player > 0 && player < MOST_PLAYERS && host->roster.players[player].is_present;
}

bool host_kick(Host *host, int32_t player) {
    if (!is_guest(host, player)) {
        return false;
    }
    seat_dismiss(host, player, FAREWELL_REMOVED, "The host has removed you from the game.");
    host_renew_invite(host);
    return true;
}

bool host_set_spectator(Host *host, int32_t player, bool is_spectator) {
    if (is_guest(host, player) && host->roster.players[player].is_spectator != is_spectator) {
        host->roster.players[player].is_spectator = is_spectator;
        host->is_roster_due = true;
        host->changed_players |= 1U << player;
        host_announce(host, "%s is now %s.", host->roster.players[player].name,
                      is_spectator ? "watching" : "playing");
    }
    return is_guest(host, player);
}

HostCounts host_counts(const Host *host) {
    return host->counts;
}
