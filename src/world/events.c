#include "world/events.h"

#include "base/sized.h"
#include "world/world.h"

#include <string.h>

void tl_events_clear(Events *events) {
    events->count = 0;
    memset(events->counts, 0, sizeof events->counts);
}

talus_status tl_events_reserve(talus_world *world, size_t count, talus_error *error) {
    const size_t most = (size_t)EVENT_KINDS * TALUS_MAX_EVENTS;
    Events *events = &world->events;
    size_t wanted = events->count + count < most ? events->count + count : most;
    return !events->are_wanted || tl_reserve(&world->allocator, &events->items, &events->capacity,
                                             wanted, sizeof(talus_event))
               ? TALUS_OK
               : tl_fail_memory(error);
}

void tl_note_event(talus_world *world, talus_event event) {
    Events *events = &world->events;
    if (events->are_wanted && events->counts[event.kind] < TALUS_MAX_EVENTS) {
        event.step = world->step;
        Point place = tl_world_point(&world->grid, tl_point_of(event.cell));
        memcpy(event.cell, place.at, sizeof event.cell);
        events->counts[event.kind]++;
        events->items[events->count++] = event;
    }
}

talus_status talus_world_event(const talus_world *world, int32_t index, talus_event *event,
                               talus_error *error) {
    if (!world || index < 0 || (size_t)index >= world->events.count) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no event number %d", index);
    }
    return tl_sized_write(&world->events.items[index], sizeof *event, event, "talus_event", error);
}
