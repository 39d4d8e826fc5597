/* A guest's lines, with a test in the middle: it can delay, count, forge and cut them. */
#ifndef TALUS_TESTS_NET_DETOUR_H
#define TALUS_TESTS_NET_DETOUR_H

#include "net/lines.h"

typedef struct Delayed Delayed;

typedef struct Detour {
    Lines lines;
    Lines *real;
    Line line; /* that was last dialled */
    const double *clock;
    double delay;                 /* seconds, each way */
    bool is_dead;                 /* nothing more passes, and not even the closing */
    uint64_t bytes[2], counts[2]; /* of messages, in and out */
    Delayed *queues[2], *taken;
} Detour;

/* It takes the real lines. */
Detour *detour_create(Lines *real, const double *clock);

/* As if from the guest, and to it. */
void detour_send(Detour *detour, const void *bytes, size_t size);
void detour_deliver(Detour *detour, const void *bytes, size_t size);

/* As if the network had dropped it. */
void detour_cut(Detour *detour);

#endif
