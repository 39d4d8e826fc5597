/* The land of a streamed world. Its state is the foci, the active cells, and the archive's records
 * of the frozen ones. The engine sees only a grid, which is laid out anew whenever the foci change:
 * docs/streaming.md has the design. */
#ifndef TALUS_WORLD_LAND_LAND_H
#define TALUS_WORLD_LAND_LAND_H

#include "world/land/scout.h"

enum { WAKE_MARKS = 64 };

/* The frozen land that has changed lately, for talus_world_changes. */
typedef struct Wake {
    struct {
        Box cells;
        uint64_t revision;
    } marks[WAKE_MARKS];
    int next;
    uint64_t forgotten; /* any of it may have changed up to this revision */
} Wake;

struct Land {
    Terrain *terrain;
    uint64_t terrain_hash;
    int16_t materials[TERRAIN_MOST_MATERIALS]; /* the world's, for each of the terrain's */
    int32_t size[AXES];
    Box bounds;

    Foci foci;
    Archive *archive; /* right about all frozen land, and each slot as it was at its `recorded` */

    Vault *vault;
    void (*close_store)(Vault *vault); /* or NULL */
    Scout *scout;
    Wake wake;
    uint64_t stalls;
};

/* Fails unless it is a streamed world. Accepts NULL. */
talus_status tl_land_require(const talus_world *world, talus_error *error);

Box tl_terrain_bounds(const Terrain *terrain);

/* Accepts NULL. */
void tl_land_destroy(const Allocator *allocator, Land *land);

/* What the foci and the frozen land add to the world's hash. */
uint64_t tl_land_hash(const talus_world *world);

/* Marks the materials of the terrain and of the frozen land. */
talus_status tl_land_note_used(const talus_world *world, bool *used, talus_error *error);

/* ---- gather.c ---- */

/* An archive that is right about the active land too, or with `staying`, about what is not active
 * in that grid. NULL if memory ran out. */
Archive *tl_land_gather(const talus_world *world, const Grid *staying);

/* Makes the land's own archive right about everything, so that the next gathering costs less. */
bool tl_land_record(talus_world *world);

/* ---- move.c ---- */

/* Runs a checked TALUS_FOCUS or TALUS_UNFOCUS. */
talus_status tl_land_focus(talus_world *world, const talus_command *command, bool has_waited,
                           talus_error *error);

/* A change of the active land, in two steps so that it either happens whole or not at all. */
typedef struct Move {
    const Foci *foci;
    Archive *archive; /* a moment to go to, or NULL to go on from this one */
    const Pack *pack; /* of that moment, and likewise the rest */
    const Tables *tables;
    uint64_t frame;
    const int32_t *modes;

    Archive *reached; /* a reference of its own */
    Grid grid; /* with cells in the slots that are `claimed`; the rest are to be the world's own */
} Move;

/* If it fails, there is nothing to abandon. */
talus_status tl_move_prepare(Move *move, talus_world *world, talus_error *error);
void tl_move_abandon(Move *move);

/* Modules are moved along, unless it goes to another moment. */
void tl_move_finish(Move *move, talus_world *world);

#endif
