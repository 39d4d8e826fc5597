#include "app/walking/feed.h"

#include "base/bits.h"

#include <math.h>
#include <string.h>

static const double SHOWING_SECONDS = 6, FADING_SECONDS = 0.6;
static const float KICK_SECONDS = 0.09f, SHAKE_SECONDS = 0.22f, HURT_SECONDS = 0.35f;
static const float FAINTEST = 0.01f;
static const float LEAST_HURT = 0.35f, HURT_PER_HEALTH = 2;

/* In heights of the character, and those a second. */
static const float BLAST_REACH = 10, SOFT_LANDING = 8, HARDEST_LANDING = 24;

static void note_death(Feed *feed, const talus_event *event, int32_t own, double now) {
    const int32_t victim = event->characters[0], killer = event->characters[1];
    memmove(feed->deaths + 1, feed->deaths, sizeof feed->deaths - sizeof(Death));
    feed->deaths[0] = (Death){victim, killer == victim ? TALUS_NO_CHARACTER : killer, event->tool,
                              event->cause, now};
    feed->death_count = tl_min(feed->death_count + 1, MOST_DEATHS);
    for (uint32_t bit = 1; killer == own && talus_medal_name(bit); bit <<= 1) {
        if (event->medals & bit) {
            memmove(feed->medals + 1, feed->medals, sizeof feed->medals - sizeof(Medal));
            feed->medals[0] = (Medal){bit, now};
            feed->medal_count = tl_min(feed->medal_count + 1, MOST_MEDALS);
        }
    }
}

static float nearness(const talus_event *event, const talus_character_info *self) {
    double square = 0;
    for (int axis = 0; axis < 3; axis++) {
        square += pow(event->cell[axis] + 0.5 - self->eye[axis], 2);
    }
    return 1 - (float)sqrt(square) / (BLAST_REACH * self->height);
}

static void raise_to(float *level, float least) {
    *level = fminf(1, fmaxf(*level, least));
}

void feed_hear(Feed *feed, const talus_event *event, int32_t own, const talus_character_info *self,
               double now) {
    const bool is_own = event->characters[0] == own;
    if (event->kind == TALUS_EVENT_DEATH) {
        note_death(feed, event, own, now);
    } else if (!(self->flags & TALUS_CHARACTER_PRESENT)) {
        return;
    } else if (event->kind == TALUS_EVENT_EXPLOSION) {
        raise_to(&feed->shake, nearness(event, self));
    } else if (is_own && event->kind == TALUS_EVENT_STEP) {
        raise_to(&feed->shake,
                 (event->speed / self->height - SOFT_LANDING) / (HARDEST_LANDING - SOFT_LANDING));
    } else if (is_own && event->kind == TALUS_EVENT_HURT) {
        raise_to(&feed->hurt, LEAST_HURT + HURT_PER_HEALTH * event->amount);
    } else if (is_own && event->kind == TALUS_EVENT_TOOL && event->tool == TALUS_TOOL_GUN) {
        raise_to(&feed->kick, event->amount);
    }
}

static bool die_away(float *level, double seconds, float lasting) {
    *level *= expf((float)-seconds / lasting);
    *level = *level < FAINTEST ? 0 : *level;
    return *level > 0;
}

bool feed_age(Feed *feed, double now, double seconds) {
    while (feed->death_count > 0 &&
           feed_strength(feed->deaths[feed->death_count - 1].time, now) == 0) {
        feed->death_count--;
    }
    while (feed->medal_count > 0 &&
           feed_strength(feed->medals[feed->medal_count - 1].time, now) == 0) {
        feed->medal_count--;
    }
    bool shows = feed->death_count + feed->medal_count > 0;
    shows |= die_away(&feed->kick, seconds, KICK_SECONDS);
    shows |= die_away(&feed->shake, seconds, SHAKE_SECONDS);
    shows |= die_away(&feed->hurt, seconds, HURT_SECONDS);
    return shows;
}

float feed_strength(double time, double now) {
    return (float)fmax(0, fmin(1, (time + SHOWING_SECONDS - now) / FADING_SECONDS));
}
