/* A seated guest's messages. Who it is comes from its line, and never from what it says. */
#include "net/host/seats.h"

#include <math.h>

enum { LONGEST_PING = 99999 }; /* milliseconds */

static const Rate CHAT_RATE = {1, 6};

void host_pass_chat(Host *host, int32_t number, const char *text) {
    FOR_EACH_GUEST(each, host) {
        Pile *message = &host->seats[each].message;
        const size_t start = part_begin(message, TAG_CHAT);
        put_count(message, (uint64_t)number);
        put_text(message, text);
        part_end(message, start);
    }
    tell_listener(host->listener, NEWS_CHAT,
                  host->roster.players[number].is_present ? number : NO_PLAYER, text);
}

static void hear_words(Host *host, int32_t number, Tag tag, Fields *body) {
    char text[CHAT_BYTES];
    take_line(body, text, sizeof text);
    if (!allowance_spend(&host->rations[number].chat, CHAT_RATE, 1, host->now)) {
        seat_refuse(host, number, "You are saying too much; wait a moment.");
    } else if (tag == TAG_NAME) {
        seat_rename(host, number, text);
    } else if (text[0]) {
        host_pass_chat(host, number, text);
    }
}

static void hear_part(Host *host, int32_t number, Part *part) {
    Seat *seat = &host->seats[number];
    Player *player = &host->roster.players[number];
    Fields *body = &part->body;
    switch (part->tag) {
    case TAG_ORDER:
        orders_take(host, number, body);
        break;
    case TAG_GOT: {
        const uint64_t got = take_count(body);
        body->overrun |= got < seat->got || got > seat->sent;
        seat->got = got;
        break;
    }
    case TAG_LOST:
        if (seat->feeding == FEED_FLOWING && !seat->parcel) {
            host->counts.resyncs++;
            feed_restart(seat);
            seat->is_asking = true;
        }
        break;
    case TAG_PONG:
        if (take_count(body) == seat->ping_number && seat->ping_time != 0) {
            player->ping = (int32_t)fmin((host->now - seat->ping_time) * 1000, LONGEST_PING);
            seat->ping_time = 0;
        }
        break;
    case TAG_POINT:
        player->cursor = take_cursor(body);
        host->moved_cursors |= 1U << number;
        break;
    case TAG_SAY:
    case TAG_NAME:
        hear_words(host, number, part->tag, body);
        break;
    case TAG_LEAVE:
        seat_free(host, number, "left");
        break;
    default: /* one of a later version's */
        break;
    }
}

void seat_hear(Host *host, int32_t number, Fields message) {
    Seat *seat = &host->seats[number];
    if (!traffic_allows(&seat->traffic, message.size, host->now)) {
        seat_dismiss(host, number, FAREWELL_REMOVED, "You sent the host too much.");
        return;
    }
    seat->heard_time = host->now;
    for (Part part; seat->line && !message.overrun && take_part(&message, &part);) {
        hear_part(host, number, &part);
        message.overrun |= part.body.overrun;
    }
    if (seat->line && message.overrun) {
        seat_dismiss(host, number, FAREWELL_REMOVED,
                     "You sent the host something that makes no sense.");
    }
}
