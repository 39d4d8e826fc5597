/* Characters, in fixed-point numbers and the world's own coordinates. So a streamed world's grid
 * may move under them, and one whose land is frozen simply waits.
 *
 *     commands.c  entering, steering and leaving       harm.c    what hurts, death, and medals
 *     frame.c     a character's turn                   reach.c   taking and putting cells
 *     sense.c     what is round it                     tools.c   the shovel, bucket and axe
 *     walk.c      how it wants to move                 guns.c    the gun and the physgun
 *     collide.c   how far it can                       homing.c  where it comes back
 *     state.c, describe.c */
#ifndef TALUS_CHARACTERS_CHARACTERS_H
#define TALUS_CHARACTERS_CHARACTERS_H

#include "world/commands/selection.h"
#include "world/tools/clip.h"

#include <talus/character.h>

enum {
    ONE_BITS = 16,
    ONE = 1 << ONE_BITS, /* a cell, a whole share, or all of a character's health */
    FASTEST = 16 * ONE,  /* cells a frame */
    FULL_BREATH = 12 * FRAMES_PER_SECOND,
    FULL_FUEL = 150, /* frames */
    ROUNDS = 120,
    MOST_LOAD = 1024, /* cells */
    DEAD_FRAMES = 3 * FRAMES_PER_SECOND,
    SHIELDED_FRAMES = FRAMES_PER_SECOND, /* after coming back */
    LONG_AGO = 1 << 20,                  /* frames, at which a count of them stops */
    FIRM = TALUS_SORT_TERRAIN | TALUS_SORT_BODY | TALUS_SORT_POWDER,
};

typedef enum Existence { IS_OUT, IS_ALIVE, IS_DEAD, IS_FORGOTTEN } Existence;

/* The tools that hold cells. */
enum { LOAD_SHOVEL, LOAD_BUCKET, LOAD_GUN, LOADS };

typedef struct Spot {
    int64_t at[AXES];
} Spot;

/* All but its loads. A save stores these very bytes. */
typedef struct Figure {
    Spot place;      /* between its feet */
    Point velocity;  /* cells a frame */
    Point home;      /* a cell */
    Point move, aim; /* the second has a length of ONE */
    int32_t existence, height;
    int32_t buttons, tapped, held; /* now; at any time since the last frame; and in that */
    int32_t tool, flags;
    int32_t is_new; /* nobody has been told of it */

    int32_t health, breath, fuel;
    int32_t wait;   /* frames until it is alive again, or can be hurt */
    int32_t stride; /* towards its next footfall */
    int32_t since_ground, since_jump, since_asked, since_hurt, since_kill; /* frames */
    int32_t untold_hurt;
    int32_t wound, wound_cause; /* that a game has dealt it since the last frame */

    int32_t busy, busy_for; /* frames until its tool is ready, and in all */
    int32_t strain;         /* strokes of the shovel at the same static matter */
    int32_t round, rounds;  /* a material, and how many that have never been cells */
    int32_t beam;           /* its length, or 0 */
    int32_t body;           /* in that, or 0 */
    int32_t has_paint;      /* in its loads, perhaps */

    /* What it last did to the world, for which it may be blamed. */
    Point deed_at, deed_way;
    int32_t deed_tool, since_deed;

    int32_t cause, cause_material, killer, killer_tool;
    int32_t kills, deaths, streak, run; /* the last is of kills in quick succession */
    int32_t counts[LOADS];
} Figure;

typedef struct Character {
    Figure figure;
    int32_t number;
    ClipCell loads[LOADS][MOST_LOAD]; /* the last to go in is the first to come out */
} Character;

typedef struct Characters {
    Character *items[TALUS_MAX_CHARACTERS]; /* or NULL */
    uint64_t living;                        /* a bit for each */
    int32_t next; /* whose turn it is, in a frame that ran out of memory */
} Characters;

static inline Characters *tl_characters_of(const talus_world *world) {
    return world->states[MODULE_CHARACTERS];
}

/* Rounds towards zero, so that neither way is favoured. */
static inline int32_t tl_times(int64_t value, int64_t share) {
    return (int32_t)(value * share / ONE);
}

/* So many tenths of its height a second, in cells a frame; and that again each second. */
static inline int32_t tl_pace(const Figure *figure, int32_t tenths) {
    return figure->height * tenths * (ONE / 10) / FRAMES_PER_SECOND;
}

static inline int32_t tl_haste(const Figure *figure, int32_t tenths) {
    return tl_pace(figure, tenths) / FRAMES_PER_SECOND;
}

static inline int32_t tl_figure_width(const Figure *figure) {
    return tl_max(2, figure->height / 3);
}

static inline Point tl_cell_of(Spot spot) {
    return (Point){{(int32_t)(spot.at[X] >> ONE_BITS), (int32_t)(spot.at[Y] >> ONE_BITS),
                    (int32_t)(spot.at[Z] >> ONE_BITS)}};
}

/* `way` and `distance` are both out of ONE. */
static inline Spot tl_spot_along(Spot spot, Point way, int64_t distance) {
    for (int axis = 0; axis < AXES; axis++) {
        spot.at[axis] += way.at[axis] * distance / ONE;
    }
    return spot;
}

static inline Point tl_scaled_way(Point way, int32_t length) {
    return (Point){
        {tl_times(way.at[X], length), tl_times(way.at[Y], length), tl_times(way.at[Z], length)}};
}

static inline bool tl_presses(const Figure *figure, int32_t button) {
    return (figure->buttons | figure->tapped) & button;
}

/* Adds to its speed along an axis. */
static inline void tl_figure_push(Figure *figure, int axis, int32_t gain) {
    figure->velocity.at[axis] = tl_clamp(figure->velocity.at[axis] + gain, -FASTEST, FASTEST);
}

static inline bool tl_has_load(const Figure *figure) {
    return figure->counts[LOAD_SHOVEL] + figure->counts[LOAD_BUCKET] + figure->counts[LOAD_GUN] > 0;
}

/* A box with a margin, which in 2D has no depth. */
static inline Box tl_box_around(const talus_world *world, Box box, int32_t margin) {
    box = tl_box_grown(box, margin);
    if (world->grid.dimensions == 2) {
        box.low.at[Z] = box.high.at[Z] = 0;
    }
    return box;
}

/* ---- sense.c ---- */

/* Where a cell of the world is in the grid, round any looped edge. False unless it is active. */
bool tl_locate(const talus_world *world, Point place, Point *point);

/* The border where it is not active, and air beyond an open edge. */
Cell tl_peek(const talus_world *world, Point place);

/* The cells that it would overlap, were it there. */
Box tl_figure_box(const talus_world *world, const Figure *figure, Spot place);

/* Whether it is within `margin` of those cells, round any looped edge. */
bool tl_figure_meets(const talus_world *world, const Figure *figure, int32_t margin, Box cells);
Spot tl_figure_eye(const talus_world *world, const Figure *figure);

/* The worst of some harm, and how much of it there is in all. */
typedef struct Harm {
    int64_t amount, worst;
    talus_material material;
} Harm;

typedef struct Senses {
    int32_t wet;  /* the share of it that is in liquid */
    int32_t lift; /* the weight of that liquid, as a share of its own */
    int32_t viscosity;
    int32_t sunk; /* how many of its lowest rows have something solid in them */
    talus_material liquid, ground;
    talus_material smothering; /* what is round its head, unless that is air */
    bool is_under;
    Point push;              /* pressure from one side to the other, in BAR */
    int32_t pressure;        /* the mean */
    Harm heat, cold, poison; /* each a second's, out of ONE */
} Senses;

Senses tl_sense(const talus_world *world, const Figure *figure);

/* ---- collide.c ---- */

bool tl_blocks(const talus_world *world, Point place);

/* Moves it by its velocity, and returns the speed that it lost along each axis. */
Point tl_figure_move(const talus_world *world, Figure *figure);

/* Lifts it by a cell, if there is room. */
void tl_figure_climb(const talus_world *world, Figure *figure);

/* False if there is none near there. */
bool tl_find_room(const talus_world *world, const Figure *figure, Point near, bool must_be_dry,
                  Spot *place);

/* ---- walk.c, harm.c, homing.c and frame.c ---- */

/* Where one that has died comes back. False if there is no room. */
bool tl_find_return(const talus_world *world, const Figure *figure, Spot *place);

void tl_walk(talus_world *world, Character *character, const Senses *senses);

/* `by` is whoever did it themselves, or NULL. It may die of it. */
void tl_hurt(talus_world *world, Character *character, int64_t amount, talus_cause cause,
             talus_material material, const Character *by);
void tl_suffer(talus_world *world, Character *character, const Senses *senses);
void tl_die_if_spent(talus_world *world, Character *character);

/* Whether anyone is in those cells of the grid. A `flyer` is about to strike the only one. */
bool tl_characters_stop(talus_world *world, const Box *cells, Cell *flyer);

void tl_spawn(talus_world *world, Character *character, Spot place);

/* It fills in the character, and the place unless that is where a tool was used. */
void tl_tell_of(talus_world *world, const Character *character, talus_event event,
                talus_material material);

/* ---- reach.c. These change cells, and so need what tl_reach_reserve finds. ---- */

talus_status tl_reach_reserve(talus_world *world, const Figure *figure, talus_error *error);

typedef struct Sighting {
    uint32_t sort; /* 0 if there is nothing */
    Point place;   /* or where the line ends */
    int32_t distance;
} Sighting;

/* The first cell of those sorts along its aim. */
Sighting tl_sight(const talus_world *world, const Figure *figure, int32_t range, uint32_t sorts);

/* Visits the active cells of a ball, nearest first, until `visit` gives false. */
typedef bool BallVisitor(void *context, Point place, Point point);
void tl_visit_ball(const talus_world *world, Point centre, int32_t radius, BallVisitor *visit,
                   void *context);

int32_t tl_load_capacity(const talus_world *world, const Figure *figure, int load);

/* False if the load is full. */
bool tl_take_cell(talus_world *world, Character *character, int load, Point point);

/* Puts up to `most` cells of a load into the air of a ball, and returns how many. */
int32_t tl_put_cells(talus_world *world, Character *character, int load, Point centre,
                     int32_t radius, Point velocity, int32_t most);

/* Makes a cell ready to be written, and reads it. */
Cell tl_lay_hand(talus_world *world, Point point);

/* ---- tools.c, guns.c, commands.c and state.c ---- */

talus_status tl_use_tool(talus_world *world, Character *character, talus_error *error);

/* It has used its tool there, and must wait so many frames. */
void tl_note_use(talus_world *world, Character *character, talus_event event,
                 talus_material material, Point place, int32_t frames);
void tl_fire(talus_world *world, Character *character);
talus_status tl_beam(talus_world *world, Character *character, talus_error *error);
void tl_end_beam(talus_world *world, Character *character);

talus_status tl_characters_run(const Selection *selection, bool has_waited, talus_error *error);
void tl_characters_write(const void *state, Sink *sink);
talus_status tl_characters_read(const talus_world *world, Fields *fields, void **state);

#endif
