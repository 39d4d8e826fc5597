/* Worlds that last for the whole run. After each day of deeds one is swept clean, and must then
 * hold little more than it did in its youth. Its buffers keep the size of their busiest day, so
 * there is some room for them. A leak of small things shows sooner in the count of blocks. */
#include "soak/soak.h"

enum {
    VETERANS = GROUND_FLAT_LAND + 1,
    DAY = 150,          /* deeds */
    YOUTH = 8,          /* days */
    SPARE_BLOCKS = 100, /* for buffers that its youth had no use for */
    SPARE_BYTES = 6 << 20,
    HOME = 128, /* cells from the origin, within which its foci stay */
};

typedef struct Veteran {
    Round round;
    int days;
    size_t heap; /* what its days have added to the process's heap, with its twin */
    size_t youth_bytes, youth_blocks; /* the most that it held */
} Veteran;

static Veteran veterans[VETERANS];
static int visits;

static void order(Round *round, talus_command command) {
    command.struct_size = sizeof command;
    offer(round, &command, NULL, 0);
}

static void sweep(Round *round) {
    const int z = round->is_deep ? HOME : 0;
    const talus_command home = box_3d(-HOME, -HOME, 0, HOME - 1, HOME - 1, z);
    const talus_command around = box_3d(-2 * HOME, -2 * HOME, -HOME, 2 * HOME, 2 * HOME, HOME);
    order(round, (talus_command){.kind = TALUS_CANCEL});
    order(round, as_kind(home, TALUS_FOCUS));
    for (int32_t number = 0; number < TALUS_MAX_FOCI; number++) {
        talus_region held;
        if (number > 0 && talus_land_focus(round->world, number, &held, NULL) == TALUS_OK) {
            order(round, (talus_command){.kind = TALUS_UNFOCUS, .value = number});
        }
    }
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        order(round, (talus_command){.kind = TALUS_CHARACTER_LEAVE, .value = number});
    }
    order(round, as_kind(around, TALUS_SIGN));
    order(round, around);
    step(round->world, SECOND / 4);
    note_moment(round);
    renew_twin(round);
    talus_clip_destroy(round->clip);
    talus_snapshot_destroy(round->past.snapshot);
    round->clip = NULL;
    round->past.snapshot = NULL;
}

static size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

static size_t bytes_of(const Veteran *veteran) {
    return larger(veteran->heap, veteran->round.meter.bytes + veteran->round.twin_meter.bytes);
}

void visit_veteran(uint64_t seed) {
    const Ground ground = (Ground)(visits++ % VETERANS);
    Veteran *veteran = &veterans[ground];
    Round *round = &veteran->round;
    const size_t heap = heap_bytes();
    round->dice = (Dice){~seed};
    if (veteran->days++ == 0) {
        round->is_veteran = true;
        begin_round(round, ground);
    }
    talus_history_set_budget(round->history, 1 << 20);
    do_deeds(round, DAY);
    sweep(round);
    talus_history_set_budget(round->history, 1);
    veteran->heap += heap_bytes() - heap;

    const size_t bytes = bytes_of(veteran);
    const size_t blocks = round->meter.blocks;
    if (veteran->days <= YOUTH) {
        veteran->youth_bytes = larger(veteran->youth_bytes, bytes);
        veteran->youth_blocks = larger(veteran->youth_blocks, blocks);
    } else if (bytes > veteran->youth_bytes + SPARE_BYTES ||
               blocks > veteran->youth_blocks + SPARE_BLOCKS) {
        fault("on day %d, veteran %d holds %zu bytes and %zu blocks; it held %zu and %zu in youth",
              veteran->days, ground, bytes, blocks, veteran->youth_bytes, veteran->youth_blocks);
    }
}

size_t veterans_bytes(void) {
    size_t bytes = 0;
    for (int i = 0; i < VETERANS; i++) {
        bytes += bytes_of(&veterans[i]);
    }
    return bytes;
}

void retire_veterans(void) {
    for (int i = 0; i < VETERANS && veterans[i].days > 0; i++) {
        end_round(&veterans[i].round);
    }
}
