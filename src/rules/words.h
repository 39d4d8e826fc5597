/* The eight 16-bit words of a cell, and their units. Each is stored as a plane of its own. */
#ifndef TALUS_RULES_WORDS_H
#define TALUS_RULES_WORDS_H

/* Raised by any change that gives a pinned scene another hash. */
#define RULES_VERSION 6

/* A yes or no in a record that the GPU reads, where it takes four bytes. */
#ifdef GL_ES
#define Flag bool
#else
typedef unsigned Flag;
#endif

#define PLANE_MATTER 0    /* material and shade */
#define PLANE_TRAITS 1    /* what motion needs to know of the material; derived, never hashed */
#define PLANE_HEAT 2      /* the high bits of the heat held */
#define PLANE_HEAT_FINE 3 /* its low 8 bits; motion must carry the other 8 too, for paint */
#define PLANE_RISE 4      /* y velocity */
#define PLANE_DRIFT 5     /* x velocity in the high byte, z velocity in the low */
#define PLANE_LIFE 6      /* the frame on which a lifetime ends, or fuel spent, or what is cloned */
#define PLANE_PRESSURE 7  /* belongs to the place, and stays when matter moves */
#define PLANES 8

#define MATTER_MATERIAL 0x7ff
#define MATTER_SHADE_SHIFT 11
#define SHADES 32

/* Two rows of the tables. The border is what lies outside a world with solid edges: it is static,
 * insulates, and never changes. */
#define MATERIAL_AIR 0
#define MATERIAL_BORDER 1025

/* Traits. Weight orders materials by density: 0 is static, then come gases, then the rest. */
#define TRAIT_MOVED 0x8000 /* it has risen or fallen in this step; clear between steps */
#define TRAIT_WEIGHT 0x7f80
#define TRAIT_HEAVY 0x6000 /* the bits of a weight that no gas has */
#define TRAIT_WEIGHT_SHIFT 7
#define TRAIT_FLUID 0x40
#define TRAIT_GRIP_SHIFT 3 /* 0 to 7: a powder's friction, a liquid's viscosity, a gas's wander */
#define TRAIT_BOUNCE 0x7   /* in eighths; in a gas, a tag that tells it from its like */
#define AIR_TAG 7          /* which no other gas has */
#define TRAIT_LEVELS 8
#define HEAVIEST_GAS 63
#define HEAVIEST 255

/* Velocity. */
#define SPEED_ONE 128 /* a cell a step */
#define SPEED_LIMIT 127
#define SPEED_FALLING 122 /* the fastest fall; short of SPEED_ONE, so that rows break step */
#define SPEED_CALM 28 /* a liquid that rises or falls slower than this takes part in levelling */
#define GRAVITY 3     /* speed gained each step: 1,350 cells/s² */

/* Two upward velocities are marks, and not speeds. */
#define SINKING (-1) /* a cell that is settling through a liquid, and the powder on it */
#define UNTRIED (-2) /* a new cell, until it either finds support or falls */

/* A cell faster than SPEED_LIMIT is in flight. Its traits then hold only an exponent, in the place
 * of its grip, and its stored velocity is scaled down by that power of two. With no weight, it
 * looks static to the motion rules, which leave it alone. */
#define FLIGHT_EXPONENTS 4
#define FLIGHT_LIMIT (SPEED_LIMIT << FLIGHT_EXPONENTS)

/* Pressure. Its words are even, except where a sealed vessel holds them. Static matter has none. */
#define BAR 32
#define PRESSURE_HELD 1
#define PRESSURE_LIMIT 32000

/* Temperature is in eighths of a kelvin. A cell of heat capacity 1 holds 128 units of heat for
 * each of them. */
#define KELVIN 8
#define FREEZING 2185 /* 0 °C */
#define AMBIENT (FREEZING + 20 * KELVIN)
#define HOTTEST 0x7fff
#define HEAT_FINE_BITS 8
#define HEAT_FINE_MASK 0xff

#endif
