/* Footings: columns that grow down from a construction's base to what can bear it. */
#ifndef TALUS_CONSTRUCT_FOOTINGS_H
#define TALUS_CONSTRUCT_FOOTINGS_H

#include "construct/parts.h"

/* Where a point of the program's lies in the world. */
Point site_point(const Construction *construction, const Site *site, Point point);

typedef struct Column {
    Point top; /* the base's lowest cell here, in the program's coordinates */
    int32_t length;
    Piece piece;
} Column;

/* Returns those that have any length, for the caller to free; or NULL, for want of memory. */
Column *plan_footings(const Construction *construction, const talus_world *world, const Site *site,
                      size_t *count);

#endif
