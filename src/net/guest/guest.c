#include "net/guest/inside.h"

#include "rules/words.h"
#include "text/encoding.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_EVENTS = 4096,
    LARGEST_PAYLOAD = LARGEST_MESSAGE - 4096,
    UNTOLD_BYTES = 64 << 10, /* that it may have got before it says so at once */
};

static const double TELLING_SECONDS = 1, LONGEST_PAUSE_SECONDS = 4, FIRST_PAUSE_SECONDS = 0.2;

/* Well within the bytes for which a host removes a guest, since the network may bunch them. */
static const Rate PAYLOAD_RATE = {64 << 10, 512 << 10};

Guest *guest_create(const GuestDesc *desc, talus_error *error) {
    Guest *guest = calloc(1, sizeof *guest);
    if (!guest) {
        lines_destroy(desc->lines);
        tl_fail_memory(error);
        return NULL;
    }
    guest->lines = desc->lines;
    guest->listener = desc->listener;
    guest->token = desc->token;
    guest->roster.own = NO_PLAYER;
    guest->dial_time = -INFINITY;
    guest->is_unpacking_stale = true; /* no world is on its way yet */
    guest->message = wire_pile(LARGEST_MESSAGE);
    guest->arrival.bytes = wire_pile(LARGEST_WORLD);
    guest->play = wire_pile(LARGEST_PLAY);
    tl_plain_line(guest->name, sizeof guest->name, desc->name, strlen(desc->name));
    talus_options *options = &guest->unpacking.options;
    *options = desc->options ? *desc->options : *options;
    options->struct_size = sizeof *options;
    options->flags &= ~(uint32_t)TALUS_OPTION_SEED;
    options->pack_count = 0;
    options->progress = NULL;
    return guest;
}

Guest *guest_join(const char *invite, const char *trusted, GuestDesc desc, talus_error *error) {
    desc.lines = invite_read(invite, &desc.token, error) ? lines_to(invite, trusted, error) : NULL;
    return desc.lines ? guest_create(&desc, error) : NULL;
}

static void flush(Guest *guest) {
    if (guest->line && guest->message.size > 0 && !guest->message.is_over) {
        guest->lines->calls->send(guest->lines, guest->line, guest->message.bytes,
                                  guest->message.size);
        guest->info.bytes_sent += guest->message.size;
        guest->told_time = guest->now;
    }
    guest->message.size = 0;
    guest->message.is_over = false;
}

static void hang_up(Guest *guest) {
    if (guest->line) {
        guest->lines->calls->close(guest->lines, guest->line);
    }
    guest->line = 0;
    guest->is_seated = false;
    guest->handled = guest->orders;
}

void guest_end(Guest *guest, const char *reason) {
    if (guest->is_seated) {
        part_end(&guest->message, part_begin(&guest->message, TAG_LEAVE));
        flush(guest);
    }
    hang_up(guest);
    if (!guest->has_failed) {
        tl_plain_line(guest->reason, sizeof guest->reason, reason, strlen(reason));
    }
    guest->is_over = true;
}

void guest_fail(Guest *guest, const char *reason) {
    guest_end(guest, reason);
    guest->has_failed = true;
}

void guest_destroy(Guest *guest) {
    if (!guest) {
        return;
    }
    guest_end(guest, "");
    tl_worker_end(&guest->unpacker);
    talus_world_destroy(guest->unpacking.world);
    lines_destroy(guest->lines);
    wire_release(&guest->unpacking.arrival.bytes);
    wire_release(&guest->arrival.bytes);
    wire_release(&guest->play);
    wire_release(&guest->message);
    free(guest);
}

static void say_hello(Guest *guest) {
    Pile *message = &guest->message;
    message->size = 0;
    const size_t start = part_begin(message, TAG_HELLO);
    put_count(message, PROTOCOL_VERSION);
    put_count(message, RULES_VERSION);
    put_text(message, guest->token.text);
    put_text(message, guest->pass.text);
    put_text(message, guest->name);
    part_end(message, start);
    flush(guest);
    guest->got = guest->told_got = guest->orders = guest->handled = 0;
    guest->precedent = (Precedent){{0}};
    guest->told_cursor = (Cursor){0};
}

/* One who has never been let in does not try again, so that a wrong address fails at once. */
static void lose_line(Guest *guest, const char *cause) {
    if (guest->is_seated) {
        guest->lost_time = guest->now;
        tell_listener(guest->listener, NEWS_TROUBLE, NO_PLAYER,
                      "The connection has dropped. Calling again...");
    }
    hang_up(guest);
    const double lost = guest->now - guest->lost_time;
    guest->dial_time = guest->now + fmin(FIRST_PAUSE_SECONDS + lost, LONGEST_PAUSE_SECONDS);
    if (!guest->pass.text[0] || lost > AWAY_SECONDS) {
        char reason[CHAT_BYTES];
        snprintf(reason, sizeof reason, "The host %s: %.200s.",
                 guest->pass.text[0] ? "is gone" : "cannot be reached", cause);
        guest_fail(guest, reason);
    }
}

static void tell_host(Guest *guest) {
    const bool is_due = guest->now >= guest->told_time + TELLING_SECONDS;
    if (is_due || guest->got - guest->told_got >= UNTOLD_BYTES) {
        put_count_part(&guest->message, TAG_GOT, guest->told_got = guest->got);
    }
    if (guest->now >= guest->cursor_time && !same_cursor(&guest->cursor, &guest->told_cursor)) {
        const size_t start = part_begin(&guest->message, TAG_POINT);
        put_cursor(&guest->message, &guest->cursor);
        part_end(&guest->message, start);
        guest->told_cursor = guest->cursor;
        guest->cursor_time = guest->now + CURSOR_SECONDS;
    }
    flush(guest);
}

void guest_update(Guest *guest, double now, double seconds) {
    guest->now = now;
    if (!guest->line && !guest->is_over && now >= guest->dial_time) {
        guest->line = guest->lines->calls->dial(guest->lines);
        guest->heard_time = now;
    }
    LineEvent event;
    for (int count = 0; count < MOST_EVENTS &&
                        guest->lines->calls->next(guest->lines, count ? 0 : seconds, &event);
         count++) {
        if (event.line != guest->line) {
            continue;
        }
        guest->heard_time = now;
        if (event.kind == LINE_OPENED) {
            say_hello(guest);
        } else if (event.kind == LINE_MESSAGE) {
            guest->info.bytes_received += event.size;
            guest_hear(guest, (Fields){event.bytes, event.size, false});
        } else {
            lose_line(guest, (const char *)event.bytes);
        }
    }
    if (guest->line && now > guest->heard_time + SILENCE_SECONDS) {
        lose_line(guest, "it does not answer");
    }
    follow_update(guest);
    if (guest->is_seated) {
        tell_host(guest);
    }
}

bool guest_submit(Guest *guest, const talus_command *command, const void *payload, size_t size,
                  talus_error *error) {
    if (!guest->is_seated) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no connection to the host");
        return false;
    }
    if (size > LARGEST_PAYLOAD) {
        tl_fail(error, TALUS_ERROR_LIMIT,
                "a guest can paste %d KiB at a time; copy something smaller",
                LARGEST_PAYLOAD >> 10);
        return false;
    }
    if (size > 0 && !allowance_spend(&guest->payloads, PAYLOAD_RATE, (double)size, guest->now)) {
        tl_fail(error, TALUS_ERROR_LIMIT, "that is too much pasting at once; wait a few seconds");
        return false;
    }
    if (guest->message.size + size > LARGEST_PAYLOAD) {
        flush(guest);
    }
    const size_t start = part_begin(&guest->message, TAG_ORDER);
    put_count(&guest->message, guest->world_number);
    put_command(&guest->message, &guest->precedent, command);
    put_bytes(&guest->message, payload, size);
    part_end(&guest->message, start);
    guest->pending[guest->orders++ % MOST_PENDING] = *command;
    return true;
}

const talus_command *guest_pending(const Guest *guest, int32_t index) {
    const uint64_t first = guest->orders - guest->handled > MOST_PENDING
                               ? guest->orders - MOST_PENDING
                               : guest->handled;
    const uint64_t number = first + (uint64_t)index;
    return index >= 0 && number < guest->orders ? &guest->pending[number % MOST_PENDING] : NULL;
}

void guest_point(Guest *guest, const Cursor *cursor) {
    guest->cursor = *cursor;
}

static void put_words(Guest *guest, Tag tag, const char *text) {
    char line[CHAT_BYTES];
    tl_plain_line(line, sizeof line, text, strlen(text));
    if (guest->is_seated) {
        const size_t start = part_begin(&guest->message, tag);
        put_text(&guest->message, line);
        part_end(&guest->message, start);
    }
}

void guest_say(Guest *guest, const char *text) {
    put_words(guest, TAG_SAY, text);
}

void guest_rename(Guest *guest, const char *name) {
    tl_plain_line(guest->name, sizeof guest->name, name, strlen(name));
    put_words(guest, TAG_NAME, guest->name);
}

GuestInfo guest_describe(const Guest *guest) {
    GuestInfo info = guest->info;
    info.reason = guest->reason;
    info.loaded = guest->arrival.size
                      ? (float)guest->arrival.bytes.size / (float)guest->arrival.size
                      : (float)(guest->world || !follow_is_idle(guest));
    info.state = guest->has_failed                         ? GUEST_FAILED
                 : guest->is_over && follow_is_idle(guest) ? GUEST_ENDED
                 : !guest->is_seated && !guest->is_over    ? GUEST_CALLING
                 : guest->world                            ? GUEST_PLAYING
                                                           : GUEST_LOADING;
    return info;
}

const Roster *guest_roster(const Guest *guest) {
    return &guest->roster;
}
