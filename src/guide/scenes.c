#include "guide/scenes.h"

#include <math.h>

enum {
    FASTEST = 8,       /* times real time */
    LIGHT_STEPS = 120, /* when a match is put to it */
    BLOW_SPEED = 2400, /* cells/s */
};

static const double MARGIN_DEGREES = 40;       /* past a threshold */
static const double MATCH_DEGREES = 400;       /* past the point where fuel catches */
static const double WORTH_WAITING_FRAMES = 90; /* for one face to react */

static Prose begin(Scene *scene, const Atlas *atlas, int32_t speed) {
    *scene = (Scene){.set = set_begin(atlas, speed)};
    return tl_prose(atlas->pack, scene->caption.text, sizeof scene->caption.text);
}

static double bearable(double temperature) {
    return fmin(fmax(temperature, TALUS_MIN_TEMPERATURE + 1), TALUS_MAX_TEMPERATURE);
}

bool scene_alone(Scene *scene, const Atlas *atlas, talus_material material) {
    static const char *const captions[] = {"On its own", "Poured", "Poured", "Let out",
                                           "In flight"};
    Prose caption = begin(scene, atlas, 1);
    tl_say(&caption, captions[atlas->pack->materials[material].movement]);
    set_release(&scene->set, material);
    return true;
}

bool scene_lit(Scene *scene, const Atlas *atlas, talus_material material) {
    const Material *own = &atlas->pack->materials[material];
    if (!own->burns.given && !own->explodes.given) {
        return false;
    }
    Prose caption = begin(scene, atlas, !own->explodes.given && own->burns.seconds > 1 ? 2 : 1);
    tl_say(&caption, "Lit");
    Set *set = &scene->set;
    talus_command *bed = set_lay_bed(set, material, own->explodes.given ? BED_SMALL : BED_FULL);
    if (own->explodes.given && own->movement == TALUS_POWDER) {
        bed->from[1] -= set->top.y / 2; /* less of the heap shows, so the blast has room */
        set->top.y -= set->top.y / 2;
    }
    double at = own->burns.given ? own->burns.at : own->explodes.at;
    int32_t radius = own->movement == TALUS_GAS ? SET_WIDTH / 6 : 4;
    set->torch = (Torch){material,
                         bearable(at + MATCH_DEGREES),
                         .centre = set->top,
                         .first_radius = radius,
                         .last_radius = radius,
                         .at = LIGHT_STEPS,
                         .until = 2 * LIGHT_STEPS};
    return true;
}

static bool change_phase(Scene *scene, const Atlas *atlas, talus_material material, bool cools) {
    const Material *own = &atlas->pack->materials[material];
    const PhaseChange *phase = cools ? &own->when_cold : &own->when_hot;
    if (!phase->given) {
        return false;
    }
    Prose caption = begin(scene, atlas, 1);
    tl_say(&caption, cools ? "Cooled past " : "Heated past ");
    tl_say_number(&caption, phase->at, " °C");
    Set *set = &scene->set;
    set_lay_bed(set, material, BED_FULL);
    double past = MARGIN_DEGREES + (cools ? 0 : phase->latent_heat / own->heat_capacity);
    set->torch = (Torch){material,
                         bearable(phase->at + (cools ? -past : past)),
                         cools,
                         set->top,
                         .last_radius = own->movement == TALUS_GAS ? SET_WIDTH / 2 : SET_WIDTH / 3,
                         .at = LIGHT_STEPS / 2,
                         .until = 3 * TALUS_STEPS_PER_SECOND};
    return true;
}

bool scene_heated(Scene *scene, const Atlas *atlas, talus_material material) {
    return change_phase(scene, atlas, material, false);
}

bool scene_cooled(Scene *scene, const Atlas *atlas, talus_material material) {
    return change_phase(scene, atlas, material, true);
}

static bool shine_on(Scene *scene, const Atlas *atlas, talus_material ray, talus_material target) {
    Prose caption = begin(scene, atlas, 1);
    tl_say_material(&caption, ray);
    tl_say(&caption, " meets ");
    tl_say_material(&caption, target);
    set_lay_bed(&scene->set, target, BED_FULL);
    set_supply(&scene->set, ray);
    return true;
}

/* A ray and what reflects it or lets it through, from either's side. */
bool scene_mirrored(Scene *scene, const Atlas *atlas, talus_material material) {
    const Material *materials = atlas->pack->materials;
    if (materials[material].movement == TALUS_RAY) {
        talus_material mirror = set_cast(atlas, materials[material].reflects, material);
        return mirror > TALUS_EMPTY && shine_on(scene, atlas, material, mirror);
    }
    for (talus_material ray = 0; ray < atlas->pack->material_count; ray++) {
        if (materials[ray].movement == TALUS_RAY &&
            (atlas_aim(atlas, materials[ray].reflects, material) >= AIM_TAGGED ||
             atlas_aim(atlas, materials[ray].through, material) >= AIM_TAGGED)) {
            return shine_on(scene, atlas, ray, material);
        }
    }
    return false;
}

/* By the heaviest powder that does nothing else. */
bool scene_struck(Scene *scene, const Atlas *atlas, talus_material material) {
    const Material *materials = atlas->pack->materials;
    talus_material shot = TALUS_EMPTY;
    for (talus_material other = 1; other < atlas->pack->material_count; other++) {
        const Material *own = &materials[other];
        if (own->movement == TALUS_POWDER && has_page(atlas->pack, other) && !own->explodes.given &&
            !own->hidden && own->reactions.count == 0 && own->density > materials[shot].density) {
            shot = other;
        }
    }
    if (shot == TALUS_EMPTY || materials[material].movement != TALUS_STATIC) {
        return false;
    }
    Prose caption = begin(scene, atlas, 1);
    tl_say(&caption, "Struck by ");
    tl_say_material(&caption, shot);
    Set *set = &scene->set;
    set_lay_bed(set, material, BED_FULL);
    talus_command *cue = set_supply(set, shot);
    cue->velocity[1] = -BLOW_SPEED;
    cue->every = TALUS_STEPS_PER_SECOND / 8;
    return true;
}

static bool lies_under(const Material *one, const Material *other) {
    if (one->movement == TALUS_STATIC && other->movement == TALUS_STATIC) {
        return other->remembers != NO_SELECTOR || one->remembers == NO_SELECTOR;
    }
    return one->movement == other->movement ? one->density < other->density
                                            : one->movement < other->movement;
}

/* Returns the owner's cue. */
static talus_command *bring_together(Set *set, talus_material owner, talus_material partner,
                                     const Reaction *rule) {
    const Material *own = &set->atlas->pack->materials[owner];
    const Material *other = &set->atlas->pack->materials[partner];
    bool solid = own->movement == TALUS_STATIC && own->remembers == NO_SELECTOR;
    bool spreads = solid && !tl_outcome_changes(rule->become) && outcome_makes(rule->other, owner);
    bool moves = rule->behaviour == DO_RISE || rule->behaviour == DO_WANDER;
    if (partner == TALUS_EMPTY || partner == owner) {
        bool small = spreads || moves || tl_outcome_changes(rule->other) || rule->push != 0;
        if (rule->when.count == 0 && !solid) {
            return set_release(set, owner);
        }
        return set_lay_bed(set, owner, small ? BED_SMALL : BED_FULL);
    }
    if (rule->behaviour == DO_PASS) {
        talus_command *cue = set_lay_bed(set, owner, BED_WIRE);
        set_supply(set, partner);
        return cue;
    }
    bool sinks = own->movement == TALUS_POWDER && other->movement == TALUS_LIQUID;
    bool floats = own->movement == TALUS_LIQUID && other->movement == TALUS_POWDER;
    if (spreads || sinks || !(floats || lies_under(own, other))) {
        set_lay_bed(set, partner, own->remembers != NO_SELECTOR ? BED_WIRE : BED_FULL);
        return set_supply(set, owner);
    }
    talus_command *cue = set_lay_bed(set, owner, BED_FULL);
    set_supply(set, partner);
    return cue;
}

/* Meets those of a rule's conditions that ask for a temperature or for company, and returns the
 * last material that it brought in. */
static talus_material meet_conditions(Set *set, talus_command *own, talus_material partner,
                                      Conditions conditions) {
    talus_material brought = TALUS_EMPTY;
    double least = -INFINITY;
    double most = INFINITY;
    for (size_t i = 0; i < conditions.count; i++) {
        const Condition *condition = &conditions.items[i];
        bool wants_more = condition->comparison >= EQUAL;
        if (condition->measure == MEASURE_TEMPERATURE) {
            least = wants_more ? fmax(least, condition->value) : least;
            most = condition->comparison <= EQUAL ? fmin(most, condition->value) : most;
        } else if (condition->measure <= MEASURE_THERE && wants_more && condition->value > 0) {
            talus_material company = set_cast(set->atlas, condition->of, TALUS_NO_MATERIAL);
            if (company > TALUS_EMPTY &&
                atlas_aim(set->atlas, condition->of, partner) == AIM_NONE &&
                atlas_aim(set->atlas, condition->of, own->material) == AIM_NONE) {
                set_supply(set, company);
                brought = company;
            }
        }
    }
    double usual = set->atlas->pack->materials[own->material].temperature;
    if (usual <= least || usual >= most) {
        double margin = fmin(MARGIN_DEGREES, (most - least) / 2);
        own->flags |= TALUS_DRAW_TEMPERATURE;
        own->temperature = (float)bearable(usual <= least ? least + margin : most - margin);
    }
    return brought;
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

bool scene_of_rule(Scene *scene, const Atlas *atlas, talus_material material, talus_material owner,
                   const Reaction *rule) {
    if (rule->behaviour == DO_CLING || rule->chance <= 0 || owner == TALUS_EMPTY) {
        return false;
    }
    int32_t speed = 1;
    while (speed < FASTEST && rule->chance * speed * WORTH_WAITING_FRAMES < 1) {
        speed *= 2;
    }
    Prose caption = begin(scene, atlas, speed);
    Set *set = &scene->set;
    talus_material partner = material == owner ? choose_partner(atlas, owner, rule) : material;
    talus_command *own = bring_together(set, owner, partner, rule);
    if (rule->behaviour == DO_CLONE && partner != TALUS_EMPTY) {
        set->cues[set->cue_count - 1].every = 0; /* a sample, so that the rest are plainly copies */
    }
    talus_material third = meet_conditions(set, own, partner, rule->when);
    talus_material ingredient =
        set_cast(atlas, rule->also.given ? rule->also.with : NO_SELECTOR, owner);
    if (ingredient > TALUS_EMPTY) {
        set_supply(set, ingredient);
        third = ingredient;
    }
    talus_material guest = material == owner ? partner : owner;
    scene->guest = guest == TALUS_EMPTY ? third : guest;
    scene->rule = rule;
    tl_say(&caption, scene->guest == TALUS_EMPTY ? "On its own" : "With ");
    if (scene->guest != TALUS_EMPTY) {
        tl_say_material(&caption, scene->guest);
    }
    if (third != TALUS_EMPTY && third != scene->guest) {
        tl_say(&caption, " and ");
        tl_say_material(&caption, third);
    }
    if (own->flags & TALUS_DRAW_TEMPERATURE) {
        tl_say(&caption, ", at ");
        tl_say_number(&caption, own->temperature, " °C");
    }
    return true;
}
