/* The materials that the player keeps at hand. They go by slug, so they outlast any world. */
#ifndef TALUS_APP_PALETTE_FAVOURITES_H
#define TALUS_APP_PALETTE_FAVOURITES_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_FAVOURITES = 32, FAVOURITE_BYTES = 128 };

typedef struct Favourites {
    char slugs[MOST_FAVOURITES][FAVOURITE_BYTES];
    int32_t count;
} Favourites;

/* NULL holds none. */
bool favourites_hold(const Favourites *favourites, const char *slug);

/* Adds one at the end, or takes it out. False if there is no room. */
bool favourites_toggle(Favourites *favourites, const char *slug);

#endif
