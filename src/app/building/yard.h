/* Choosing a construction, building it off the frame, and putting it down. It knows nothing of
 * windows. */
#ifndef TALUS_APP_BUILDING_YARD_H
#define TALUS_APP_BUILDING_YARD_H

#include "app/building/builder.h"
#include "app/editing/ledger.h"
#include "app/editing/pick.h"

/* All zeros, and then the shelf's folder. */
typedef struct Yard {
    Shelf shelf;
    char chosen[DESIGN_NAME_BYTES];
    int32_t variant; /* an index, or ANY_VARIANT */
    int32_t size;
    uint64_t seed;
    int32_t turns; /* away from facing the camera */
    bool is_unpainted;
    uint64_t packs; /* add one whenever the world or its materials change */
    Model model;    /* in hand. It lags behind the choices while the next is built */
    Builder builder, portraitist;
} Yard;

void yard_release(Yard *yard);

/* With any variant, and facing the camera. */
void yard_choose(Yard *yard, const char *name);

/* The first on the shelf stands in for one that has gone. NULL if the shelf is empty. */
Design *yard_chosen(const Yard *yard);

/* Keeps the model true to the choices, waiting for that for at most `seconds`. The world may be
 * stepping. True once it is. */
bool yard_update(Yard *yard, const talus_world *world, bool is_3d, double seconds);

/* Likewise gives each design its portrait, without waiting. True once all have theirs. */
bool yard_portray(Yard *yard, const talus_world *world, bool is_3d);

/* NULL unless it is of the chosen design, in this world. It may have failed. */
const Model *yard_model(const Yard *yard);

/* Where it would stand: on what is pointed at, or in 2D on the ground if that is near. False if
 * that is past the world. */
bool yard_aim(const Yard *yard, const Aim *aim, const Camera *camera, Site *site);

/* Puts the model down as one step to undo. It must have been built. */
bool yard_place(const Yard *yard, Ledger *ledger, const Site *site, talus_error *error);

#endif
