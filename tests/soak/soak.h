/* The soak: random use of every feature at once, for as long as it is asked to run.
 *
 * A *round* makes a small world from a seed, does random *deeds* to it, and destroys it. Beside the
 * world runs a *twin*, on another back end and other threads, which is given only what the world
 * accepted. Their hashes must agree after every deed, so a refusal that leaves a trace shows, even
 * if the trace is outside the hash. A few *veterans* live through the whole run, to show memory
 * that creeps. */
#ifndef TALUS_TESTS_SOAK_SOAK_H
#define TALUS_TESTS_SOAK_SOAK_H

#include "bodies/support.h"
#include "soak/meter.h"

#include <talus/edit.h>
#include <talus/history.h>
#include <talus/land.h>
#include <talus/replay.h>

/* ---- Faults: main.c -------------------------------------------------------------------------- */

/* Says what went wrong and how to repeat it, and ends the program. */
__attribute__((noreturn, format(printf, 1, 2))) void fault(const char *format, ...);

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : fault("%s:%d: %s", __FILE__, __LINE__, #condition))

/* For a call that was given `&round->error`. */
#define REQUIRE_OK(round, condition)                                                               \
    ((condition) ? (void)0 : fault("%s:%d: %s", __FILE__, __LINE__, (round)->error.message))

/* Prints a line, in a run of one round. */
__attribute__((format(printf, 1, 2))) void trace(const char *format, ...);

/* ---- What was done: tally.c ------------------------------------------------------------------ */

enum { COMMAND_KINDS = TALUS_CHARACTER_AFFECT + 1 };

/* The name must last. */
void tally(const char *name, bool was_accepted);
const char *command_name(talus_command_kind kind);
void print_tally(void);

/* The name of something that was tried and never accepted, or a command never tried; or NULL. */
const char *never_accepted(void);

/* ---- Rounds: round.c ------------------------------------------------------------------------- */

typedef enum Ground { GROUND_FLAT, GROUND_DEEP, GROUND_FLAT_LAND, GROUND_DEEP_LAND } Ground;

enum { MOST_MOMENTS = 64, MOST_MARKS = 2 * TALUS_MAX_CHECKPOINTS };

typedef struct Moment {
    uint64_t step, hash;
} Moment;

/* What the history and the snapshot must give back. */
typedef struct Past {
    Moment moments[MOST_MOMENTS]; /* of the timeline, the oldest first */
    int moment_count;
    uint64_t marks[MOST_MARKS]; /* hashes; a checkpoint's name is its index */
    int mark_count;
    talus_snapshot *snapshot;
    uint64_t snapshot_hash;
} Past;

typedef struct Round {
    Dice dice;
    Meter meter; /* of the world, and all that is made from it */
    Meter twin_meter;
    talus_options options, twin_options;
    talus_world *world, *twin;
    bool twin_has_stepped; /* until then, it lacks the events of earlier commands */
    talus_error error;

    bool is_deep, is_streamed;
    bool is_veteran;  /* so it stays near the origin, and keeps no store or recording */
    bool is_starving; /* now and then, an allocation of the world's fails */

    talus_history *history;
    Past past;
    talus_clip *clip;
    talus_recorder *recorder;
    Bytes recording;
} Round;

/* Writes the packs that rounds add, in the current folder. */
void write_packs(void);

void begin_round(Round *round, Ground ground);
void do_deeds(Round *round, int count);
void end_round(Round *round);
void run_round(uint64_t seed);

/* As talus_world_write takes it, for a Bytes. */
int write_to(void *bytes, const void *data, size_t size);

/* ---- Veterans: veteran.c --------------------------------------------------------------------- */

/* Gives one of them a day of deeds, sweeps it clean, and sees that it has not grown. */
void visit_veteran(uint64_t seed);

/* Of all of them, as they were last swept. */
size_t veterans_bytes(void);
void retire_veterans(void);

/* ---- Random commands: commands.c ------------------------------------------------------------- */

/* A cell in the active land, or sometimes just outside. */
void random_place(Round *round, int32_t place[AXES]);

/* A small box of cells that can be read. */
talus_region random_region(Round *round);

/* Its fields suit its kind, so it is usually accepted. */
talus_command random_command(Round *round, talus_command_kind kind);

/* Gives some field a value at or past its limit. */
void spoil(Round *round, talus_command *command);

/* ---- Deeds. Each says whether it was accepted. ----------------------------------------------- */

/* changing.c */
bool give_command(Round *round);
bool give_body(Round *round);
bool take_steps(Round *round);
bool change_packs(Round *round);
bool copy_clip(Round *round);
bool dig(Round *round);

/* Submits to the world, and if that accepts, to the twin. */
bool offer(Round *round, const talus_command *command, const void *payload, size_t size);

/* lua.c */
bool run_script(Round *round);
bool place_construction(Round *round);

/* keeping.c */
bool save_and_load(Round *round);
bool share_and_open(Round *round);
bool commit_to_store(Round *round);

/* Makes the twin anew, from a save of the world. */
void renew_twin(Round *round);

/* These two come after the last deed. The store is reopened once the world has been destroyed. */
void check_recording(Round *round);
void check_store(Round *round, uint64_t hash);

/* time.c */
bool take_snapshot(Round *round);
bool restore_snapshot(Round *round);
bool mark(Round *round);
bool undo(Round *round);
bool redo(Round *round);
bool seek(Round *round);

/* Notes the hash of a world that has just been changed or stepped. */
void note_moment(Round *round);

/* Moves the history to another world, and undoes that. It comes after the last deed. */
void replace_and_undo(Round *round);

/* asking.c */
bool ask_about_cells(Round *round);
bool ask_about_things(Round *round);
bool ask_as_a_game(Round *round);

#endif
