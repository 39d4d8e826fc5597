/* Who gets in, and who is here. A caller has a few seconds and one message to show the invite's
 * token, or the pass of a seat that it had before. */
#include "net/host/seats.h"

#include "rules/words.h"
#include "text/encoding.h"
#include "text/words.h"

#include <stdio.h>
#include <string.h>

enum { NAME_STEM_BYTES = PLAYER_NAME_BYTES - sizeof " 99" + 1 };

static const double GREETING_SECONDS = 5;

/* Each costs a world, and a notice to everyone. The first is of all seats, the second of each. */
static const Rate NEWCOMER_RATE = {1, 2 * MOST_PLAYERS}, RETURN_RATE = {0.5, 4};

static void put_goodbye(Pile *message, Farewell farewell, const char *reason) {
    const size_t start = part_begin(message, TAG_GOODBYE);
    put_count(message, farewell);
    put_text(message, reason);
    part_end(message, start);
}

int32_t seat_of(const Host *host, Line line) {
    FOR_EACH_GUEST(number, host) {
        if (host->seats[number].line == line) {
            return number;
        }
    }
    return NO_PLAYER;
}

void seat_flush(Host *host, int32_t number) {
    Seat *seat = &host->seats[number];
    if (seat->message.is_over) {
        seat_lose_line(host, number);
    } else if (seat->message.size > 0) {
        host->lines->calls->send(host->lines, seat->line, seat->message.bytes, seat->message.size);
        seat->message.size = 0;
    }
}

static void put_notice(Pile *message, bool is_refusal, const char *text) {
    const size_t start = part_begin(message, TAG_NOTICE);
    put_count(message, is_refusal);
    put_text(message, text);
    part_end(message, start);
}

void seat_refuse(Host *host, int32_t number, const char *reason) {
    Seat *seat = &host->seats[number];
    if (seat->line && host->now >= seat->refusal_time) {
        put_notice(&seat->message, true, reason);
        seat->refusal_time = host->now + 1;
    }
}

void host_announce(Host *host, const char *format, ...) {
    char text[CHAT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    FOR_EACH_GUEST(number, host) {
        put_notice(&host->seats[number].message, false, text);
    }
    tell_listener(host->listener, NEWS_NOTICE, NO_PLAYER, text);
}

void host_put_roster(const Host *host, Pile *message) {
    const size_t start = part_begin(message, TAG_ROSTER);
    put_count(message, host->roster.is_paused);
    for (int32_t number = 0; number < MOST_PLAYERS; number++) {
        const Player *player = &host->roster.players[number];
        if (player->is_present) {
            put_count(message, (uint64_t)number);
            put_count(message, (player->is_away ? FLAG_AWAY : 0U) |
                                   (player->is_spectator ? FLAG_SPECTATOR : 0U));
            put_count(message, (uint64_t)player->ping);
            put_text(message, player->name);
        }
    }
    part_end(message, start);
}

void seat_lose_line(Host *host, int32_t number) {
    Seat *seat = &host->seats[number];
    if (seat->line) {
        host->lines->calls->close(host->lines, seat->line);
    }
    feed_restart(seat);
    wire_release(&seat->message);
    *seat = (Seat){.heard_time = host->now};
    host->roster.players[number].is_away = host->is_roster_due = true;
    host->roster.players[number].cursor.is_shown = false;
    host->moved_cursors |= 1U << number;
    host->changed_players |= 1U << number;
}

void seat_free(Host *host, int32_t number, const char *what) {
    seat_lose_line(host, number);
    if (!host->is_ending) {
        host_announce(host, "%s has %s.", host->roster.players[number].name, what);
    }
    host->roster.players[number] = (Player){0};
    host->standings[number] = (Standing){.is_focus_due = true};
}

void seat_dismiss(Host *host, int32_t number, Farewell farewell, const char *reason) {
    if (host->seats[number].line) {
        put_goodbye(&host->seats[number].message, farewell, reason);
        seat_flush(host, number);
    }
    seat_free(host, number, "been removed");
}

static void turn_away(Host *host, Line line, const char *reason) {
    Pile message = wire_pile(0);
    put_goodbye(&message, FAREWELL_REFUSED, reason);
    if (!message.is_over) {
        host->lines->calls->send(host->lines, line, message.bytes, message.size);
    }
    host->lines->calls->close(host->lines, line);
    wire_release(&message);
}

/* The one who has waited longest makes room, so that idle callers cannot shut the door. */
void door_open(Host *host, Line line) {
    Caller *oldest = host->callers;
    for (Caller *caller = oldest; caller < host->callers + MOST_CALLERS && oldest->line; caller++) {
        oldest = !caller->line || caller->line < oldest->line ? caller : oldest;
    }
    if (oldest->line) {
        host->lines->calls->close(host->lines, oldest->line);
    }
    *oldest = (Caller){line, host->now};
}

static bool is_taken(const Host *host, int32_t own, const char *name) {
    for (int32_t number = 0; number < MOST_PLAYERS; number++) {
        const Player *player = &host->roster.players[number];
        if (number != own && player->is_present && tl_name_compare(player->name, name) == 0) {
            return true;
        }
    }
    return tl_name_compare(name, SERVER_NAME) == 0;
}

void seat_name(Host *host, int32_t number, const char *wanted) {
    char *name = host->roster.players[number].name;
    char stem[NAME_STEM_BYTES];
    tl_plain_line(stem, sizeof stem, wanted, strlen(wanted));
    /* After it is cut, or spaces could hide that it is another's. */
    const Span words = tl_trim((Span){stem, strlen(stem)});
    tl_plain_line(stem, sizeof stem, words.start, words.size);
    if (!stem[0]) {
        snprintf(stem, sizeof stem, "%s", number == 0 ? "Host" : "Guest");
    }
    snprintf(name, PLAYER_NAME_BYTES, "%s", stem);
    for (uint8_t copy = 2; is_taken(host, number, name); copy++) {
        snprintf(name, PLAYER_NAME_BYTES, "%s %d", stem, copy % 100);
    }
}

void seat_rename(Host *host, int32_t number, const char *wanted) {
    const Player before = host->roster.players[number];
    seat_name(host, number, wanted);
    if (strcmp(before.name, host->roster.players[number].name) != 0) {
        host->is_roster_due = true;
        host_announce(host, "%s is now called %s.", before.name, host->roster.players[number].name);
    }
}

/* NO_PLAYER if there is no room. */
static int32_t take_new_seat(Host *host, const char *wanted) {
    orders_mind_players(host); /* or the newcomer could be left the last one's character */
    int32_t number = 1;
    while (number < MOST_PLAYERS && host->roster.players[number].is_present) {
        number++;
    }
    if (number == MOST_PLAYERS || !secret_make(&host->standings[number].pass, NULL)) {
        return NO_PLAYER;
    }
    host->roster.players[number] = (Player){.is_present = true};
    seat_name(host, number, wanted);
    return number;
}

static void welcome(Host *host, Line line, int32_t number, bool is_back) {
    seat_lose_line(host, number);
    host->roster.players[number].is_away = false;
    host_announce(host, "%s %s.", host->roster.players[number].name,
                  is_back ? "is back" : "has joined");
    Seat *seat = &host->seats[number];
    *seat = (Seat){.line = line,
                   .message = wire_pile(LARGEST_MESSAGE),
                   .play = wire_pile(LARGEST_PLAY),
                   .heard_time = host->now,
                   .is_asking = true};
    const size_t start = part_begin(&seat->message, TAG_WELCOME);
    put_count(&seat->message, (uint64_t)number);
    put_text(&seat->message, host->standings[number].pass.text);
    part_end(&seat->message, start);
    host->moved_cursors = UINT32_MAX;
}

static int32_t seat_with_pass(const Host *host, const Secret *pass) {
    int32_t found = NO_PLAYER;
    for (int32_t number = 1; number < MOST_PLAYERS; number++) {
        found = secret_equals(&host->standings[number].pass, pass) ? number : found;
    }
    return found;
}

/* One who is too soon gets no goodbye, and so calls again. */
static void let_back(Host *host, Line line, int32_t number) {
    if (allowance_spend(&host->standings[number].returns, RETURN_RATE, 1, host->now)) {
        welcome(host, line, number, true);
    } else {
        host->lines->calls->close(host->lines, line);
    }
}

static void let_in(Host *host, Line line, const char *name) {
    if (!allowance_spend(&host->newcomers, NEWCOMER_RATE, 1, host->now)) {
        turn_away(host, line, "Too many are joining at once. Try again in a moment.");
        return;
    }
    const int32_t number = take_new_seat(host, name);
    if (number == NO_PLAYER) {
        turn_away(host, line, "The game is full.");
    } else {
        welcome(host, line, number, false);
    }
}

static void greet(Host *host, Line line, Fields *hello) {
    const uint64_t protocol = take_count(hello), rules = take_count(hello);
    Secret token = {{0}}, pass = {{0}};
    char name[NAME_STEM_BYTES];
    take_line(hello, token.text, sizeof token.text);
    take_line(hello, pass.text, sizeof pass.text);
    take_line(hello, name, sizeof name);
    const int32_t old_seat = seat_with_pass(host, &pass);
    if (protocol != PROTOCOL_VERSION || rules != RULES_VERSION) {
        const bool is_newer =
            protocol != PROTOCOL_VERSION ? protocol > PROTOCOL_VERSION : rules > RULES_VERSION;
        turn_away(host, line,
                  is_newer ? "The host has an older Talus, " TALUS_VERSION
                             ". You both need the same physics."
                           : "The host has a newer Talus, " TALUS_VERSION
                             ". You both need the same physics.");
    } else if (hello->overrun || (old_seat == NO_PLAYER && !secret_equals(&host->token, &token))) {
        turn_away(host, line,
                  "That invite's token is wrong, or no longer good. Ask the host for a new one.");
    } else if (host->is_ending) {
        turn_away(host, line, "The game is ending.");
    } else if (old_seat != NO_PLAYER) {
        let_back(host, line, old_seat);
    } else {
        let_in(host, line, name);
    }
}

void door_hear(Host *host, Line line, Fields message) {
    for (Caller *caller = host->callers; caller < host->callers + MOST_CALLERS; caller++) {
        Part part;
        if (caller->line != line) {
            continue;
        }
        caller->line = 0;
        if (message.size <= LONGEST_HELLO && take_part(&message, &part) && part.tag == TAG_HELLO) {
            greet(host, line, &part.body);
        } else {
            turn_away(host, line, "This is a game of Talus, and that was no greeting.");
        }
    }
}

void door_update(Host *host) {
    for (Caller *caller = host->callers; caller < host->callers + MOST_CALLERS; caller++) {
        if (caller->line && host->now > caller->time + GREETING_SECONDS) {
            host->lines->calls->close(host->lines, caller->line);
            caller->line = 0;
        }
    }
    for (int32_t number = 1; number < MOST_PLAYERS; number++) {
        const Player *player = &host->roster.players[number];
        const double silence = host->now - host->seats[number].heard_time;
        if (player->is_away && silence > AWAY_SECONDS) {
            seat_free(host, number, "not come back");
        } else if (host->seats[number].line && silence > SILENCE_SECONDS) {
            seat_lose_line(host, number);
            host_announce(host, "%s has fallen silent.", player->name);
        }
    }
}
