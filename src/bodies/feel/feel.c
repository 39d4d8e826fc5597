/* Loose matter is no collider. It acts on a body through the body's faces: by its pressure, its
 * weight and its drag. */
#include "bodies/feel/feeling.h"

static const double FASTEST_FALL = 400; /* cells/s */
static const double SPIN_KEPT = 0.998;  /* in a frame */

/* Of a word of pressure on one face, so that a thin body is thrown as its loose matter would be. */
static const double PRESSURE_FORCE = 27500;

/* A face is dragged by density * speed * (THIN_DRAG + SWIFT_DRAG * speed), and along itself by a
 * share of that. Viscosity multiplies the first. */
static const double THIN_DRAG = 25, SWIFT_DRAG = 0.6, SKIN_SHARE = 0.08;

/* A hand closes its gap so many times a second, and pulls with so many times the body's weight. */
static const double HAND_RATE = 12, HAND_STRENGTH = 16, HAND_SPIN_KEPT = 0.9;

Box tl_felt_box(const Body *body) {
    return tl_box_grown(body->heft.bounds, SIDE_REACH + 2);
}

Vec tl_cell_velocity(Neighbour neighbour) {
    Vec velocity = {{0}};
    if (neighbour.at.words &&
        *tl_word(neighbour.at, PLANE_RISE) | *tl_word(neighbour.at, PLANE_DRIFT)) {
        Cell cell = tl_cell_load(neighbour.at);
        for (int axis = 0; axis < AXES && tl_top_speed(&cell) >= SPEED_CALM / 2; axis++) {
            velocity.at[axis] = cell.velocity[axis] * (double)FULL_SPEED / SPEED_ONE;
        }
    }
    return velocity;
}

bool tl_is_bed(Neighbour neighbour) {
    return neighbour.sort == TALUS_SORT_POWDER &&
           tl_vec_length(tl_cell_velocity(neighbour)) < (double)SPEED_CALM * FULL_SPEED / SPEED_ONE;
}

static Vec gravity_at(const talus_world *world, Vec place) {
    int32_t mode = world->modes[TALUS_MODE_GRAVITY];
    if (mode != TALUS_GRAVITY_RADIAL) {
        return (Vec){{0, mode == TALUS_GRAVITY_DOWN ? -BODY_GRAVITY : 0, 0}};
    }
    Vec inward = tl_vec_add(tl_vec_scale(tl_vec_of(tl_point_of(world->grid.size)), 0.5), place, -1);
    return tl_vec_limit(tl_vec_scale(inward, BODY_GRAVITY / 8), BODY_GRAVITY);
}

/* What a first look at every face finds. */
typedef struct Touch {
    int32_t open, heavy, bed; /* faces */
    double pressure;          /* summed over the open ones, as are the rest */
    Vec push, normals;
    double twist, levers;
} Touch;

/* A body's collider may stand a cell or two off its cells, so what holds it up may too. */
static void note_supports(Feeling *feeling, Face face) {
    Point across = {{face.step.at[Y], face.step.at[X], 0}};
    for (int i = 0; i < (feeling->grid->dimensions == 2 ? 6 : 0); i++) {
        Point cell = tl_point_add(tl_point_add(face.cell, face.step, i / 3), across, i % 3 - 1);
        bool is_solid =
            tl_inside(feeling->grid, cell) &&
            tl_is_solid(feeling->grid->tables, tl_matter_at(feeling->grid, cell) & MATTER_MATERIAL);
        feeling->hash = feeling->hash * 31 + is_solid;
    }
}

static Touch touch_all(Feeling *feeling) {
    Touch touch = {0};
    bool is_still = feeling->body->bearing.still_frames > 0;
    FOR_EACH_OPEN_FACE(member, side, feeling->body) {
        Face face = tl_face_of(feeling, member, side);
        Neighbour neighbour = tl_neighbour(feeling, face.cell);
        int pressure =
            neighbour.at.words ? *tl_word(neighbour.at, PLANE_PRESSURE) & ~PRESSURE_HELD : 0;
        uint32_t sort = neighbour.sort == TALUS_SORT_GAS ? 0 : neighbour.sort;
        feeling->hash = feeling->hash * 31 + sort + 32 * (uint32_t)pressure;
        if (is_still) {
            note_supports(feeling, face);
        }
        if (tl_is_solid_sort(sort)) {
            continue;
        }
        if (sort) {
            touch.heavy++;
            touch.bed += tl_is_bed(neighbour);
            feeling->hash += is_still && tl_vec_length(tl_cell_velocity(neighbour)) > 0;
        }
        double lever = tl_vec_cross(face.arm, face.normal);
        touch.open++;
        touch.pressure += pressure;
        touch.push = tl_vec_add(touch.push, face.normal, -pressure);
        touch.twist -= lever * pressure;
        touch.normals = tl_vec_add(touch.normals, face.normal, 1);
        touch.levers += lever;
    }
    return touch;
}

/* The mean is taken off, or the faces that are against a solid would suck the body to it. */
static void feel_pressure(const Feeling *feeling, const Touch *touch) {
    if (touch->open > 0 && tl_air_moves(feeling->world)) {
        double mean = touch->pressure / touch->open;
        double impulse = PRESSURE_FORCE * FRAME_SECONDS;
        tl_push(feeling, (Vec){{0}}, tl_vec_add(touch->push, touch->normals, mean), impulse);
        feeling->plan->spin +=
            (touch->twist + touch->levers * mean) * impulse * feeling->nimbleness;
    }
}

/* Implicitly, so that however strong it is, it never reverses the slip. */
static void drag_along(const Feeling *feeling, Vec arm, Vec way, double slip, double strength) {
    strength *= FRAME_SECONDS;
    tl_push(feeling, arm, way, slip * strength / (1 + strength * tl_yield(feeling, arm, way)));
}

static void feel_drag(const Feeling *feeling) {
    FOR_EACH_OPEN_FACE(member, side, feeling->body) {
        Face face = tl_face_of(feeling, member, side);
        Neighbour neighbour = tl_neighbour(feeling, face.cell);
        double density = tl_density_of(feeling, neighbour);
        if (density == 0 || tl_is_bed(neighbour)) {
            continue;
        }
        int grip = neighbour.sort == TALUS_SORT_LIQUID
                       ? tl_grip(feeling->grid->tables->kinds[neighbour.row].traits)
                       : 0;
        double thin = THIN_DRAG * (1 + grip * grip);
        Vec slip = tl_vec_add(tl_cell_velocity(neighbour), tl_arm_velocity(feeling, face.arm), -1);
        double across = tl_vec_dot(slip, face.normal);
        Vec along = tl_vec_add(slip, face.normal, -across);
        double speed = tl_vec_length(along);
        drag_along(feeling, face.arm, face.normal, across,
                   density * (thin + SWIFT_DRAG * fabs(across)));
        if (speed > 0) {
            drag_along(feeling, face.arm, tl_vec_scale(along, 1 / speed), speed,
                       SKIN_SHARE * density * (thin + SWIFT_DRAG * speed));
        }
    }
}

static void feel_hand(const Feeling *feeling, const Joint *hand) {
    const Bodies *bodies = tl_bodies_of(feeling->world);
    Vec grip = tl_joint_place(bodies, &hand->ends[0]);
    Vec arm = tl_vec_add(grip, feeling->plan->centre, -1);
    Vec gap = tl_vec_add(tl_joint_place(bodies, &hand->ends[1]), grip, -1);
    Vec wanted = tl_vec_limit(tl_vec_scale(gap, HAND_RATE), FASTEST_FALL);
    double most = HAND_STRENGTH * BODY_GRAVITY * FRAME_SECONDS * feeling->body->heft.mass;
    Vec given = {{0}};
    feeling->plan->spin *= HAND_SPIN_KEPT;
    for (int round = 0; round < 4 * AXES; round++) {
        int axis = round % AXES;
        Vec way = tl_vec_of(tl_face_step(2 * axis + 1));
        double lack = wanted.at[axis] - tl_arm_velocity(feeling, arm).at[axis];
        double total = fmax(-most, fmin(given.at[axis] + lack / tl_yield(feeling, arm, way), most));
        tl_push(feeling, arm, way, total - given.at[axis]);
        given.at[axis] = total;
    }
}

void tl_body_feel(const talus_world *world, Body *body) {
    Plan *plan = &body->plan;
    tl_plan_motion(body);
    plan->has_felt = true;
    body->felt = world->grid.revision;
    if (body->bearing.is_driven) {
        return;
    }
    Feeling feeling = {.world = world,
                       .grid = &world->grid,
                       .body = body,
                       .plan = plan,
                       .turn = tl_turn(plan->angle),

                       .down = tl_downward(world, body->bearing.stamp.origin, 1),
                       .gravity = gravity_at(world, plan->centre),
                       .lightness = 1 / body->heft.mass,
                       .nimbleness = world->grid.dimensions == 2 ? 1 / body->heft.inertia : 0,
                       .hash = tl_mix((uint32_t)(uint64_t)body->heft.mass,
                                      (uint32_t)(world->modes[TALUS_MODE_GRAVITY] * 8 +
                                                 world->modes[TALUS_MODE_AIR]))};
    int quarters = tl_shears_of(body->bearing.stamp).quarters;
    for (int face = 0; face < 2 * AXES; face++) {
        feeling.steps[face] = tl_quarter_turned(tl_face_step(face), quarters);
        feeling.normals[face] = tl_vec_turn(tl_vec_of(tl_face_step(face)), feeling.turn);
    }
    double slowing = tl_vec_length(plan->velocity) * BODY_GRAVITY / (FASTEST_FALL * FASTEST_FALL);
    plan->velocity = tl_vec_add(tl_vec_scale(plan->velocity, 1 / (1 + slowing * FRAME_SECONDS)),
                                feeling.gravity, FRAME_SECONDS);
    plan->spin *= SPIN_KEPT;
    Touch touch = touch_all(&feeling);
    feel_pressure(&feeling, &touch);
    if (touch.heavy > 0) {
        tl_feel_buoyancy(&feeling);
        feel_drag(&feeling);
    }
    if (plan->hand) {
        feel_hand(&feeling, plan->hand);
    }
    if (touch.bed > 0) {
        tl_feel_bed(&feeling, touch.bed);
    }
    plan->velocity = tl_vec_limit(plan->velocity, TALUS_MAX_BODY_SPEED);
    plan->spin = fmax(-TALUS_MAX_SPIN, fmin(plan->spin, TALUS_MAX_SPIN));
    plan->surroundings = tl_mix(feeling.hash, 0) << KNOCK_KINDS;
}
