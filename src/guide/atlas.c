#include "guide/atlas.h"

#include <stdlib.h>
#include <string.h>

bool has_page(const Pack *pack, talus_material material) {
    const Material *own = &pack->materials[material];
    return material == TALUS_EMPTY ? own->reactions.count > 0 : !own->retired;
}

static bool is_backstage(const Pack *pack, talus_material material) {
    return material == TALUS_EMPTY || pack->materials[material].hidden;
}

const char *group_of(const Pack *pack, talus_material material) {
    static const char *const by_movement[] = {"Solids", "Powders", "Liquids", "Gases", "Rays"};
    const Material *own = &pack->materials[material];
    if (is_backstage(pack, material)) {
        return "Hidden";
    }
    return own->group[0] ? own->group : by_movement[own->movement];
}

static bool share_group(const Pack *pack, talus_material one, talus_material other) {
    return is_backstage(pack, one) == is_backstage(pack, other) &&
           strcmp(group_of(pack, one), group_of(pack, other)) == 0;
}

int32_t atlas_group_end(const Atlas *atlas, int32_t start) {
    int32_t end = start + 1;
    while (end < atlas->listed_count &&
           share_group(atlas->pack, atlas->listed[start], atlas->listed[end])) {
        end++;
    }
    return end;
}

/* Groups come in order of first appearance. */
static void list_materials(Atlas *atlas, bool backstage) {
    const Pack *pack = atlas->pack;
    bool taken[TALUS_MAX_MATERIALS + 1] = {0};
    for (talus_material first = 0; first < pack->material_count; first++) {
        if (taken[first] || !has_page(pack, first) || is_backstage(pack, first) != backstage) {
            continue;
        }
        for (talus_material next = first; next < pack->material_count; next++) {
            if (has_page(pack, next) && share_group(pack, first, next)) {
                taken[next] = true;
                atlas->listed[atlas->listed_count++] = next;
            }
        }
    }
}

static bool asks_origin(const Term *term) {
    return term->from.material != TALUS_NO_MATERIAL || term->from.tag != NO_TAG;
}

bool selector_asks_origin(const Selector *selector) {
    for (size_t i = 0; i < selector->count; i++) {
        if (asks_origin(&selector->terms[i])) {
            return true;
        }
    }
    return false;
}

static Aim aim_term(const Pack *pack, const Term *term, talus_material material) {
    const Material *own = &pack->materials[material];
    bool by_origin = asks_origin(term);
    if (term->is.material != TALUS_NO_MATERIAL) {
        return term->is.material == material && !(term->excluded && by_origin) ? AIM_NAMED
                                                                               : AIM_NONE;
    }
    if (term->is.tag != NO_TAG && !tl_has_tag(own, term->is.tag)) {
        return AIM_NONE;
    }
    if (by_origin) {
        return !term->excluded && own->remembers != NO_SELECTOR ? AIM_TAGGED : AIM_NONE;
    }
    return term->is.tag < BUILT_IN_TAGS ? AIM_BROAD : AIM_TAGGED;
}

static Aim closer(Aim one, Aim other) {
    return one > other ? one : other;
}

static Aim aim_selector(const Pack *pack, const Selector *selector, talus_material material) {
    Aim closest = AIM_NONE;
    for (size_t i = 0; i < selector->count; i++) {
        Aim aim = aim_term(pack, &selector->terms[i], material);
        if (aim != AIM_NONE && selector->terms[i].excluded) {
            return AIM_NONE;
        }
        closest = closer(closest, aim);
    }
    return closest;
}

Aim atlas_aim(const Atlas *atlas, SelectorId selector, talus_material material) {
    return selector == NO_SELECTOR ? AIM_NONE
                                   : atlas->aims[selector * atlas->pack->material_count + material];
}

Aim atlas_aim_conditions(const Atlas *atlas, Conditions conditions, talus_material material) {
    Aim closest = AIM_NONE;
    for (size_t i = 0; i < conditions.count; i++) {
        if (conditions.items[i].measure <= MEASURE_THERE) {
            closest = closer(closest, atlas_aim(atlas, conditions.items[i].of, material));
        }
    }
    return closest;
}

Aim atlas_aim_aside(const Atlas *atlas, const Reaction *rule, talus_material material) {
    Aim closest = atlas_aim_conditions(atlas, rule->when, material);
    for (size_t i = 0; i < rule->modifiers.count; i++) {
        closest =
            closer(closest, atlas_aim_conditions(atlas, rule->modifiers.items[i].when, material));
    }
    for (size_t i = 0; i < rule->area.count; i++) {
        SelectorId with = rule->area.items[i].with;
        closest =
            closer(closest, with == NO_SELECTOR ? AIM_BROAD : atlas_aim(atlas, with, material));
    }
    return closest;
}

bool outcome_makes(Outcome outcome, talus_material material) {
    for (size_t i = 0; i < outcome.count; i++) {
        if (outcome.shares[i].material == material && outcome.shares[i].share > 0) {
            return true;
        }
    }
    return false;
}

bool rule_makes(const Reaction *rule, talus_material material) {
    bool makes = outcome_makes(rule->become, material) || outcome_makes(rule->other, material) ||
                 (rule->also.given && outcome_makes(rule->also.become, material));
    for (size_t i = 0; i < rule->area.count; i++) {
        makes = makes || outcome_makes(rule->area.items[i].become, material);
    }
    return makes;
}

bool change_makes(const Material *material, BuiltInChange change, talus_material product) {
    const PhaseChange *phase =
        change == BUILT_IN_HEATING ? &material->when_hot : &material->when_cold;
    switch (change) {
    case BUILT_IN_LIFETIME:
        return outcome_makes(material->remains, product);
    case BUILT_IN_EXPLOSION:
        return material->explodes.become == product;
    case BUILT_IN_BREAKING:
        return material->debris == product;
    case BUILT_IN_BURNING:
        return material->burns.flame == product || outcome_makes(material->burns.ash, product);
    default:
        return phase->become == product || phase->releases == product || phase->sets_as == product;
    }
}

static void add_link(Atlas *atlas, talus_material from, talus_material to, uint8_t link) {
    if (from != to && from != TALUS_EMPTY && to != TALUS_EMPTY) {
        atlas->links[from * atlas->pack->material_count + to] |= link;
    }
}

static void add_meeting(Atlas *atlas, talus_material one, talus_material other, Aim aim) {
    if (aim >= AIM_TAGGED) {
        add_link(atlas, one, other, aim == AIM_NAMED ? LINK_MEETS : LINK_MEETS_BY_TAG);
        add_link(atlas, other, one, aim == AIM_NAMED ? LINK_MEETS : LINK_MEETS_BY_TAG);
    }
}

/* What a named partner turns into comes from that partner, and anything else from the owner. */
static void link_products(Atlas *atlas, talus_material owner, SelectorId with, Outcome outcome) {
    talus_material source = tl_selector_material(atlas->pack, with);
    for (size_t i = 0; i < outcome.count; i++) {
        if (outcome.shares[i].material > TALUS_EMPTY && outcome.shares[i].share > 0) {
            add_link(atlas, source > TALUS_EMPTY ? source : owner, outcome.shares[i].material,
                     LINK_MAKES);
        }
    }
}

static void link_rule(Atlas *atlas, talus_material owner, const Reaction *rule) {
    SelectorId third = rule->also.given ? rule->also.with : NO_SELECTOR;
    link_products(atlas, owner, NO_SELECTOR, rule->become);
    link_products(atlas, owner, rule->with, rule->other);
    if (rule->also.given) {
        link_products(atlas, owner, third, rule->also.become);
    }
    for (size_t i = 0; i < rule->area.count; i++) {
        link_products(atlas, owner, rule->area.items[i].with, rule->area.items[i].become);
    }
    for (talus_material other = 0; other < atlas->pack->material_count; other++) {
        Aim met = closer(atlas_aim(atlas, rule->with, other), atlas_aim(atlas, third, other));
        met = closer(met, atlas_aim_aside(atlas, rule, other));
        add_meeting(atlas, owner, other, met);
        /* Air has no links, so what its rules ask for is joined to what they make. */
        for (size_t i = 0; owner == TALUS_EMPTY && i < rule->become.count; i++) {
            if (rule->become.shares[i].material > TALUS_EMPTY) {
                add_meeting(atlas, rule->become.shares[i].material, other, met);
            }
        }
    }
}

static void link_material(Atlas *atlas, talus_material owner) {
    const Material *own = &atlas->pack->materials[owner];
    for (size_t i = 0; i < own->reactions.count; i++) {
        link_rule(atlas, owner, &own->reactions.items[i]);
    }
    for (talus_material other = 0; other < atlas->pack->material_count; other++) {
        for (BuiltInChange change = 0; change < BUILT_IN_CHANGES; change++) {
            if (tl_has_change(own, change) && change_makes(own, change, other)) {
                add_link(atlas, owner, other, LINK_MAKES);
            }
        }
        for (size_t i = 0; i < own->variants.count; i++) {
            add_meeting(atlas, owner, other,
                        atlas_aim_conditions(atlas, own->variants.items[i].when, other));
        }
        add_meeting(atlas, owner, other, atlas_aim(atlas, own->remembers, other));
        if (own->movement == TALUS_RAY) {
            add_meeting(atlas, owner, other, atlas_aim(atlas, own->through, other));
            add_meeting(atlas, owner, other, atlas_aim(atlas, own->reflects, other));
        }
    }
}

bool atlas_create(Atlas *atlas, const Pack *pack) {
    size_t count = (size_t)pack->material_count;
    *atlas = (Atlas){.pack = pack,
                     .listed = calloc(count, sizeof *atlas->listed),
                     .aims = calloc((size_t)pack->selector_count + 1, count),
                     .links = calloc(count, count)};
    if (!atlas->listed || !atlas->aims || !atlas->links) {
        return false;
    }
    list_materials(atlas, false);
    list_materials(atlas, true);
    for (SelectorId selector = 0; selector < pack->selector_count; selector++) {
        for (talus_material material = 0; material < pack->material_count; material++) {
            if (!pack->materials[material].retired) {
                atlas->aims[selector * pack->material_count + material] =
                    (uint8_t)aim_selector(pack, &pack->selectors[selector], material);
            }
        }
    }
    for (int32_t i = 0; i < atlas->listed_count; i++) {
        link_material(atlas, atlas->listed[i]);
    }
    return true;
}

void atlas_release(Atlas *atlas) {
    free(atlas->listed);
    free(atlas->aims);
    free(atlas->links);
}
