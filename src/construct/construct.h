/* Constructions: seeded Lua programs that build a thing out of cells.
 *
 *     catalogue_make   construction_build   construction_problem   construction_place
 *
 * Building needs no world, only a catalogue of its materials, so any thread may do it while the
 * world runs. The result names materials by slug. Placing it is commands. */
#ifndef TALUS_CONSTRUCT_CONSTRUCT_H
#define TALUS_CONSTRUCT_CONSTRUCT_H

#include "base/error.h"

#include <stdbool.h>
#include <stdio.h>
#include <talus/edit.h>

enum {
    CONSTRUCTION_LEAST_SIZE = 1,
    CONSTRUCTION_USUAL_SIZE = 5,
    CONSTRUCTION_MOST_SIZE = 16,
    CONSTRUCTION_MOST_VARIANTS = 16,
    CONSTRUCTION_NAME_BYTES = 64,   /* with the NUL */
    CONSTRUCTION_MOST_FOOTING = 32, /* cells */
};

/* ---- What to build with ---------------------------------------------------------------------- */

/* A world's materials as they were when it was made. It may outlast the world, and any number of
 * threads may read it. Making one is safe while the world steps. */
typedef struct Catalogue Catalogue;

Catalogue *catalogue_make(const talus_world *world, talus_error *error);

/* Accepts NULL. */
void catalogue_destroy(Catalogue *catalogue);

/* Writes a line of Markdown for each material that a player could choose: its slug, movement,
 * colour and description. */
void catalogue_list(const Catalogue *catalogue, FILE *stream);

/* ---- What to build --------------------------------------------------------------------------- */

/* A program's text, as any editor saved it. */
typedef struct Blueprint {
    const char *name; /* stands for it in errors */
    const void *text;
    size_t size;
} Blueprint;

/* Built-ins count up from 0, in the order for a palette. False past the last. */
bool blueprint_built_in(int32_t index, Blueprint *blueprint);

/* The built-in of this name, in any letter case. False if there is none. */
bool blueprint_named(const char *name, Blueprint *blueprint);

/* What a program says of itself. */
typedef struct BlueprintInfo {
    char title[CONSTRUCTION_NAME_BYTES];
    char description[256];
    char variants[CONSTRUCTION_MOST_VARIANTS][CONSTRUCTION_NAME_BYTES];
    int32_t variant_count; /* may be 0 */
} BlueprintInfo;

/* It does not run the program, so it is quick and safe for a list of files. */
bool blueprint_describe(const Blueprint *blueprint, BlueprintInfo *info, talus_error *error);

/* The manual of the Lua interface, in Markdown, for a person or a model. */
const char *construction_manual(void);

typedef struct Order {
    uint64_t seed;
    int32_t size;        /* 0 is CONSTRUCTION_USUAL_SIZE */
    const char *variant; /* NULL lets the seed choose */
    bool is_3d;
    double seconds; /* that the program may run for; 0 is 5 */
} Order;

/* ---- Building -------------------------------------------------------------------------------- */

typedef struct Construction Construction;

/* Runs the program and lints what it made. NULL if the program failed, overran or built nothing;
 * the lint's findings are no failure. */
Construction *construction_build(const Catalogue *catalogue, const Blueprint *blueprint,
                                 const Order *order, talus_error *error);

/* Accepts NULL. */
void construction_destroy(Construction *construction);

typedef struct ConstructionInfo {
    talus_region bounds; /* in the program's coordinates, whose origin goes where one points */
    uint64_t cells;      /* of matter */
    const char *variant; /* that was built, or "" */
    int32_t problem_count;
    const char *output; /* the first 4 KiB of what the program printed */
} ConstructionInfo;

ConstructionInfo construction_describe(const Construction *construction);

/* One finding of the lint. Like cells are gathered into one. */
typedef struct Flaw {
    const char *kind;    /* "leak", "unsupported" or "no_source" */
    const char *message; /* what is wrong and how to mend it, with the place */
    int32_t at[3];       /* of the first cell, or of a leak's gap */
    uint64_t cells;
} Flaw;

/* NULL past the last. It lasts as long as the construction. */
const Flaw *construction_problem(const Construction *construction, int32_t index);

/* ---- Showing --------------------------------------------------------------------------------- */

typedef enum Portrait {
    PORTRAIT_WHOLE,
    /* In 3D, from behind with the near half cut away; in 2D, after it has run a while. */
    PORTRAIT_CUT,
} Portrait;

/* A small world in which it stands on level ground. `options` may be NULL, and adds no packs. */
talus_world *construction_stage(const Construction *construction, const talus_options *options,
                                talus_error *error);

/* A PNG with a longer side of about `side` pixels. Free it; it is NULL on failure. */
void *construction_portrait(const Construction *construction, Portrait portrait, int32_t side,
                            size_t *size, talus_error *error);

/* ---- Placing --------------------------------------------------------------------------------- */

typedef struct Site {
    int32_t at[3]; /* where its origin goes: the first free cell above the ground */
    /* In 3D, quarter turns about y as talus_clip_turn has them; at 0 its front faces high z. In 2D,
     * an odd number mirrors it. */
    int32_t turns;
    bool is_unpainted; /* leaves its paint off, which keeps a world on the GPU */
} Site;

/* Its cells as they would stand there, for a ghost. `corner` receives where the clip's lowest
 * corner goes. Destroy the clip. */
talus_clip *construction_clip(const Construction *construction, const Site *site, int32_t corner[3],
                              talus_error *error);

/* Puts it down, with footings that grow from its base to whatever can bear them. The rooms that it
 * hollowed out replace what was there, and the air round it does not. */
talus_status construction_place(const Construction *construction, talus_world *world,
                                const Site *site, talus_error *error);

/* The same, for one who must send it: the clip, to destroy, and the command that pastes it. */
talus_clip *construction_fit(const Construction *construction, const talus_world *world,
                             const Site *site, talus_command *command, talus_error *error);

#endif
