/* Unpacking a world, and playing the play in it. Whatever goes wrong with that, the cure is to ask
 * for the world again. */
#include "net/guest/inside.h"

#include "base/clock.h"
#include "base/unpack.h"
#include "store/save.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FURTHEST_BEHIND = 20 * TALUS_STEPS_PER_SECOND,
    /* A save's cells are packed already, so one that claims to unpack to more is a bomb. */
    UNPACKED_ALLOWANCE = 32 << 20,
    UNPACKED_MOST_RATIO = 256,
};

/* The steps that have come are spread over about this long, which hides how unevenly they come. */
static const double SMOOTHING_SECONDS = 0.06;

void follow_forget(Guest *guest) {
    guest->world = NULL;
    guest->is_unpacking_stale = true;
    guest->arrival.size = 0;
    wire_release(&guest->arrival.bytes);
    wire_release(&guest->play);
    guest->played = guest->counted = 0;
    guest->steps_left = guest->info.behind = 0;
    guest->handled = guest->orders;
    memset(guest->precedents, 0, sizeof guest->precedents);
}

static void ask_again(Guest *guest) {
    follow_forget(guest);
    guest->info.resyncs++;
    part_end(&guest->message, part_begin(&guest->message, TAG_LOST));
    if (guest->is_over) {
        guest_fail(guest, "The world differs from the host's, and the host has gone.");
    }
}

static Fields play_from(const Guest *guest, size_t start, size_t end) {
    return (Fields){start < end ? guest->play.bytes + start : NULL, end - start, false};
}

static bool has_any_world(const Guest *guest) {
    return guest->world || guest->arrival.size > 0 || !guest->is_unpacking_stale;
}

void follow_add_play(Guest *guest, Fields bytes) {
    if (!has_any_world(guest)) {
        return; /* it was on its way when the world was lost */
    }
    if (guest->played > guest->play.size / 2) {
        wire_drop(&guest->play, guest->played);
        guest->counted -= guest->played;
        guest->played = 0;
    }
    put_bytes(&guest->play, bytes.bytes, bytes.size);
    Fields rest = play_from(guest, guest->counted, guest->play.size);
    for (Part part; take_part(&rest, &part); guest->counted = guest->play.size - rest.size) {
        guest->info.behind +=
            part.tag == TAG_STEPS ? (uint64_t)take_below(&part.body, LONGEST_STEPS + 1) : 0;
    }
    if (guest->play.is_over) {
        ask_again(guest);
    }
}

static void unpack(void *context) {
    Unpacking *unpacking = context;
    Pile *packed = &unpacking->arrival.bytes;
    const unsigned long long size = ZSTD_getFrameContentSize(packed->bytes, packed->size);
    const bool is_likely =
        size <= LARGEST_WORLD &&
        size <= UNPACKED_ALLOWANCE + (uint64_t)UNPACKED_MOST_RATIO * packed->size;
    unsigned char *save = is_likely ? malloc((size_t)size + 1) : NULL;
    talus_status status = is_likely ? TALUS_ERROR_MEMORY : TALUS_ERROR_DAMAGED;
    if (save) {
        status = tl_unpack(save, (size_t)size, packed->bytes, packed->size);
    }
    if (status == TALUS_ERROR_MEMORY) {
        tl_fail_memory(&unpacking->error);
    } else if (!save || status != TALUS_OK || size < SAVE_SIGNATURE_BYTES ||
               !tl_is_save(save, (size_t)size)) {
        tl_fail(&unpacking->error, TALUS_ERROR_DAMAGED, "it does not unpack");
    } else {
        unpacking->world = talus_world_load(save, (size_t)size, "the save", &unpacking->options,
                                            &unpacking->error);
    }
    free(save);
    wire_release(packed);
}

/* False if no whole part is waiting. `end` receives where it ends. */
static bool peek(const Guest *guest, Part *part, size_t *end) {
    Fields rest = play_from(guest, guest->played, guest->counted);
    const bool is_there = take_part(&rest, part);
    *end = guest->counted - rest.size;
    return is_there;
}

static bool play_command(Guest *guest, Fields *body) {
    const talus_command command =
        take_command(body, &guest->precedents[take_below(body, MOST_PLAYERS)]);
    return !body->overrun &&
           talus_world_submit_with(guest->world, &command, body->size ? body->bytes : NULL,
                                   body->size, NULL) == TALUS_OK;
}

static bool changes_packs(const Guest *guest, Part part) {
    if (part.tag != TAG_COMMAND) {
        return false;
    }
    Precedent precedent = guest->precedents[take_below(&part.body, MOST_PLAYERS)];
    return take_command(&part.body, &precedent).kind == TALUS_TUNE;
}

/* False if the world is no longer the host's. */
static bool play_part(Guest *guest, Part *part) {
    switch (part->tag) {
    case TAG_STEPS:
        guest->steps_left = (uint64_t)take_below(&part->body, LONGEST_STEPS + 1);
        return !part->body.overrun;
    case TAG_COMMAND:
        return play_command(guest, &part->body);
    case TAG_HASH: {
        const bool matches = take_count(&part->body) == talus_world_hash(guest->world);
        guest->info.matches += matches;
        return matches;
    }
    case TAG_FORGET:
        memset(guest->precedents, 0, sizeof guest->precedents);
        return true;
    case TAG_HANDLED: {
        const uint64_t handled = take_count(&part->body);
        guest->handled =
            handled > guest->handled && handled <= guest->orders ? handled : guest->handled;
        return true;
    }
    default: /* one of a later version's */
        return true;
    }
}

/* False if it could not, or the next part is not of that sort. */
static bool play_next(Guest *guest, bool of_packs) {
    Part part;
    size_t end = 0;
    if (!guest->world || guest->steps_left > 0 || !peek(guest, &part, &end) ||
        changes_packs(guest, part) != of_packs) {
        return false;
    }
    guest->played = end;
    if (!play_part(guest, &part)) {
        ask_again(guest);
    }
    return true;
}

uint64_t guest_play(Guest *guest, double elapsed, double seconds) {
    const double end = tl_seconds_now() + seconds;
    const double behind = (double)guest->info.behind;
    /* The second term sees the last few off when no more come. */
    const double due = behind * -expm1(-elapsed / SMOOTHING_SECONDS) + elapsed / SMOOTHING_SECONDS;
    guest->credit = fmin(guest->credit + due, behind);
    uint64_t steps = 0;
    for (bool has_time = true; has_time && guest->world && !guest->has_failed;
         has_time = tl_seconds_now() < end) {
        talus_error error;
        if (guest->steps_left == 0 ? !play_next(guest, false) : guest->credit < 1) {
            break;
        }
        if (guest->steps_left == 0 || guest->credit < 1) {
            continue;
        }
        if (talus_world_step(guest->world, 1, &error) != TALUS_OK) {
            guest_fail(guest, error.message);
        }
        guest->steps_left--;
        guest->info.behind--;
        guest->credit--;
        steps++;
    }
    return steps;
}

void follow_update(Guest *guest) {
    Unpacking *unpacking = &guest->unpacking;
    if (tl_worker_collect(&guest->unpacker, 0) && !unpacking->world && !guest->is_unpacking_stale) {
        char reason[CHAT_BYTES];
        snprintf(reason, sizeof reason, "The host's world cannot be opened: %.200s",
                 unpacking->error.message);
        guest_fail(guest, reason);
    }
    if (!guest->unpacker.is_out && guest->is_unpacking_stale) {
        talus_world_destroy(unpacking->world);
        unpacking->world = NULL;
    }
    if (!guest->unpacker.is_out && guest->arrival.size > 0 &&
        guest->arrival.bytes.size == guest->arrival.size) {
        unpacking->arrival = guest->arrival;
        guest->arrival = (Arrival){.bytes = wire_pile(LARGEST_WORLD)};
        guest->is_unpacking_stale = false;
        tl_worker_start(&guest->unpacker, unpack, unpacking);
    }
    play_next(guest, true);
    /* One that has only just loaded may be far behind, and yet catch up. */
    if (guest->world && guest->is_seated &&
        guest->info.behind > guest->first_behind + FURTHEST_BEHIND) {
        tell_listener(guest->listener, NEWS_TROUBLE, NO_PLAYER,
                      "This machine cannot keep up with the host, and is skipping ahead.");
        ask_again(guest);
    }
}

talus_world *guest_take_world(Guest *guest, bool *is_another) {
    Unpacking *unpacking = &guest->unpacking;
    if (guest->unpacker.is_out || guest->is_unpacking_stale || !unpacking->world) {
        return NULL;
    }
    *is_another = unpacking->arrival.number != guest->world_number;
    guest->world_number = unpacking->arrival.number;
    guest->world = unpacking->world;
    guest->first_behind = guest->info.behind;
    unpacking->world = NULL;
    return guest->world;
}

bool follow_is_idle(const Guest *guest) {
    if (guest->world) {
        return guest->played == guest->counted && guest->steps_left == 0;
    }
    return guest->is_unpacking_stale &&
           (guest->arrival.size == 0 || guest->arrival.bytes.size < guest->arrival.size);
}
