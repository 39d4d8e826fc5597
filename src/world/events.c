#include "world/events.h"

#include "base/sized.h"
#include "world/world.h"

#include <string.h>

void tl_events_clear(Events *events) {
    events->count = events->told = 0;
    memset(events->counts, 0, sizeof events->counts);
}

void tl_events_forget_told(Events *events) {
    const Events old = *events;
    tl_events_clear(events);
    for (size_t i = old.told; i < old.count; i++) {
        events->counts[old.items[i].kind]++;
        events->items[events->count++] = old.items[i];
    }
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
        event.struct_size = sizeof event;
        if (event.kind < TALUS_EVENT_STEP) {
            Point place = tl_world_point(&world->grid, tl_point_of(event.cell));
            memcpy(event.cell, place.at, sizeof event.cell);
            event.characters[0] = event.characters[1] = TALUS_NO_CHARACTER;
        }
        events->counts[event.kind]++;
        events->items[events->count++] = event;
    }
}

void tl_events_tell(talus_world *world) {
    Events *events = &world->events;
    while (events->told < events->count) {
        const talus_event event = events->items[events->told++];
        if (world->onlookers.listen) {
            world->onlookers.listen(world->onlookers.listener, &event);
        }
    }
    if (!events->are_kept) {
        tl_events_clear(events);
    }
}

void talus_world_listen(talus_world *world, talus_listener *listen, void *context) {
    if (world) {
        world->onlookers.listen = listen;
        world->onlookers.listener = context;
        world->events.are_wanted = listen || world->events.are_kept;
    }
}

talus_status talus_world_event(const talus_world *world, int32_t index, talus_event *event,
                               talus_error *error) {
    if (!world || index < 0 || (size_t)index >= world->events.told) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no event number %d", index);
    }
    return tl_sized_write(&world->events.items[index], sizeof *event, event, "talus_event", error);
}
