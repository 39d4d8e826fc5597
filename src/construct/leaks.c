/* Liquid that can leak. A body of liquid levels, so it reaches all that is joined to it and no
 * higher than its top. It leaks if that includes the outside, or room to lose half of itself in.
 *
 * The outside is flooded first, a layer at a time from the bottom, which tells for every cell how
 * high liquid must stand to get out from there. So the work is linear however many bodies there
 * are. */
#include "construct/lint.h"

#include <stdlib.h>

enum { SEALED = INT16_MAX };

typedef struct Plumbing {
    int16_t *spill;                           /* that height, for each cell of the box */
    uint8_t entries[TALUS_MAX_MATERIALS + 1]; /* bit `face`: liquid going that way can enter it */
    int32_t level;                            /* of the flood in hand */
} Plumbing;

static unsigned faces_through(Side side) {
    const unsigned all = (1U << FACES) - 1, down = 1U << FACE_DOWN, up = 1U << FACE_UP;
    const unsigned by_side[] = {[SIDE_ANY] = all, [SIDE_ABOVE] = down, [SIDE_BELOW] = up};
    return side < TL_COUNT(by_side) ? by_side[side] : all & ~(down | up);
}

/* Liquid sinks into lighter powder, and crosses what has a rule to pass it. */
static void admit(Plumbing *plumbing, const Pack *pack, talus_material liquid) {
    for (talus_material index = 0; index < pack->material_count; index++) {
        const Material *material = &pack->materials[index];
        unsigned faces = material->movement > TALUS_POWDER ? faces_through(SIDE_ANY) : 0;
        if (material->movement == TALUS_POWDER &&
            material->density < pack->materials[liquid].density) {
            faces |= faces_through(SIDE_ABOVE);
        }
        for (size_t i = 0; i < material->reactions.count; i++) {
            const Reaction *rule = &material->reactions.items[i];
            if (rule->behaviour == DO_PASS && tl_selects(pack, rule->with, liquid, TALUS_EMPTY)) {
                faces |= faces_through(rule->side);
            }
        }
        plumbing->entries[index] |= (uint8_t)faces;
    }
}

static bool is_checked_liquid(const Inspection *inspection, Point point) {
    return material_at(inspection, point)->movement == TALUS_LIQUID &&
           !piece_at(inspection->construction, point).is_intended;
}

/* False if there is no liquid to check. */
static bool admit_all(const Inspection *inspection, Plumbing *plumbing) {
    bool is_admitted[TALUS_MAX_MATERIALS + 1] = {false}, has_liquid = false;
    FOR_EACH_POINT(point, inspection->construction->box) {
        const talus_material material = piece_at(inspection->construction, point).material;
        if (!is_admitted[material] && is_checked_liquid(inspection, point)) {
            admit(plumbing, inspection->construction->pack, material);
            is_admitted[material] = has_liquid = true;
        }
    }
    return has_liquid;
}

static bool enters(const Inspection *inspection, const Plumbing *plumbing, Point point, int face) {
    return !is_ground(inspection, point) &&
           plumbing->entries[piece_at(inspection->construction, point).material] >> face & 1;
}

/* It leaves a filter only as it may enter it. */
static bool can_flow(const Inspection *inspection, const Plumbing *plumbing, Point from, int face) {
    const bool is_solid = material_at(inspection, from)->movement == TALUS_STATIC;
    return !is_ground(inspection, from) &&
           (!is_solid || enters(inspection, plumbing, from, face)) &&
           enters(inspection, plumbing, across_face(from, face), face);
}

static bool flows_in(const Inspection *inspection, Point to, int face, const void *context) {
    const Plumbing *plumbing = context;
    const Point from = across_face(to, face);
    return from.at[Y] <= plumbing->level && can_flow(inspection, plumbing, from, face ^ 1);
}

static bool flows_out(const Inspection *inspection, Point from, int face, const void *context) {
    const Plumbing *plumbing = context;
    return across_face(from, face).at[Y] <= plumbing->level &&
           can_flow(inspection, plumbing, from, face);
}

static Box layer_of(Box box, int32_t y) {
    box.low.at[Y] = box.high.at[Y] = y;
    return box;
}

static void find_spills(Inspection *inspection, Plumbing *plumbing) {
    const Box box = inspection->box;
    for (size_t i = 0; i < tl_box_volume(box); i++) {
        plumbing->spill[i] = SEALED;
    }
    inspection_forget(inspection);
    for (plumbing->level = box.low.at[Y]; plumbing->level <= box.high.at[Y]; plumbing->level++) {
        const Box layer = layer_of(box, plumbing->level);
        FOR_EACH_POINT(point, layer) {
            const bool drains = tl_box_holds(inspection->construction->box, point)
                                    ? is_seen(inspection, across_face(point, FACE_DOWN)) &&
                                          can_flow(inspection, plumbing, point, FACE_DOWN)
                                    : !is_ground(inspection, point);
            const size_t count = drains && !is_seen(inspection, point)
                                     ? inspection_flood(inspection, point, flows_in, plumbing)
                                     : 0;
            for (size_t i = 0; i < count; i++) {
                plumbing->spill[box_index(box, inspection->queue[i])] = (int16_t)plumbing->level;
            }
        }
    }
}

static bool is_liquid_across(const Inspection *inspection, Point from, int face,
                             const void *context) {
    (void)context;
    return material_at(inspection, across_face(from, face))->movement == TALUS_LIQUID;
}

/* Of the body in the queue. Its gap is the way out that needs the least height. */
static bool report_escape(Inspection *inspection, const Plumbing *plumbing, size_t count) {
    uint64_t lost = 0;
    Point first = inspection->queue[0], gap = first;
    int32_t lowest = SEALED;
    for (size_t i = 0; i < count; i++) {
        const Point point = inspection->queue[i];
        if (is_checked_liquid(inspection, point) &&
            plumbing->spill[box_index(inspection->box, point)] <= point.at[Y]) {
            first = lost++ == 0 ? point : first;
        }
        for (int face = 0; face < inspection->faces; face++) {
            const Point next = across_face(point, face);
            const int32_t spill = plumbing->spill[box_index(inspection->box, next)];
            if (spill < lowest && !is_liquid_across(inspection, point, face, NULL) &&
                can_flow(inspection, plumbing, point, face)) {
                lowest = spill;
                gap = next;
            }
        }
    }
    if (lost > 0) {
        add_flaw(inspection, "leak", material_at(inspection, first), gap, lost,
                 "can leak out by way of %s; close that gap, keep the liquid below y = %d",
                 place_phrase(gap).text, lowest);
    }
    return lost > 0;
}

/* Of all that a body reaches, which is in the queue. */
static void report_draining(Inspection *inspection, const Plumbing *plumbing, size_t count) {
    uint64_t liquid = 0, room = 0;
    Point gap = inspection->queue[0];
    for (size_t i = 0; i < count; i++) {
        const Point point = inspection->queue[i];
        liquid += is_checked_liquid(inspection, point);
        if (point.at[Y] < plumbing->level && is_open(inspection, point)) {
            gap = room++ == 0 ? point : gap;
        }
    }
    if (2 * room >= liquid) {
        add_flaw(inspection, "leak", material_at(inspection, inspection->queue[0]), gap, liquid,
                 "can run down into the space at %s; close that off, fill it",
                 place_phrase(gap).text);
    }
}

/* Returns whether anything gets out. */
static bool find_escapes(Inspection *inspection, const Plumbing *plumbing) {
    bool escapes = false;
    inspection_forget(inspection);
    FOR_EACH_POINT(point, inspection->construction->box) {
        if (is_checked_liquid(inspection, point) && !is_seen(inspection, point)) {
            const size_t count = inspection_flood(inspection, point, is_liquid_across, NULL);
            escapes |= report_escape(inspection, plumbing, count);
        }
    }
    return escapes;
}

/* From the top down, so that each flood takes in the lower ones that it meets. */
static void find_draining(Inspection *inspection, Plumbing *plumbing) {
    const Box box = inspection->construction->box;
    inspection_forget(inspection);
    for (plumbing->level = box.high.at[Y]; plumbing->level >= box.low.at[Y]; plumbing->level--) {
        const Box layer = layer_of(box, plumbing->level);
        FOR_EACH_POINT(point, layer) {
            if (is_checked_liquid(inspection, point) && !is_seen(inspection, point)) {
                report_draining(inspection, plumbing,
                                inspection_flood(inspection, point, flows_out, plumbing));
            }
        }
    }
}

void find_leaks(Inspection *inspection) {
    Plumbing plumbing = {0};
    if (!admit_all(inspection, &plumbing)) {
        return;
    }
    plumbing.spill = allocate_for(inspection->box, sizeof *plumbing.spill);
    if (!plumbing.spill) {
        inspection->is_out_of_memory = true;
        return;
    }
    find_spills(inspection, &plumbing);
    if (!find_escapes(inspection, &plumbing)) {
        find_draining(inspection, &plumbing);
    }
    free(plumbing.spill);
}
