/* The host's messages, which are trusted no more than a guest's are. */
#include "net/guest/inside.h"

#include <string.h>

static void hear_welcome(Guest *guest, Fields *body) {
    guest->info.reconnections += guest->pass.text[0] != '\0';
    guest->roster.own = take_below(body, MOST_PLAYERS);
    take_line(body, guest->pass.text, sizeof guest->pass.text);
    guest->is_seated = true;
    follow_forget(guest);
}

static void hear_goodbye(Guest *guest, Fields *body) {
    const uint64_t farewell = take_count(body);
    char reason[CHAT_BYTES];
    take_line(body, reason, sizeof reason);
    guest->is_seated = false;
    if (farewell == FAREWELL_ENDED) {
        guest_end(guest, reason);
    } else {
        guest_fail(guest, reason);
    }
}

static void hear_roster(Guest *guest, Fields *body) {
    Roster *roster = &guest->roster;
    uint32_t present = 0;
    roster->is_paused = take_count(body) & 1;
    while (body->size > 0 && !body->overrun) {
        const int32_t number = take_below(body, MOST_PLAYERS);
        const uint64_t flags = take_count(body);
        Player *player = &roster->players[number];
        player->is_present = true;
        player->is_away = flags & FLAG_AWAY;
        player->is_spectator = flags & FLAG_SPECTATOR;
        player->ping = take_below(body, INT32_MAX);
        take_line(body, player->name, sizeof player->name);
        present |= 1U << number;
    }
    for (int32_t number = 0; number < MOST_PLAYERS; number++) {
        roster->players[number] = present >> number & 1 ? roster->players[number] : (Player){0};
    }
}

static void hear_world(Guest *guest, Fields *body) {
    follow_forget(guest);
    guest->arrival.number = take_count(body);
    guest->arrival.size = (uint64_t)take_below(body, LARGEST_WORLD);
    take_line(body, guest->roster.title, TITLE_BYTES);
    body->overrun |= guest->arrival.size == 0;
}

static void hear_text(Guest *guest, Tag tag, Fields *body) {
    const int32_t first = take_below(body, MOST_PLAYERS);
    char text[CHAT_BYTES];
    take_line(body, text, sizeof text);
    if (tag == TAG_CHAT) {
        tell_listener(guest->listener, NEWS_CHAT,
                      guest->roster.players[first].is_present ? first : NO_PLAYER, text);
    } else {
        tell_listener(guest->listener, first ? NEWS_TROUBLE : NEWS_NOTICE, NO_PLAYER, text);
    }
}

static void hear_part(Guest *guest, Part *part) {
    Fields *body = &part->body;
    Arrival *arrival = &guest->arrival;
    switch (part->tag) {
    case TAG_WORLD:
        hear_world(guest, body);
        break;
    case TAG_WORLD_BYTES:
        guest->got += body->size;
        body->overrun = body->size > arrival->size - arrival->bytes.size;
        put_bytes(&arrival->bytes, body->bytes, body->overrun ? 0 : body->size);
        body->overrun |= arrival->bytes.is_over;
        break;
    case TAG_PLAY_BYTES:
        guest->got += body->size;
        follow_add_play(guest, *body);
        break;
    case TAG_ROSTER:
        hear_roster(guest, body);
        break;
    case TAG_PING:
        put_count_part(&guest->message, TAG_PONG, take_count(body));
        break;
    case TAG_CURSOR: {
        Player *player = &guest->roster.players[take_below(body, MOST_PLAYERS)];
        player->cursor = take_cursor(body);
        break;
    }
    case TAG_CHAT:
    case TAG_NOTICE:
        hear_text(guest, part->tag, body);
        break;
    default: /* one of a later version's */
        break;
    }
}

void guest_hear(Guest *guest, Fields message) {
    for (Part part; guest->line && !message.overrun && take_part(&message, &part);) {
        if (part.tag == TAG_GOODBYE) {
            hear_goodbye(guest, &part.body);
        } else if (part.tag == TAG_WELCOME && !guest->is_seated) {
            hear_welcome(guest, &part.body);
        } else if (guest->is_seated) {
            hear_part(guest, &part);
        } else {
            message.overrun = true;
        }
        message.overrun |= part.body.overrun;
    }
    if (message.overrun) {
        guest_fail(guest, "The host sent something that makes no sense. Is it a game of Talus?");
    }
}
