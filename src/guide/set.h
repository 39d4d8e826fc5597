/* A tiny world that shows one thing about a material, laid out from the pack's data alone. */
#ifndef TALUS_GUIDE_SET_H
#define TALUS_GUIDE_SET_H

#include "guide/atlas.h"

enum { SET_WIDTH = 64, SET_HEIGHT = 48, SET_MOST_CUES = 16, SET_SECONDS = 4 };

typedef struct Site {
    int32_t x, y;
} Site;

/* Brings the cells of one material to a temperature, in a ball that may swell. */
typedef struct Torch {
    talus_material material; /* TALUS_EMPTY: there is no torch */
    double temperature;
    bool cools;
    Site centre;
    int32_t first_radius, last_radius;
    uint64_t at, until;
} Torch;

/* All of its times are in steps from its own beginning. */
typedef struct Set {
    const Atlas *atlas;
    talus_command cues[SET_MOST_CUES];
    size_t cue_count;
    Torch torch;
    int32_t speed; /* of the clip, in times real time */

    /* The body of matter that the rest is aimed at, and the middle of its top. */
    talus_material bed;
    Site top;
    int32_t half_width;
    int32_t supplies;
    talus_material wire; /* that a pulse must come along, or TALUS_EMPTY for any */
} Set;

typedef enum BedShape {
    BED_FULL,  /* a block, heap, pool or cloud */
    BED_SMALL, /* a seed, if it is static */
    BED_WIRE,  /* a long, thin strip, likewise */
    BED_POST,  /* an upright one */
} BedShape;

/* Whether it runs through other matter by taking its place, as a spark does. */
static inline bool is_pulse(const Material *material) {
    return material->movement == TALUS_STATIC && material->remembers != NO_SELECTOR;
}

/* An empty world of a set's size. It takes over `pack`, even when it fails. */
talus_world *set_world(Pack *pack, talus_error *error);

Set set_begin(const Atlas *atlas, int32_t speed);

/* These three return their cue, which the caller may adjust. */
talus_command *set_lay_bed(Set *set, talus_material material, BedShape shape);

/* Brings a material to the bed as suits its movement: poured, piped, shot or built on. */
talus_command *set_supply(Set *set, talus_material material);

/* Matter with no bed, doing what it does unprovoked. */
talus_command *set_release(Set *set, talus_material material);

/* The material that best stands for a selector, or TALUS_NO_MATERIAL. */
talus_material set_cast(const Atlas *atlas, SelectorId selector, talus_material but);

#endif
