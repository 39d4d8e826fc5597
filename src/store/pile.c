#include "store/pile.h"

#include <string.h>

int tl_pile_put(void *context, const void *bytes, size_t size) {
    Pile *pile = context;
    pile->is_over |= pile->limit > 0 && size > pile->limit - pile->size;
    if (pile->is_over) {
        return 1;
    }
    if (!tl_reserve(pile->allocator, &pile->bytes, &pile->capacity, pile->size + size + 1, 1)) {
        pile->is_starved = true;
        return 1;
    }
    memcpy(pile->bytes + pile->size, bytes, size);
    pile->size += size;
    return 0;
}
