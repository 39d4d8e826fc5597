/* The scene that gives one rule what it needs: its partner, its company and its temperature. */
#include "guide/scenes.h"

#include <math.h>

enum { FASTEST = 8 }; /* times real time */

/* The longest that one face should take to react in a clip. Growth needs many, one after another.
 */
static const double WAITING_FRAMES = 90;
static const double GROWING_FRAMES = 15;

/* Whether `one` is the bed, and `other` is brought to it. */
static bool lies_under(const Material *one, const Material *other) {
    if (is_pulse(one) != is_pulse(other)) {
        return is_pulse(other);
    }
    if (one->movement == other->movement) {
        return one->movement == TALUS_STATIC || one->density < other->density;
    }
    bool mix = (one->movement == TALUS_POWDER && other->movement == TALUS_LIQUID) ||
               (one->movement == TALUS_LIQUID && other->movement == TALUS_POWDER);
    return mix ? one->movement == TALUS_LIQUID : one->movement < other->movement;
}

/* This and the next return the owner's cue. */
static talus_command *lay_alone(Set *set, talus_material owner, const Reaction *rule) {
    const Material *own = &set->atlas->pack->materials[owner];
    if (is_pulse(own) || (rule->when.count == 0 && own->movement != TALUS_STATIC)) {
        return set_release(set, owner);
    }
    for (size_t i = 0; i < rule->when.count; i++) {
        if (rule->when.items[i].measure == MEASURE_BEHIND) { /* it needs two opposite faces free */
            talus_command *cue = set_lay_bed(set, owner, BED_WIRE);
            cue->from[1] = cue->to[1];
            return cue;
        }
    }
    if (rule->side == SIDE_BELOW) {
        return set_lay_bed(set, owner, BED_WIRE);
    }
    bool small = tl_outcome_changes(rule->other) || rule->push != 0;
    return set_lay_bed(set, owner, small ? BED_SMALL : BED_FULL);
}

static talus_command *bring_together(Set *set, talus_material owner, talus_material partner,
                                     const Reaction *rule) {
    const Material *own = &set->atlas->pack->materials[owner];
    const Material *other = &set->atlas->pack->materials[partner];
    if (partner == TALUS_EMPTY || partner == owner) {
        return lay_alone(set, owner, rule);
    }
    bool solid = own->movement == TALUS_STATIC;
    bool spreads = solid && !tl_outcome_changes(rule->become) && outcome_makes(rule->other, owner);
    if (spreads || !lies_under(own, other)) {
        set_lay_bed(set, partner, is_pulse(own) ? BED_WIRE : BED_FULL);
        return set_supply(set, owner);
    }
    bool sideways = solid && rule->side >= SIDE_BESIDE;
    BedShape shape = rule->behaviour == DO_PASS || is_pulse(other) ? BED_WIRE : BED_FULL;
    talus_command *cue = set_lay_bed(set, owner, sideways ? BED_POST : shape);
    if (sideways) {
        set->top.x += (rule->side == SIDE_LEFT ? -2 : 2) * set->half_width;
    }
    set_supply(set, partner);
    return cue;
}

/* Meets those of a rule's conditions that ask for a temperature or for company. */
static void meet_conditions(Set *set, talus_command *own, talus_material partner,
                            Conditions conditions) {
    double least = -INFINITY;
    double most = INFINITY;
    for (size_t i = 0; i < conditions.count; i++) {
        const Condition *condition = &conditions.items[i];
        bool wants_more = condition->comparison >= EQUAL;
        if (condition->measure == MEASURE_TEMPERATURE) {
            least = wants_more ? fmax(least, condition->value) : least;
            most = condition->comparison <= EQUAL ? fmin(most, condition->value) : most;
        } else if (condition->measure < MEASURE_THERE && wants_more && condition->value > 0) {
            talus_material company = set_cast(set->atlas, condition->of, TALUS_NO_MATERIAL);
            if (company > TALUS_EMPTY &&
                atlas_aim(set->atlas, condition->of, partner) == AIM_NONE &&
                atlas_aim(set->atlas, condition->of, own->material) == AIM_NONE) {
                set_supply(set, company);
            }
        }
    }
    double usual = set->atlas->pack->materials[own->material].temperature;
    if (usual <= least || usual >= most) {
        double margin = fmin(MARGIN_DEGREES, (most - least) / 2);
        own->flags |= TALUS_DRAW_TEMPERATURE;
        own->temperature = (float)bearable(usual <= least ? least + margin : most - margin);
    }
}

/* A bed that began at the rule's temperature would be gone in the first frame. */
static void heat_gradually(Set *set, talus_command *bed) {
    bed->flags &= ~(uint32_t)TALUS_DRAW_TEMPERATURE;
    set->torch = (Torch){bed->material,
                         bed->temperature,
                         bed->temperature < set->atlas->pack->materials[bed->material].temperature,
                         set->top,
                         .first_radius = 2,
                         .last_radius = SET_WIDTH / 4,
                         .at = LIGHT_STEPS,
                         .until = (uint64_t)set->speed * 3 * TALUS_STEPS_PER_SECOND};
}

static talus_material choose_partner(const Atlas *atlas, talus_material owner,
                                     const Reaction *rule) {
    if (rule->behaviour == DO_CLONE) {
        for (int32_t i = 0; i < atlas->listed_count; i++) {
            talus_movement movement = atlas->pack->materials[atlas->listed[i]].movement;
            if (movement == TALUS_POWDER || movement == TALUS_LIQUID) {
                return atlas->listed[i];
            }
        }
    }
    talus_material partner = set_cast(atlas, rule->with, owner);
    return partner == TALUS_NO_MATERIAL ? TALUS_EMPTY : partner;
}

static talus_material choose_wire(const Pack *pack, SelectorId selector) {
    const Term *first = selector == NO_SELECTOR ? NULL : pack->selectors[selector].terms;
    return first && first->from.material > TALUS_EMPTY ? first->from.material : TALUS_EMPTY;
}

/* Names all else that is on the set. The last to arrive is the scene's guest. */
static void say_guests(Scene *scene, Prose *caption, talus_material material) {
    talus_material guests[SET_MOST_CUES];
    size_t count = 0;
    for (size_t i = 0; i < scene->set.cue_count; i++) {
        guests[count] = scene->set.cues[i].material;
        size_t first = 0;
        while (guests[first] != guests[count]) {
            first++;
        }
        count += first == count && guests[count] != material;
    }
    tl_say(caption, count == 0 ? "On its own" : "With ");
    for (size_t i = 0; i < count; i++) {
        tl_say_joint(caption, i, count, " and ");
        tl_say_material(caption, guests[i]);
        scene->guest = guests[i];
    }
}

static int32_t choose_speed(talus_material owner, const Reaction *rule) {
    double frames = outcome_makes(rule->other, owner) ? GROWING_FRAMES : WAITING_FRAMES;
    int32_t speed = 1;
    while (speed < FASTEST && rule->chance * speed * frames < 1) {
        speed *= 2;
    }
    return speed;
}

bool scene_of_rule(Scene *scene, const Atlas *atlas, talus_material material, talus_material owner,
                   const Reaction *rule) {
    if (rule->behaviour == DO_CLING || rule->chance <= 0) {
        return false;
    }
    Prose caption = scene_begin(scene, atlas, choose_speed(owner, rule));
    scene->rule = rule;
    Set *set = &scene->set;
    set->wire = choose_wire(atlas->pack, rule->with);
    talus_material partner = material == owner ? choose_partner(atlas, owner, rule) : material;
    talus_command *own = owner == TALUS_EMPTY ? set_lay_bed(set, material, BED_SMALL)
                                              : bring_together(set, owner, partner, rule);
    if (rule->behaviour == DO_CLONE && partner != TALUS_EMPTY) {
        set->cues[set->cue_count - 1].every = 0; /* a sample, so that the rest are plainly copies */
        set->cues[set->cue_count - 1].from[0] -= set->half_width / 2;
    }
    meet_conditions(set, own, partner, rule->when);
    talus_material ingredient =
        set_cast(atlas, rule->also.given ? rule->also.with : NO_SELECTOR, owner);
    if (ingredient > TALUS_EMPTY) {
        set_supply(set, ingredient);
    }
    say_guests(scene, &caption, material);
    if (own->flags & TALUS_DRAW_TEMPERATURE) {
        tl_say(&caption, ", at ");
        tl_say_number(&caption, own->temperature, " °C");
        if (scene->guest == TALUS_EMPTY && own->every == 0) {
            heat_gradually(set, own);
        }
    }
    return true;
}
