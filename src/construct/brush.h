/* What a shape is drawn with: its material and its options, read from a call's arguments. */
#ifndef TALUS_CONSTRUCT_BRUSH_H
#define TALUS_CONSTRUCT_BRUSH_H

#include "construct/workshop.h"

enum { MOST_MIXED = 16 };

/* In place of a material's number. */
enum { TAKE_BACK = -1, ANY_MATTER = -2, NOT_GIVEN = -3 };

/* The options that only some shapes take. */
enum {
    TAKES_BODY = 1 << 0, /* hollow, inside and rough */
    TAKES_OPEN = 1 << 1,
    TAKES_STRETCH = 1 << 2,
    TAKES_HEIGHT = 1 << 3,
    TAKES_END_RADIUS = 1 << 4,
};

typedef struct Ration {
    talus_material material;
    double share;
} Ration;

typedef struct Brush {
    Ration mixture[MOST_MIXED]; /* in the order of their slugs; the shares add up to 1 */
    int mixture_count;
    int chooser; /* the stack index of a function that picks each cell's material, or 0 */
    uint32_t salt;

    talus_material origin, over, inside;
    double temperature; /* NAN if it is not given, as are the next two */
    double end_radius, height;
    double share, hollow, rough, bottom, top;
    double stretch[AXES];
    uint8_t paint[4];
    bool is_open, is_intended;
} Brush;

/* The material is the argument at `index`, and the options follow it. */
Brush brush_read(lua_State *lua, int index, unsigned takes);

/* A new cell of a material, with the brush's options. */
Piece brush_piece(lua_State *lua, const Brush *brush, talus_material material);

/* Whether it can only change what is drawn already, and so may reach as far as it likes. */
bool brush_only_alters(const Brush *brush);

/* The part of a box between its `bottom` and its `top`. */
Box brush_heights(const Brush *brush, Box box);

/* The point must be within reach. `is_inside` is for the cells that a hollow shape encloses. */
void brush_dab(lua_State *lua, const Brush *brush, Point point, bool is_inside);

#endif
