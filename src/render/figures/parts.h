/* The boxes of the model, for model.c alone. A character is 24 units tall. Each list is measured
 * from its own joint, with x ahead, y up and z to the right. */
#ifndef TALUS_RENDER_FIGURES_PARTS_H
#define TALUS_RENDER_FIGURES_PARTS_H

#include <talus/character.h>

typedef enum Coat {
    COAT_END,
    COAT_SUIT, /* the character's own colour */
    COAT_LOAD, /* that of what its tool holds */
    COAT_TROUSERS,
    COAT_SKIN,
    COAT_HAIR,
    COAT_BLACK,
    COAT_TAN,
    COAT_GREY,
    COAT_DARK,
    COAT_RED,
    COAT_CREAM, /* this and the rest glow */
    COAT_AMBER,
    COAT_CYAN,
    COAT_COUNT,
} Coat;

typedef struct Part {
    Coat coat;
    float middle[3], size[3];
} Part;

/* How a tool is carried and used. Angles are radians. */
typedef struct ToolModel {
    const Part *parts;
    const Part *load; /* or NULL */
    float follows;    /* the share of the aim's pitch that it takes */
    float tilt, blow; /* upwards at rest, and what the height of its swing adds */
    float thrust;     /* units that the swing moves it ahead */
    float roll;       /* in 2D, towards the viewer, so that its inside shows */
    float muzzle[3];
    float carried[3]; /* the hand's place before the eye, in the first person with a square lens */
    float inwards;    /* how far it is turned there */
} ToolModel;

/* Each ends with COAT_END. */
extern const Part TORSO_PARTS[], HEAD_PARTS[], ARM_PARTS[], LEG_PARTS[], JET_PARTS[], FLASH_PARTS[],
    OWN_ARM_PARTS[], BEAM_PARTS[], SPARK_PARTS[];
extern const ToolModel TOOL_MODELS[TALUS_TOOLS];
extern const uint8_t COAT_COLORS[COAT_COUNT][4]; /* sRGB */

#endif
