/* Powder yields. Each face that touches it is a contact that can push only so hard, so a crate
 * comes to rest in a dent, a heavy one in a crater, and either can be dragged out. */
#include "bodies/feel/feeling.h"

enum {
    MOST_FOOTINGS = 512,
    PACKED_DEPTH = 6, /* cells of powder behind a face, beyond which it is no firmer */
    ROUNDS = 6,
};

/* The height of a column of itself that packed powder can bear: under a body, beside it, above it.
 */
static const double BEARING = 600, SIDE_BEARING = 60, TOP_BEARING = 8;

typedef struct Footing {
    Vec arm, normal; /* into the body */
    double yield, most, given;
    Vec rubbed;
    bool is_under;
} Footing;

static double firmness(Feeling *feeling, Face face) {
    int depth = 1;
    for (; depth < PACKED_DEPTH; depth++) {
        Neighbour behind = tl_neighbour(feeling, tl_point_add(face.cell, face.step, depth));
        if (behind.sort != TALUS_SORT_POWDER) {
            depth = tl_is_solid_sort(behind.sort) ? PACKED_DEPTH : depth;
            break;
        }
    }
    feeling->hash = feeling->hash * 31 + (uint32_t)depth;
    return (double)(depth * depth) / (PACKED_DEPTH * PACKED_DEPTH);
}

/* If there are too many, one stands for each `stride` of them. */
static int find_footings(Feeling *feeling, int32_t stride, Footing *footings) {
    int count = 0;
    int32_t seen = 0;
    FOR_EACH_OPEN_FACE(member, side, feeling->body) {
        Face face = tl_face_of(feeling, member, side);
        Neighbour neighbour = tl_neighbour(feeling, face.cell);
        if (!tl_is_bed(neighbour) || seen++ % stride != 0) {
            continue;
        }
        double lean = face.normal.at[feeling->down.axis] * feeling->down.direction;
        double height = lean > 0 ? SIDE_BEARING + lean * (BEARING - SIDE_BEARING)
                                 : SIDE_BEARING + lean * (SIDE_BEARING - TOP_BEARING);
        Footing *footing = &footings[count++];
        *footing = (Footing){
            .arm = face.arm, .normal = tl_vec_scale(face.normal, -1), .is_under = lean > 0.3};
        double closing = tl_vec_dot(tl_arm_velocity(feeling, face.arm), face.normal);
        tl_body_knock(feeling->body, KNOCK_POWDER, (Knock){face.cell, .speed = closing});
        footing->yield = tl_yield(feeling, face.arm, footing->normal);
        footing->most = tl_density_of(feeling, neighbour) * height * firmness(feeling, face) *
                        stride * BODY_GRAVITY * FRAME_SECONDS;
    }
    return count;
}

static void resist(const Feeling *feeling, Footing *footing) {
    Vec velocity = tl_arm_velocity(feeling, footing->arm);
    double across = tl_vec_dot(velocity, footing->normal);
    double given = fmax(0, fmin(footing->given - across / footing->yield, footing->most));
    tl_push(feeling, footing->arm, footing->normal, given - footing->given);
    footing->given = given;

    velocity = tl_arm_velocity(feeling, footing->arm);
    Vec slip = tl_vec_add(velocity, footing->normal, -tl_vec_dot(velocity, footing->normal));
    Vec along = {{-footing->normal.at[Y], footing->normal.at[X], 0}};
    Vec rubbed =
        tl_vec_limit(tl_vec_add(footing->rubbed, slip, -1 / tl_yield(feeling, footing->arm, along)),
                     POWDER_FRICTION * given);
    tl_push(feeling, footing->arm, tl_vec_add(rubbed, footing->rubbed, -1), 1);
    footing->rubbed = rubbed;
}

/* Contacts between bodies know nothing of powder. Without struts in 2D, and the spare support in
 * 3D, whatever lay on the body would press it in. */
static void set_support(const Feeling *feeling, const Footing *footings, int count) {
    Plan *plan = feeling->plan;
    int across = !feeling->down.axis;
    double given = 0;
    double most = 0;
    for (const Footing *footing = footings; footing < footings + count; footing++) {
        if (!footing->is_under) {
            continue;
        }
        for (int end = 0; end < SOLVER_STRUTS; end++) {
            if (most == 0 ||
                (footing->arm.at[across] - plan->struts[end].at[across]) * (end ? 1 : -1) > 0) {
                plan->struts[end] = footing->arm;
            }
        }
        given += footing->given;
        most += footing->most;
    }
    plan->spare_support = most - given;
    plan->up = tl_vec_of(tl_face_step(2 * feeling->down.axis + (feeling->down.direction < 0)));
    plan->strut_count = given < 0.5 * most && !plan->hand ? SOLVER_STRUTS : 0;
}

/* A grain meets a turning body's jagged edge only now and then, and could rock it for ever. The
 * body keeps its fall, since the powder that it touches may not be what bears it. */
static void calm_rocking(const Feeling *feeling) {
    if (feeling->body->bearing.rockings < MOST_ROCKINGS ||
        tl_planned_speed(feeling->body) >= ROCKING_SPEED) {
        return;
    }
    Plan *plan = feeling->plan;
    double fall = fmax(0, -tl_vec_dot(plan->velocity, plan->up));
    plan->velocity = tl_vec_scale(plan->up, -fall);
    plan->spin = 0;
}

void tl_feel_bed(Feeling *feeling, int32_t faces) {
    Footing footings[MOST_FOOTINGS];
    int count = find_footings(feeling, (faces + MOST_FOOTINGS - 1) / MOST_FOOTINGS, footings);
    /* From both ends inwards, since those steady it soonest. */
    for (int turn = 0; turn < ROUNDS * count; turn++) {
        int index = turn % count;
        resist(feeling, &footings[index % 2 ? count - 1 - index / 2 : index / 2]);
    }
    set_support(feeling, footings, count);
    calm_rocking(feeling);
}
