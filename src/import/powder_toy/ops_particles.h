/* The particles of a Powder Toy file. One list says how many sit on each pixel; another holds
 * their records in the same order, each with only the fields that its descriptor names. */
#ifndef TALUS_IMPORT_POWDER_TOY_OPS_PARTICLES_H
#define TALUS_IMPORT_POWDER_TOY_OPS_PARTICLES_H

#include "import/powder_toy/ops_file.h"

enum { OPS_MOST_PARTICLES = 235008, OPS_ELEMENT_NUMBERS = 1 << 16 };

typedef struct OpsParticle {
    int32_t x, y;    /* y points down */
    uint32_t number; /* of its element, in this file */
    uint32_t life, tmp, ctype;
    float kelvin;
    float velocity[2]; /* pixels a tick */
    uint8_t paint[4];  /* RGBA */
} OpsParticle;

typedef struct OpsParticleReader {
    const uint8_t *counts;
    const uint8_t *next, *end; /* of the records */
    bool overran, is_opj;
    int32_t width;
    int32_t pixel;
    uint32_t left_on_pixel, left;
} OpsParticleReader;

/* Checks that the two lists agree, so that reading cannot fail. */
talus_status tl_ops_particles_begin(OpsParticleReader *reader, const OpsFile *file,
                                    talus_error *error);

/* Row by row from the top left; false after the last. */
bool tl_ops_particles_next(OpsParticleReader *reader, OpsParticle *particle);

#endif
