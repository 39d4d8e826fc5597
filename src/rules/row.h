/* The passes that run once a frame look each cell's material up in a table. A row is eight words,
 * so a vector of rows is eight loads and a transpose on any instruction set. */
#ifndef TALUS_RULES_ROW_H
#define TALUS_RULES_ROW_H

#define ROW_WORDS 8

/* The row for conduction. */
#define THERMAL_INVERSE_CAPACITY 0 /* 512 over the heat capacity */
#define THERMAL_CONDUCTANCE 1      /* per step, times 2^18 */
#define THERMAL_COOLING 2          /* the same, towards the ambient temperature */

/* The row for the survey. */
#define SURVEY_IS 0    /* the class, one bit, by which other materials' reactions know it */
#define SURVEY_WANTS 1 /* the classes that its own reactions look for */
#define SURVEY_TIMED 2 /* 1 if it has a lifetime */
#define SURVEY_DRAG 3  /* 128ths of the way to its drift velocity that it goes in a frame */
#define SURVEY_LIFT 4  /* the upward speed at which it drifts */

#endif
