#include "app/time/news.h"

#include <string.h>

enum { MOST_LESSER_DEEDS = MOST_DEEDS - 4 * TALUS_MAX_CHARACTERS }; /* a death always has room */

static void keep_sample(EventSample *sample, const talus_event *event) {
    if (sample->total++ % (UINT64_C(1) << sample->halvings) != 0) {
        return;
    }
    if (sample->count == MOST_SAMPLED_EVENTS) {
        sample->count /= 2;
        sample->halvings++;
        for (size_t index = 1; index < (size_t)sample->count; index++) {
            sample->events[index] = sample->events[2 * index];
        }
    }
    sample->events[sample->count++] = *event;
}

static void gather(void *context, const talus_event *event) {
    Bulletin *bulletin = context;
    if (event->kind < TALUS_EVENT_STEP) {
        keep_sample(&bulletin->cells[event->kind], event);
    } else if (bulletin->deed_count <
               (event->kind >= TALUS_EVENT_DEATH ? MOST_DEEDS : MOST_LESSER_DEEDS)) {
        bulletin->deeds[bulletin->deed_count++] = *event;
    }
}

static bool has_character(const talus_world *world) {
    talus_character_info info = {.struct_size = sizeof info};
    for (int32_t number = 0; number < TALUS_MAX_CHARACTERS; number++) {
        if (talus_world_character(world, number, &info, NULL) == TALUS_OK &&
            (info.flags & TALUS_CHARACTER_PRESENT)) {
            return true;
        }
    }
    return false;
}

void bulletin_clear(Bulletin *bulletin) {
    bulletin->deed_count = 0;
    for (int kind = 0; kind < CELL_EVENT_KINDS; kind++) {
        EventSample *sample = &bulletin->cells[kind];
        sample->count = 0;
        sample->halvings = 0;
        sample->total = 0;
    }
}

void news_follow(News *news, talus_world *world, bool is_wanted) {
    talus_world_listen(world, is_wanted || has_character(world) ? gather : NULL, &news->gathering);
}

void news_publish(News *news) {
    const Bulletin *from = &news->gathering;
    Bulletin *to = &news->today;
    to->deed_count = from->deed_count;
    memcpy(to->deeds, from->deeds, (size_t)from->deed_count * sizeof(talus_event));
    for (int kind = 0; kind < CELL_EVENT_KINDS; kind++) {
        if (from->cells[kind].count > 0 || to->cells[kind].count > 0) {
            to->cells[kind] = from->cells[kind];
        }
    }
    bulletin_clear(&news->gathering);
}

void news_leave(News *news, talus_world *world) {
    talus_world_listen(world, NULL, NULL);
    bulletin_clear(&news->gathering);
    bulletin_clear(&news->today);
}
