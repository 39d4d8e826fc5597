/* What happened in the last call of talus_world_step. What a command causes between two calls is
 * *untold* until the second. No result depends on any of it. */
#ifndef TALUS_WORLD_EVENTS_H
#define TALUS_WORLD_EVENTS_H

#include "base/memory.h"

#include <talus/game.h>

enum { EVENT_KINDS = TALUS_EVENT_SPAWN + 1 };

typedef struct Events {
    bool are_wanted, are_kept; /* by anyone; and for talus_world_event */
    talus_event *items;
    size_t count, capacity;
    size_t told; /* the first so many */
    int32_t counts[EVENT_KINDS];
} Events;

void tl_events_clear(Events *events);

/* Keeps only those that are untold. */
void tl_events_forget_told(Events *events);

/* Makes room for so many calls of the next. */
talus_status tl_events_reserve(talus_world *world, size_t count, talus_error *error);

/* Gives the listener those that it has not heard. */
void tl_events_tell(talus_world *world);

/* A stage of the frame: it notes where loose matter is landing. */
talus_status tl_note_pouring(talus_world *world, talus_error *error);

/* It fills in the step. The cell is one of the grid's, except in an event of a character. */
void tl_note_event(talus_world *world, talus_event event);

#endif
