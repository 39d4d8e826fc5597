/* The shapes that a program draws. Each is known by how deep a cell lies in it, which changes by no
 * more than 1 from a cell to the next. So a shell of thickness 1 has no gap between faces. */
#ifndef TALUS_CONSTRUCT_FIGURE_H
#define TALUS_CONSTRUCT_FIGURE_H

#include "world/box.h"

typedef enum FigureKind {
    FIGURE_BOX,  /* from the lowest corner to the highest */
    FIGURE_BALL, /* round `from` */
    FIGURE_ROD,  /* with round ends */
    FIGURE_CONE, /* with flat ends */
} FigureKind;

typedef struct Figure {
    FigureKind kind;
    double from[AXES], to[AXES];
    double radius, end_radius;
    double stretch[AXES]; /* of a ball */
    bool is_flat;         /* a box then has no faces across z */
} Figure;

/* It holds every cell that is within `margin` of the figure. */
Box figure_bounds(const Figure *figure, double margin);

/* Above 0 inside. `is_open` leaves out a box's top and a cone's far end. */
double figure_depth(const Figure *figure, Point point, bool is_open);

/* The cell that a place is in. */
Point nearest_cell(const double at[AXES]);

/* The next cell, across a face, on the way from one cell to another. */
Point step_towards(Point point, Point from, Point to);

#endif
