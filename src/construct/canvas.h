/* What a program draws on: all the cells within its reach, in tiles that are made when touched. */
#ifndef TALUS_CONSTRUCT_CANVAS_H
#define TALUS_CONSTRUCT_CANVAS_H

#include "construct/parts.h"

/* Of the box round all that is drawn. With its footings it still fits a clip. */
enum { CANVAS_MOST_CELLS = 1 << 21 };

typedef struct Canvas {
    Box reach;
    Box drawn; /* does not shrink when cells are taken back */
    int shift[AXES];
    Piece **tiles;
} Canvas;

/* False for want of memory. Release it either way. */
bool canvas_create(Canvas *canvas, bool is_3d);

void canvas_release(Canvas *canvas);

/* Accepts any point. */
Piece canvas_get(const Canvas *canvas, Point point);

/* The point must be within reach. It fails with TALUS_ERROR_LIMIT or TALUS_ERROR_MEMORY. */
talus_status canvas_set(Canvas *canvas, Point point, Piece piece);

/* Fills in a construction's box, pieces and count of cells. False for want of memory. */
bool canvas_crop(const Canvas *canvas, Construction *construction);

#endif
