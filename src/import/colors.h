/* From a colour to the material that it stands for, for formats that have only colours. */
#ifndef TALUS_IMPORT_COLORS_H
#define TALUS_IMPORT_COLORS_H

#include "import/job.h"

typedef struct ColorTable ColorTable;

/* For the job's world, in its scratch arena. NULL on failure. */
ColorTable *tl_colors_create(Job *job);

/* Draws a row of cells of one colour, and paints them with it unless it is their own. */
bool tl_colors_draw(ColorTable *table, talus_command row, const uint8_t rgb[3]);

/* Puts what was drawn into the report. */
bool tl_colors_report(const ColorTable *table);

/* Roughly as the eye sees it: the square of a distance, in no unit. */
int32_t tl_color_distance(const uint8_t a[3], const uint8_t b[3]);

#endif
