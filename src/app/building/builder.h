/* Runs a construction's program on a thread, and makes what the interface shows of it. */
#ifndef TALUS_APP_BUILDING_BUILDER_H
#define TALUS_APP_BUILDING_BUILDER_H

#include "app/building/likeness.h"
#include "app/building/shelf.h"
#include "base/worker.h"

enum { QUARTER_TURNS = 4, ANY_VARIANT = -1, PORTRAIT_WIDTH = 176, PORTRAIT_HEIGHT = 144 };

/* All that decides what is built. */
typedef struct Brief {
    uint64_t design; /* its serial */
    uint64_t packs;  /* a number for the world and its materials */
    uint64_t seed;
    int32_t size;
    int32_t variant; /* an index, or ANY_VARIANT */
    bool is_unpainted;
} Brief;

bool brief_equal(const Brief *one, const Brief *other);

/* All zeros is none. */
typedef struct Model {
    Brief brief;
    Construction *construction; /* NULL if it failed */
    talus_error failure;
    Color *portrait; /* either this, or the rest */
    Likeness likenesses[QUARTER_TURNS];
    int32_t corners[QUARTER_TURNS][3]; /* the lowest of each, from the origin */
} Model;

void model_release(Model *model);

/* All zeros, and then `portrays`. */
typedef struct Builder {
    bool portrays;
    Worker worker;
    Catalogue *catalogue;
    bool is_3d;
    Design design; /* a copy, with its own text */
    Model model;
} Builder;

/* It must not be out. The world may be stepping. */
void builder_start(Builder *builder, const talus_world *world, bool is_3d, const Design *design,
                   const Brief *brief);

/* True if a model is ready within `seconds`. It then takes the place of `model`. */
bool builder_collect(Builder *builder, double seconds, Model *model);

void builder_end(Builder *builder);

#endif
