/* Places to be seen to one by one, in order. A stage that runs out of memory keeps its place. */
#ifndef TALUS_WORLD_STEPPING_ERRANDS_H
#define TALUS_WORLD_STEPPING_ERRANDS_H

#include "base/sort.h"
#include "world/grid.h"

typedef struct Errands {
    KeyedList places; /* a key's low 48 bits are a point's */
    size_t next;
} Errands;

/* It must change nothing if it fails. */
typedef talus_status Errand(talus_world *world, Point point, uint64_t value, talus_error *error);

static inline void tl_errands_clear(Errands *errands) {
    errands->places.count = 0;
    errands->next = 0;
}

static inline talus_status tl_errands_run(Errands *errands, Errand *errand, talus_world *world,
                                          talus_error *error) {
    for (; errands->next < errands->places.count; errands->next++) {
        Keyed item = errands->places.items[errands->next];
        talus_status status = errand(world, tl_key_point(item.key), item.value, error);
        if (status != TALUS_OK) {
            return status;
        }
    }
    return TALUS_OK;
}

#endif
