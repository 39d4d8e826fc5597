/* What a world's events mean to one player: who has died, the medals that they have earned, and how
 * hard they have been shaken. It knows nothing of windows. */
#ifndef TALUS_APP_WALKING_FEED_H
#define TALUS_APP_WALKING_FEED_H

#include <stdbool.h>
#include <talus/game.h>

enum { MOST_DEATHS = 6, MOST_MEDALS = 4 };

typedef struct Death {
    int32_t victim, killer; /* the second is TALUS_NO_CHARACTER unless it was someone else */
    talus_tool tool;
    talus_cause cause;
    double time;
} Death;

typedef struct Medal {
    uint32_t bit;
    double time;
} Medal;

/* All zeros to begin with. Both lists have the newest first. */
typedef struct Feed {
    Death deaths[MOST_DEATHS];
    int32_t death_count;
    Medal medals[MOST_MEDALS];
    int32_t medal_count;
    float kick, shake, hurt; /* 0 to 1, and dying away */
} Feed;

/* `self` is the character numbered `own`, and is all zeros if there is none. */
void feed_hear(Feed *feed, const talus_event *event, int32_t own, const talus_character_info *self,
               double now);

/* Lets `seconds` pass. False once there is nothing left to show. */
bool feed_age(Feed *feed, double now, double seconds);

/* From 1 down to 0, for an entry of that time. */
float feed_strength(double time, double now);

#endif
