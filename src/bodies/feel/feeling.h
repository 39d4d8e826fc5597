/* What feel.c, buoyancy.c and bed.c share: a body among the cells round it, for one frame. */
#ifndef TALUS_BODIES_FEEL_FEELING_H
#define TALUS_BODIES_FEEL_FEELING_H

#include "bodies/bodies.h"
#include "world/gravity.h"

enum {
    LOAD_REACH = 32, /* cells above a body whose weight it bears */
    SIDE_REACH = 48, /* and beside it, in which it looks for the liquid that it is in */
};

typedef struct Feeling {
    const talus_world *world;
    const Grid *grid;
    Body *body;
    Plan *plan;
    Turn turn;
    Point steps[2 * AXES]; /* across each of its faces in the grid, */
    Vec normals[2 * AXES]; /* and in truth */
    Downward down;
    Vec gravity;
    double lightness, nimbleness; /* 1 over its mass and its inertia; the second is 0 in 3D */
    uint32_t hash;                /* of all that it has read */
} Feeling;

/* An open face of a member. */
typedef struct Face {
    Point cell, step; /* across it, and the way there */
    Vec arm, normal;
} Face;

/* A cell beside a body. */
typedef struct Neighbour {
    uint32_t sort; /* a TALUS_SORT_, or 0 for air */
    int row;
    CellAt at; /* only of loose matter, and of air in a chunk that has memory; else NULL */
} Neighbour;

static inline __attribute__((always_inline)) Neighbour tl_neighbour(const Feeling *feeling,
                                                                    Point cell) {
    const Grid *grid = feeling->grid;
    const Slot *slot = tl_inside(grid, cell) ? tl_slot_at(grid, cell) : NULL;
    Neighbour neighbour = {0};
    int matter = slot ? slot->fill : tl_outside(feeling->world);
    if (slot && slot->chunk) {
        neighbour.at = tl_cell_in(tl_brick(grid, slot, tl_brick_at(grid, cell)),
                                  cell.at[X] & (BRICK_WIDTH - 1));
        matter = (uint16_t)*tl_word(neighbour.at, PLANE_MATTER);
    }
    neighbour.row = matter & MATTER_MATERIAL;
    neighbour.sort = matter == TALUS_EMPTY ? 0 : tl_sort_of(grid->tables, matter);
    return neighbour;
}

static inline bool tl_is_solid_sort(uint32_t sort) {
    return (sort & (TALUS_SORT_TERRAIN | TALUS_SORT_BODY)) != 0;
}

static inline int32_t tl_density_of(const Feeling *feeling, Neighbour neighbour) {
    bool is_heavy = neighbour.sort & (TALUS_SORT_POWDER | TALUS_SORT_LIQUID);
    return is_heavy ? feeling->grid->tables->kinds[neighbour.row].mass : 0;
}

/* From the centre of mass to where a member truly is. */
static inline Vec tl_arm_of(const Feeling *feeling, const Member *member) {
    return tl_vec_turn(tl_vec_add(tl_vec_of(tl_member_at(member)), feeling->body->heft.centre, -1),
                       feeling->turn);
}

static inline __attribute__((always_inline)) Face tl_face_of(const Feeling *feeling,
                                                             const Member *member, int face) {
    Point step = feeling->steps[face];
    Vec normal = feeling->normals[face];
    return (Face){tl_point_add(member->place, step, 1), step,
                  tl_vec_add(tl_arm_of(feeling, member), normal, 0.5), normal};
}

/* NOLINTBEGIN(bugprone-macro-parentheses): both are declared here */
#define FOR_EACH_OPEN_FACE(member, side, body)                                                     \
    for (const Member *member = (body)->members; member < (body)->members + (body)->count;         \
         member++)                                                                                 \
    FOR_EACH_BIT(side, member->open)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline void tl_push(const Feeling *feeling, Vec arm, Vec way, double impulse) {
    feeling->plan->velocity =
        tl_vec_add(feeling->plan->velocity, way, impulse * feeling->lightness);
    feeling->plan->spin += tl_vec_cross(arm, way) * impulse * feeling->nimbleness;
}

static inline Vec tl_arm_velocity(const Feeling *feeling, Vec arm) {
    return tl_velocity_at(feeling->plan->velocity, feeling->plan->spin, arm);
}

/* The speed along a way that a unit of impulse there gives the end of an arm. */
static inline double tl_yield(const Feeling *feeling, Vec arm, Vec way) {
    double lever = tl_vec_cross(arm, way);
    return feeling->lightness + lever * lever * feeling->nimbleness;
}

/* Of loose matter; zeros if it is at rest. */
Vec tl_cell_velocity(Neighbour neighbour);

/* Whether it is powder that is not falling. */
bool tl_is_bed(Neighbour neighbour);

/* Adds the lift of the liquid that it displaces, and the weight of what lies on it or in it. */
void tl_feel_buoyancy(Feeling *feeling);

/* Lets powder resist it, as far as that can, and gives it struts where it is held up. */
void tl_feel_bed(Feeling *feeling, int32_t faces);

#endif
