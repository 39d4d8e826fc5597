/* The world and the play, on their way to each guest. The play is written once and copied to each
 * seat, which sends no faster than its guest says that it has got it. One that falls too far behind
 * starts again from a new world, so no guest can make the host wait or grow.
 *
 * A world is taken as a snapshot, which is quick, and packed on another thread. */
#include "net/host/seats.h"

#include "history/snapshot.h"
#include "world/commands/command.h"

#include <stdlib.h>
#include <string.h>

enum {
    WINDOW_BYTES = 512 << 10, /* that may be on their way to a guest */
    PIECE_BYTES = 32 << 10,
    PACKING_LEVEL = 3,
};

static const double SETTLING_SECONDS = 0.15; /* after an undo or a seek, in case more follow */
static const double PACKING_SECONDS = 0.25;  /* between two worlds */
static const Rate WORLD_RATE = {0.2, 3};     /* that a guest may ask for */

static void tell_steps(Host *host) {
    while (host->untold_steps > 0) {
        const uint64_t steps =
            host->untold_steps < LONGEST_STEPS ? host->untold_steps : LONGEST_STEPS;
        put_count_part(&host->play, TAG_STEPS, steps);
        host->untold_steps -= steps;
    }
}

static void tell_hash(Host *host) {
    tell_steps(host);
    put_count_part(&host->play, TAG_HASH, talus_world_hash(host->world));
    host->is_unhashed = false;
    host->hash_time = host->now + 1;
}

static void tell_command(Host *host, const Submission *submission) {
    tell_steps(host);
    const size_t start = part_begin(&host->play, TAG_COMMAND);
    put_count(&host->play, (uint64_t)host->author);
    put_command(&host->play, &host->precedents[host->author], submission->command);
    put_bytes(&host->play, submission->payload, tl_payload_size(submission->command));
    part_end(&host->play, start);
}

void feed_see(Witness *witness, Deed deed, const Submission *submission) {
    Host *host = (Host *)witness;
    if (deed == DEED_DESTROY) {
        host->world = NULL;
        return;
    }
    const uint64_t steps = host->world->step - host->seen_step;
    host->seen_step = host->world->step;
    host->is_unhashed = true;
    host->has_moved_on = deed != DEED_RESTORE;
    host->is_world_stale |= deed == DEED_RESTORE;
    if (deed == DEED_RESTORE || deed == DEED_REPACK || !tl_is_between_steps(host->world)) {
        host->is_adrift = true;
        host->packing_time =
            deed == DEED_RESTORE ? host->now + SETTLING_SECONDS : host->packing_time;
    } else if (host->is_adrift) {
        return;
    } else if (deed == DEED_COMMAND) {
        tell_command(host, submission);
    } else {
        host->untold_steps += steps;
    }
}

static void drop_parcel(Parcel *parcel) {
    if (parcel && --parcel->owners == 0) {
        wire_release(&parcel->bytes);
        free(parcel);
    }
}

void feed_restart(Seat *seat) {
    drop_parcel(seat->parcel);
    seat->parcel = NULL;
    seat->feeding = FEED_WANTING;
    wire_release(&seat->play);
}

static void pack(void *context) {
    Parcel *parcel = context;
    const talus_options options = {sizeof options, .backend = TALUS_BACKEND_SCALAR, .threads = 1};
    talus_world *world = talus_snapshot_open(parcel->snapshot, &options, NULL);
    Pile save = wire_pile(LARGEST_WORLD);
    const bool is_written = world && talus_world_write(world, tl_pile_put, &save, NULL) == TALUS_OK;
    talus_world_destroy(world);
    Pile *bytes = &parcel->bytes;
    if (is_written && tl_reserve(bytes->allocator, &bytes->bytes, &bytes->capacity,
                                 ZSTD_compressBound(save.size), 1)) {
        const size_t size =
            ZSTD_compress(bytes->bytes, bytes->capacity, save.bytes, save.size, PACKING_LEVEL);
        bytes->size = ZSTD_isError(size) ? 0 : size;
    }
    wire_release(&save);
}

static void begin_world(Host *host, Seat *seat) {
    const size_t start = part_begin(&seat->message, TAG_WORLD);
    put_count(&seat->message, host->world_number);
    put_count(&seat->message, seat->parcel->bytes.size);
    put_text(&seat->message, host->roster.title);
    part_end(&seat->message, start);
    seat->feeding = FEED_FLOWING;
    seat->parcel_sent = 0;
}

static void collect_parcel(Host *host) {
    Parcel *parcel = host->packing;
    talus_snapshot_destroy(parcel->snapshot);
    FOR_EACH_GUEST(number, host) {
        if (host->seats[number].parcel == parcel && parcel->bytes.size == 0) {
            seat_dismiss(host, number, FAREWELL_REFUSED,
                         "The world is too large for the host to send.");
        } else if (host->seats[number].parcel == parcel) {
            begin_world(host, &host->seats[number]);
        }
    }
    drop_parcel(parcel);
    host->packing = NULL;
    host->packing_time = host->now + PACKING_SECONDS;
}

/* Restarts those who are furthest behind, until the new play fits beside all that waits. */
static void shed_laggards(Host *host) {
    for (;;) {
        size_t all = 0;
        Seat *last = NULL;
        FOR_EACH_GUEST(number, host) {
            Seat *seat = &host->seats[number];
            if (seat->feeding != FEED_WANTING) {
                all += seat->play.size + host->play.size;
                last = !last || seat->play.size > last->play.size ? seat : last;
            }
        }
        if (!last || all <= LARGEST_PLAY) {
            return;
        }
        feed_restart(last);
    }
}

static void share_play(Host *host) {
    tell_steps(host);
    shed_laggards(host);
    host->is_adrift |= host->play.is_over;
    FOR_EACH_GUEST(number, host) {
        Seat *seat = &host->seats[number];
        if (seat->feeding != FEED_WANTING) {
            put_bytes(&seat->play, host->play.bytes, host->play.size);
        }
        if (seat->feeding != FEED_WANTING && seat->told_orders != seat->orders) {
            put_count_part(&seat->play, TAG_HANDLED, seat->told_orders = seat->orders);
        }
        if (host->is_adrift || seat->play.is_over) {
            feed_restart(seat);
        }
    }
    host->play.size = 0;
    host->is_adrift = host->play.is_over = false;
}

/* The play has been shared, so what follows begins at this snapshot. */
static void start_packing(Host *host) {
    Parcel *parcel = NULL;
    FOR_EACH_GUEST(number, host) {
        Seat *seat = &host->seats[number];
        if (seat->feeding != FEED_WANTING || (!parcel && !(parcel = calloc(1, sizeof *parcel))) ||
            (seat->is_asking &&
             !allowance_spend(&host->standings[number].worlds, WORLD_RATE, 1, host->now))) {
            continue;
        }
        seat->is_asking = false;
        seat->feeding = FEED_WAITING;
        seat->parcel = parcel;
        seat->told_orders = 0;
        parcel->owners++;
    }
    if (!parcel || parcel->owners++ == 0) {
        free(parcel);
        return;
    }
    parcel->bytes = wire_pile(0);
    parcel->snapshot = talus_snapshot_take(host->world, NULL);
    host->packing = parcel;
    host->is_unhashed = true;
    memset(host->precedents, 0, sizeof host->precedents);
    part_end(&host->play, part_begin(&host->play, TAG_FORGET));
    tl_worker_start(&host->packer, pack, parcel);
}

/* Returns how much of it has gone. */
static size_t send_pieces(Host *host, int32_t number, Tag tag, const unsigned char *bytes,
                          size_t size) {
    Seat *seat = &host->seats[number];
    size_t done = 0;
    while (seat->line && done < size && seat->sent - seat->got < WINDOW_BYTES) {
        const size_t piece = size - done < PIECE_BYTES ? size - done : PIECE_BYTES;
        const size_t start = part_begin(&seat->message, tag);
        put_bytes(&seat->message, bytes + done, piece);
        part_end(&seat->message, start);
        done += piece;
        seat->sent += piece;
        if (piece == PIECE_BYTES) {
            seat_flush(host, number);
        }
    }
    return done;
}

static void feed_seat(Host *host, int32_t number) {
    Seat *seat = &host->seats[number];
    if (seat->parcel) {
        const Pile bytes = seat->parcel->bytes;
        seat->parcel_sent +=
            send_pieces(host, number, TAG_WORLD_BYTES, bytes.bytes + seat->parcel_sent,
                        bytes.size - seat->parcel_sent);
        if (seat->parcel_sent < bytes.size) {
            return;
        }
        drop_parcel(seat->parcel);
        seat->parcel = NULL;
    }
    const size_t done =
        send_pieces(host, number, TAG_PLAY_BYTES, seat->play.bytes, seat->play.size);
    wire_drop(&seat->play, seat->line ? done : 0);
    if (seat->play.size == 0 && seat->play.capacity > WINDOW_BYTES) {
        wire_release(&seat->play);
    }
}

void feed_update(Host *host) {
    const bool is_whole = host->world && tl_is_between_steps(host->world);
    bool has_followers = false;
    FOR_EACH_GUEST(number, host) {
        has_followers |= host->seats[number].feeding != FEED_WANTING;
    }
    if (is_whole && has_followers && !host->is_adrift && host->is_unhashed &&
        (host->now >= host->hash_time || host->is_ending)) {
        tell_hash(host);
    }
    share_play(host);
    if (tl_worker_collect(&host->packer, 0)) {
        collect_parcel(host);
    }
    if (is_whole && !host->packing && host->now >= host->packing_time) {
        start_packing(host);
    }
    FOR_EACH_GUEST(number, host) {
        if (host->seats[number].feeding == FEED_FLOWING) {
            feed_seat(host, number);
        }
    }
}

bool feed_is_drained(const Host *host, const Seat *seat) {
    return !host->world || (seat->feeding == FEED_FLOWING && !seat->parcel &&
                            seat->play.size == 0 && !host->is_unhashed);
}

void feed_end(Host *host) {
    tl_worker_end(&host->packer);
    if (host->packing) {
        collect_parcel(host);
    }
    wire_release(&host->play);
}
