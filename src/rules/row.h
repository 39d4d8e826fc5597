/* The passes that run once a frame look each cell's material up in a table. A row is eight words,
 * so a vector of rows is eight loads and a transpose on any instruction set. */
#ifndef TALUS_RULES_ROW_H
#define TALUS_RULES_ROW_H

#define ROW_WORDS 8

enum { TABLE_THERMAL, TABLE_SURVEY, TABLE_SHOCK };

/* The row for conduction. rules/heat.h explains the plateaus. */
#define THERMAL_INVERSE_CAPACITY 0 /* 512 over the heat capacity */
#define THERMAL_CONDUCTANCE 1      /* per step, times 2^18 */
#define THERMAL_COOLING 2          /* the same, towards the ambient temperature */
#define THERMAL_CONVECTION 3       /* not 0 if it rises when warm; the same only for its like */
#define THERMAL_HOT_END 4
#define THERMAL_HOT_SPAN 5
#define THERMAL_COLD_END 6
#define THERMAL_COLD_SPAN 7

/* The row for the survey. */
#define SURVEY_IS 0    /* the classes, a bit each, by which other materials' reactions know it */
#define SURVEY_WANTS 1 /* the classes that its own rules look for */
#define SURVEY_FLAGS 2
#define SURVEY_DRAG 3  /* 128ths of the way to its drift velocity that it goes in a frame */
#define SURVEY_LIFT 4  /* the upward speed at which it drifts */
#define SURVEY_HOT 5   /* with PLANE_HEAT at or above this, it may change by itself */
#define SURVEY_COLD 6  /* and at or below this */
#define SURVEY_SHOWN 7 /* the pack's material that it is */

#define FLAG_TIMED 1
#define FLAG_EXPANDS 2
#define CLASS_DIAGONAL 0x2000 /* only wanted: its trigger may lie at a corner */
#define CLASS_FAR 0x4000      /* only wanted: it looks two cells away */
#define CLASS_PRESSURE 0x8000 /* a pressure that could break or set off something */

/* Loose matter of different densities, in more than this many of a brick's 32 pairs of cells, is a
 * churning mixture. It has no surface to level, and would be thousands of tiny ponds. */
enum { MOST_MIXED_PAIRS = 3 };

/* The row for pressure. */
#define SHOCK_LIGHTNESS 0 /* speed gained for a difference in pressure, times 2^16 */
#define SHOCK_TRAITS 1    /* when it is not in flight */

#endif
