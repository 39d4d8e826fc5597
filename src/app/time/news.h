/* What has happened in the world, for a frame to show and to sound. Events gather on whichever
 * thread has the world, and are handed over while the runner is in, so nothing is locked:
 *
 *     const Bulletin *today = &sandbox->news.today;
 *     for (int32_t index = 0; index < today->deed_count; index++) { ... today->deeds[index] ... }
 *
 * `today` is new after each running_update, and empty if the runner was still out. */
#ifndef TALUS_APP_TIME_NEWS_H
#define TALUS_APP_TIME_NEWS_H

#include <talus/game.h>

#include <stdbool.h>

enum { CELL_EVENT_KINDS = TALUS_EVENT_STEP, MOST_SAMPLED_EVENTS = 256, MOST_DEEDS = 1024 };

/* An even sample of the events of one kind. Each stands for 2 to the power of `halvings`. */
typedef struct EventSample {
    talus_event events[MOST_SAMPLED_EVENTS];
    int32_t count;
    uint32_t halvings;
    uint64_t total;
} EventSample;

typedef struct Bulletin {
    talus_event deeds[MOST_DEEDS]; /* the events of characters, in order */
    int32_t deed_count;
    EventSample cells[CELL_EVENT_KINDS]; /* all the others, by kind */
} Bulletin;

/* All zeros at first. */
typedef struct News {
    Bulletin today;
    Bulletin gathering; /* the runner's, while it is out */
} News;

void bulletin_clear(Bulletin *bulletin);

/* For the rest the runner must be in. Listening costs the world time, so it is done only if
 * `is_wanted` or a character is there. */
void news_follow(News *news, talus_world *world, bool is_wanted);
void news_publish(News *news);
void news_leave(News *news, talus_world *world); /* and forgets what it has heard there */

#endif
