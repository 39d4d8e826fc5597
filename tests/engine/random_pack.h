/* Packs made from a seed, so that the property tests meet materials that nobody would write. */
#ifndef TALUS_TESTS_ENGINE_RANDOM_PACK_H
#define TALUS_TESTS_ENGINE_RANDOM_PACK_H

#include "engine/support.h"

typedef enum Invention {
    INVENT_NOTHING,
    INVENT_PHASES,   /* only changes that keep the energy, and with room to hold it */
    INVENT_ANYTHING, /* every key, over its whole range */
} Invention;

/* °C. In a pack of INVENT_PHASES, no cell drawn between these runs out of room for its heat. */
enum { MILD_COLDEST = -50, MILD_HOTTEST = 900 };

/* Its materials are m1, m2 and so on, with at least one of each movement. Free the text. */
char *random_pack(Invention invention, uint64_t seed);

#endif
