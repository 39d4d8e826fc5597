/* One who is told of everything that is done to a world. The core knows a history, a recorder or
 * the host of a game only by this. */
#ifndef TALUS_WORLD_WITNESS_H
#define TALUS_WORLD_WITNESS_H

#include <talus/game.h>

typedef enum Deed {
    DEED_COMMAND, /* it succeeded */
    DEED_STEPS,   /* up to a frame of them; the last may be unfinished */
    DEED_REPACK,  /* a pack came or went, which no command does */
    DEED_RESTORE, /* the host restored a snapshot; onlookers also hear of undo and seeking */
    DEED_DESTROY, /* told before, where the others are told after */
} Deed;

/* A checked command, and its payload if it has one. */
typedef struct Submission {
    const talus_command *command;
    const void *payload;
} Submission;

/* Those who are told what a world's history does, as well as what is done to the world. */
typedef struct Onlookers {
    struct Witness *recorder, *party; /* each may be NULL */
    talus_listener *listen;
    void *listener;
} Onlookers;

typedef struct Witness {
    /* `submission` is NULL except with DEED_COMMAND. */
    void (*see)(struct Witness *witness, Deed deed, const Submission *submission);
} Witness;

/* Accepts a NULL witness. */
static inline void tl_tell(Witness *witness, Deed deed, const Submission *submission) {
    if (witness) {
        witness->see(witness, deed, submission);
    }
}

static inline void tl_tell_onlookers(Onlookers onlookers, Deed deed, const Submission *submission) {
    tl_tell(onlookers.recorder, deed, submission);
    tl_tell(onlookers.party, deed, submission);
}

#endif
