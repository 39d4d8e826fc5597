/* Each layer of a body is in whatever liquid lies beside that layer. Its cells are lifted by the
 * weight of that, and what stands on it presses by the difference: so water in a bucket weighs, the
 * air in a boat lifts, and the sea above a wreck does neither. */
#include "bodies/feel/feeling.h"

enum {
    MOST_LAYERS = TALUS_MAX_BODY_SIDE * 3 / 2,
    SIDES = 4,
    UNKNOWN = -1,
};

typedef struct Layer {
    int32_t outermost[SIDES]; /* members, or UNKNOWN */
    int32_t density;
} Layer;

typedef struct Sea {
    Layer layers[MOST_LAYERS];
    int32_t count, first; /* and the coordinate of the first */
} Sea;

static int face_of_side(const Feeling *feeling, int side) {
    int axis = feeling->grid->dimensions == 2 ? !feeling->down.axis
                                              : (feeling->down.axis + 1 + side / 2) % AXES;
    return 2 * axis + side % 2;
}

static void find_outermost(const Feeling *feeling, Sea *sea, int side) {
    const Body *body = feeling->body;
    int face = face_of_side(feeling, side);
    for (int32_t layer = 0; layer < sea->count; layer++) {
        sea->layers[layer].outermost[side] = UNKNOWN;
    }
    for (int32_t i = 0; i < body->count; i++) {
        Point place = body->members[i].place;
        int32_t layer = place.at[feeling->down.axis] - sea->first;
        int32_t *known = layer >= 0 && layer < sea->count && body->members[i].open
                             ? &sea->layers[layer].outermost[side]
                             : NULL;
        if (known &&
            (*known == UNKNOWN ||
             (place.at[face / 2] - body->members[*known].place.at[face / 2]) * (face % 2 ? 1 : -1) >
                 0)) {
            *known = i;
        }
    }
}

/* It looks past other bodies, and a little further than a film that runs down the side. */
static int32_t density_beside(const Feeling *feeling, Point cell, Point step) {
    int32_t density = UNKNOWN;
    for (int reach = 0, found = 0; reach < SIDE_REACH && found < 3 && density != 0; reach++) {
        cell = tl_point_add(cell, step, 1);
        Neighbour neighbour = tl_neighbour(feeling, cell);
        if (neighbour.sort == TALUS_SORT_TERRAIN || neighbour.sort == TALUS_SORT_POWDER) {
            break;
        }
        if (neighbour.sort != TALUS_SORT_BODY) {
            density = tl_density_of(feeling, neighbour);
            found++;
        }
    }
    return density;
}

/* A layer that is walled in is in the same liquid as the one above. False if all are dry. */
static bool sound_sea(Feeling *feeling, Sea *sea) {
    int sides = 2 * (feeling->grid->dimensions - 1);
    for (int side = 0; side < sides; side++) {
        find_outermost(feeling, sea, side);
    }
    int32_t above = 0;
    bool is_wet = false;
    for (int32_t i = 0; i < sea->count; i++) {
        Layer *layer = &sea->layers[feeling->down.direction < 0 ? sea->count - 1 - i : i];
        int32_t sum = 0;
        int32_t known = 0;
        for (int side = 0; side < sides && layer->outermost[side] != UNKNOWN; side++) {
            int32_t density =
                density_beside(feeling, feeling->body->members[layer->outermost[side]].place,
                               tl_face_step(face_of_side(feeling, side)));
            sum += tl_max(density, 0);
            known += density != UNKNOWN;
        }
        above = layer->density = known ? sum / known : above;
        is_wet |= above > 0;
        feeling->hash = feeling->hash * 31 + (uint32_t)above;
    }
    return is_wet;
}

static int32_t density_of_layer(const Sea *sea, int32_t layer) {
    return sea->layers[tl_clamp(layer, 0, sea->count - 1)].density;
}

static void weigh_down(const Feeling *feeling, Vec arm, double mass) {
    tl_push(feeling, arm, feeling->gravity, mass * FRAME_SECONDS);
}

/* By where each member truly is, between two layers, so that a floating body has a level to rest
 * at. */
static void lift(const Feeling *feeling, const Sea *sea) {
    const Body *body = feeling->body;
    int axis = feeling->down.axis;
    double base = feeling->plan->centre.at[axis] - 0.5 - sea->first + MOST_LAYERS;
    double mass = 0;
    Vec moment = {{0}};
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        Vec arm = tl_arm_of(feeling, member);
        double height = base + arm.at[axis];
        int32_t layer = (int32_t)height;
        double lower = density_of_layer(sea, layer - MOST_LAYERS);
        double density =
            lower + (height - layer) * (density_of_layer(sea, layer + 1 - MOST_LAYERS) - lower);
        mass += density;
        moment = tl_vec_add(moment, arm, density);
    }
    if (mass > 0) {
        weigh_down(feeling, tl_vec_scale(moment, 1 / mass), -mass);
    }
}

/* Above the body only powder counts. */
static int64_t load_on(const Feeling *feeling, const Sea *sea, Face face) {
    int64_t load = 0;
    for (int beyond = 0; beyond < LOAD_REACH; face.cell = tl_point_add(face.cell, face.step, 1)) {
        int32_t layer = face.cell.at[feeling->down.axis] - sea->first;
        bool is_within = layer >= 0 && layer < sea->count;
        Neighbour neighbour = tl_neighbour(feeling, face.cell);
        int32_t density = tl_density_of(feeling, neighbour);
        int32_t ambient = density_of_layer(sea, layer);
        if (tl_is_solid_sort(neighbour.sort) || (density == 0 && ambient == 0) ||
            (!is_within && neighbour.sort != TALUS_SORT_POWDER)) {
            break;
        }
        load += density - ambient;
        beyond += !is_within;
    }
    return load;
}

void tl_feel_buoyancy(Feeling *feeling) {
    const Body *body = feeling->body;
    int axis = feeling->down.axis;
    Sea sea;
    sea.first = body->heft.bounds.low.at[axis];
    sea.count = tl_clamp(tl_box_side(body->heft.bounds, axis), 1, MOST_LAYERS);
    if (sound_sea(feeling, &sea)) {
        lift(feeling, &sea);
    }
    FOR_EACH_OPEN_FACE(member, side, body) {
        if (feeling->steps[side].at[axis] == -feeling->down.direction) {
            Face face = tl_face_of(feeling, member, side);
            int64_t load = load_on(feeling, &sea, face);
            feeling->hash = feeling->hash * 31 + (uint32_t)load;
            weigh_down(feeling, face.arm, (double)load * fabs(face.normal.at[axis]));
        }
    }
}
