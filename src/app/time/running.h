/* The world's time, as the sandbox keeps it: running it, going back in it, and replaying it. */
#ifndef TALUS_APP_TIME_RUNNING_H
#define TALUS_APP_TIME_RUNNING_H

#include "app/editing/ledger.h"
#include "app/files/parcel.h"

#include <talus/replay.h>

typedef struct Sandbox Sandbox;

enum { AUTOSAVE_NAME_BYTES = 256 };

/* What the sandbox keeps of a world that undo or redo may bring back. */
typedef struct Visit {
    char source[FILE_PATH_BYTES];
    Outlook outlook;                    /* as it was left */
    bool is_touched;                    /* the player has changed it */
    bool had_store;                     /* which a world that is brought back has not */
    bool is_from_host;                  /* so `source` is only a name */
    char autosave[AUTOSAVE_NAME_BYTES]; /* its file's name, if it has one */
    uint64_t autosave_stamp;            /* by which it knows that the file is still its own */
} Visit;

enum { MOST_VISITS = 2 * TALUS_MAX_CHECKPOINTS };

/* A seek that is spread over frames. The runner stays in meanwhile, since a replay may change
 * packs. */
typedef struct Journey {
    bool is_under_way;
    uint64_t goal;
} Journey;

/* The camera in an endless world. */
typedef struct Roaming {
    vec3s target;        /* in the last frame */
    double rush_time;    /* when it last moved very fast */
    bool is_refused;     /* the focus could not move, and waits until the player next acts */
    bool is_surveying;   /* distant land is still to be read */
    talus_command asked; /* the last focus that a guest sent */
    double asked_time;
} Roaming;

/* A drag along the timeline. */
typedef struct Scrub {
    bool is_held;
    float share; /* where it was in the last frame */
    double moved_time;
} Scrub;

/* running.c: taking turns with the runner. */
void running_update(Sandbox *sandbox);
talus_world *sandbox_world(Sandbox *sandbox);
talus_history *sandbox_history(Sandbox *sandbox);
Ledger *sandbox_ledger(Sandbox *sandbox);
Ledger *sandbox_change(Sandbox *sandbox); /* the same, for a change worth an autosave */
void running_touch(Sandbox *sandbox);     /* after such a change that was not foreseen */

/* roaming.c. All but the first need the runner to be in. */
void roaming_follow(Sandbox *sandbox, double seconds);
void roaming_catch_up(Sandbox *sandbox); /* moves the focus now, before a change or a step */
void roaming_refused(Sandbox *sandbox, const talus_error *error);

void roaming_note(Sandbox *sandbox, const talus_command *focus); /* that it is on its way */

/* False if the focus is not to move. The past is left as it is, unless what follows `branches`. */
bool roaming_plan(Sandbox *sandbox, bool branches, talus_command *focus);

/* glance.c. The runner must be in. */
void glance_take(Sandbox *sandbox);

/* travel.c */
Visit *travel_visit(Sandbox *sandbox); /* of the history's world; the runner must be in */
void travel_undo(Sandbox *sandbox, bool redoes);
void travel_to(Sandbox *sandbox, uint64_t step);
void travel_on(Sandbox *sandbox, double seconds); /* with any journey */
void travel_by(Sandbox *sandbox, int32_t steps);

/* replaying.c. The runner must be in. */
void replaying_begin(Sandbox *sandbox, talus_replay *replay);
void replaying_step(Sandbox *sandbox, uint64_t steps, double seconds);
void replaying_leave(Sandbox *sandbox); /* the world goes on by itself */
void recording_toggle(Sandbox *sandbox);
void recording_update(Sandbox *sandbox);
void recording_end(Sandbox *sandbox);

#endif
