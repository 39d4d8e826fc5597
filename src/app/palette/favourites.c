#include "app/palette/favourites.h"

#include "text/words.h"

#include <stdio.h>
#include <string.h>

static int32_t place_of(const Favourites *favourites, const char *slug) {
    int32_t index = 0;
    while (index < favourites->count && tl_name_compare(favourites->slugs[index], slug) != 0) {
        index++;
    }
    return index;
}

bool favourites_hold(const Favourites *favourites, const char *slug) {
    return favourites && place_of(favourites, slug) < favourites->count;
}

bool favourites_toggle(Favourites *favourites, const char *slug) {
    int32_t index = place_of(favourites, slug);
    if (index < favourites->count) {
        favourites->count--;
        memmove(favourites->slugs + index, favourites->slugs + index + 1,
                (size_t)(favourites->count - index) * FAVOURITE_BYTES);
    } else if (index < MOST_FAVOURITES) {
        snprintf(favourites->slugs[favourites->count++], FAVOURITE_BYTES, "%s", slug);
    }
    return index < MOST_FAVOURITES;
}
