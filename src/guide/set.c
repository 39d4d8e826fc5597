#include "guide/set.h"

#include "base/mix.h"
#include "world/create.h"

#include <math.h>

enum {
    MIDDLE = SET_WIDTH / 2,
    BED_HEIGHT = 14,
    BED_HALF_WIDTH = 14,
    PAUSE_STEPS = 80, /* before anything happens, so that the eye can take in the set */
    STREAM_GAP = 8,   /* cells between two supplies */
    POUR_SPEED = 60,  /* cells/s, so that the spout has cleared by the next frame */
    PULSE_STEPS = 240,
};

talus_world *set_world(Pack *pack, talus_error *error) {
    const talus_options options = {.struct_size = sizeof options, .threads = 1};
    return tl_world_new((const int32_t[]){SET_WIDTH, SET_HEIGHT, 1}, 1, pack, &options, error);
}

Set set_begin(const Atlas *atlas, int32_t speed) {
    return (Set){.atlas = atlas, .speed = speed, .top = {MIDDLE, 0}};
}

static const Material *material_of(const Set *set, talus_material material) {
    return &set->atlas->pack->materials[material];
}

/* A full set gives its last cue again: a clip that then shows nothing is dropped anyway. */
static talus_command *add_box(Set *set, talus_material material, Site from, Site to) {
    set->cue_count += set->cue_count < SET_MOST_CUES;
    talus_command *cue = &set->cues[set->cue_count - 1];
    *cue = (talus_command){.struct_size = sizeof *cue,
                           .from = {from.x, from.y},
                           .to = {to.x, to.y},
                           .material = material,
                           .pattern = (uint32_t)set->cue_count};
    return cue;
}

static talus_command *add_ball(Set *set, talus_material material, Site centre, float radius) {
    talus_command *cue = add_box(set, material, centre, centre);
    cue->shape = TALUS_BALL;
    cue->radius = radius;
    return cue;
}

/* Repeats a cue for the first half of the clip. It spares matter, unless the bed is a gas, which
 * would block it, and would drift off during a pause. */
static talus_command *keep_up(const Set *set, talus_command *cue, uint64_t every) {
    if (set->bed == TALUS_EMPTY || set->bed == cue->material ||
        material_of(set, set->bed)->movement != TALUS_GAS) {
        cue->flags |= TALUS_DRAW_ONLY_EMPTY;
        cue->at = PAUSE_STEPS;
    }
    cue->every = every;
    cue->until = (uint64_t)set->speed * SET_SECONDS * TALUS_STEPS_PER_SECOND / 2;
    return cue;
}

static talus_command *lay_solid(Set *set, talus_material material, BedShape shape) {
    static const Site sizes[] = {[BED_FULL] = {BED_HALF_WIDTH, BED_HEIGHT},
                                 [BED_SMALL] = {3, 6},
                                 [BED_POST] = {2, 2 * BED_HEIGHT},
                                 [BED_WIRE] = {MIDDLE - 6, 2}};
    int32_t floor = shape == BED_WIRE ? SET_HEIGHT / 2 : 0;
    set->half_width = sizes[shape].x;
    set->top.y = floor + sizes[shape].y - 1;
    return add_box(set, material, (Site){MIDDLE - set->half_width, floor},
                   (Site){MIDDLE + set->half_width - 1, set->top.y});
}

talus_command *set_lay_bed(Set *set, talus_material material, BedShape shape) {
    const Material *own = material_of(set, material);
    set->bed = material;
    if (own->movement == TALUS_STATIC) {
        return lay_solid(set, material, shape);
    }
    set->half_width = BED_HALF_WIDTH;
    set->top.y = BED_HEIGHT - 1;
    if (own->movement == TALUS_POWDER) {
        return add_ball(set, material, (Site){MIDDLE, -BED_HEIGHT}, 2 * BED_HEIGHT);
    }
    if (own->movement == TALUS_LIQUID) {
        return add_box(set, material, (Site){0, 0}, (Site){SET_WIDTH - 1, set->top.y});
    }
    set->top.y = SET_HEIGHT / 2;
    talus_command *cloud = add_ball(set, material, set->top, BED_HEIGHT);
    if (own->lifetime > 0 || own->movement == TALUS_RAY) {
        cloud->share = 0.3f;
        keep_up(set, cloud, TALUS_STEPS_PER_SECOND / 10)->at = 0;
    }
    return cloud;
}

static talus_command *pour(Set *set, talus_material material, int32_t x) {
    talus_command *cue =
        add_box(set, material, (Site){x - 2, SET_HEIGHT - 1}, (Site){x + 1, SET_HEIGHT - 1});
    cue->share = material_of(set, material)->movement == TALUS_LIQUID ? 1 : 0.8f;
    cue->velocity[1] = -POUR_SPEED;
    return keep_up(set, cue, (uint64_t)set->speed * TALUS_STEPS_PER_FRAME);
}

static talus_command *aim_at_bed(Set *set, talus_material material) {
    const Site muzzle = {2, SET_HEIGHT - 8};
    talus_command *cue = add_ball(set, material, muzzle, 1.5f);
    double across = set->top.x - muzzle.x;
    double up = set->top.y - muzzle.y;
    double scale = material_of(set, material)->speed / sqrt(across * across + up * up);
    cue->velocity[0] = (float)(across * scale);
    cue->velocity[1] = (float)(up * scale);
    cue->share = 0.5f;
    keep_up(set, cue, 2)->until *= 2;
    return cue;
}

/* It is drawn on the bed if that can carry it, and else on a wire that leads there. */
static talus_command *pulse(Set *set, talus_material material) {
    SelectorId carriers = material_of(set, material)->remembers;
    bool on_solid = material_of(set, set->bed)->movement == TALUS_STATIC;
    Site end = {on_solid ? MIDDLE - set->half_width : MIDDLE, set->top.y};
    if (set->wire != TALUS_EMPTY || set->bed == TALUS_EMPTY ||
        !tl_selects(set->atlas->pack, carriers, set->bed, TALUS_EMPTY)) {
        talus_material wire =
            set->wire != TALUS_EMPTY ? set->wire : set_cast(set->atlas, carriers, material);
        end = (Site){MIDDLE, SET_HEIGHT - 4};
        if (wire != TALUS_NO_MATERIAL) {
            add_box(set, wire, (Site){MIDDLE, set->top.y + 1}, end);
        }
    }
    talus_command *cue = keep_up(set, add_box(set, material, end, end), PULSE_STEPS);
    cue->flags = 0;
    cue->until *= 2;
    return cue;
}

talus_command *set_supply(Set *set, talus_material material) {
    static const int32_t offsets[] = {0, 1, -1};
    const Material *own = material_of(set, material);
    int32_t gap = tl_min(set->half_width, STREAM_GAP);
    Site spot = {set->top.x + gap * offsets[set->supplies++ % 3], set->top.y + 1};
    if (own->movement == TALUS_POWDER || own->movement == TALUS_LIQUID) {
        return pour(set, material, spot.x);
    }
    if (own->movement == TALUS_RAY) {
        return aim_at_bed(set, material);
    }
    if (own->movement == TALUS_GAS) {
        talus_command *cue = add_ball(set, material, spot, 4);
        cue->share = 0.5f;
        return keep_up(set, cue, 2 * TALUS_STEPS_PER_FRAME);
    }
    if (own->remembers != NO_SELECTOR) {
        return pulse(set, material);
    }
    talus_command *cue = add_ball(set, material, spot, 3);
    cue->at = PAUSE_STEPS;
    return cue;
}

talus_command *set_release(Set *set, talus_material material) {
    const Material *own = material_of(set, material);
    if (own->movement == TALUS_STATIC && own->remembers == NO_SELECTOR) {
        return set_lay_bed(set, material, BED_FULL);
    }
    if (own->movement == TALUS_STATIC) {
        talus_material wire = set_cast(set->atlas, own->remembers, material);
        set_lay_bed(set, wire == TALUS_NO_MATERIAL ? material : wire, BED_WIRE);
    }
    set->top.y = own->movement == TALUS_GAS ? SET_HEIGHT / 5 : set->top.y;
    talus_command *cue = set_supply(set, material);
    cue->at = 0;
    return cue;
}

/* The plainer the better, so that the clip is about the material that it is for. */
static int plainness(const Material *material) {
    int busy = (int)material->reactions.count + 4 * (material->lifetime > 0) +
               4 * material->explodes.given + 2 * (material->temperature != 20);
    return -(busy + 100 * material->hidden);
}

talus_material set_cast(const Atlas *atlas, SelectorId selector, talus_material but) {
    const Material *materials = atlas->pack->materials;
    talus_material best = TALUS_NO_MATERIAL;
    Aim best_aim = AIM_NONE;
    for (talus_material material = 0; material < atlas->pack->material_count; material++) {
        Aim aim = material == but ? AIM_NONE : atlas_aim(atlas, selector, material);
        if (aim > best_aim || (aim == best_aim && aim != AIM_NONE && best != TALUS_EMPTY &&
                               plainness(&materials[material]) > plainness(&materials[best]))) {
            best = material;
            best_aim = aim;
        }
    }
    return best;
}
