/* A Noita reaction as rules. One goes on each material that its first side matches. The other side
 * is a selector, unless its product depends on which material it is. */
#include "import/noita/cast.h"

#include "text/node.h"
#include "text/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_RULES = 8000,
    MOST_WORK = 100000000,
    WORK_OF_A_RULE = 200,
    MOST_RULE_BYTES = 4 << 20,
    LARGEST_RADIUS = 32,
    FRAMES_PER_SECOND = 60,
    BLAST_BAR = 30,
    WORD_BYTES = 16
};

/* A name, or a [tag] and perhaps a suffix. */
typedef struct Term {
    bool is_tag;
    Slug name, suffix;
    const char *built_in; /* our selector for one of the game's own tags, or NULL */
} Term;

typedef struct Side {
    Term input, output;
    double radius;
    Role *roles[MOST_ROLES]; /* that the input matches */
    Role *bases[MOST_ROLES]; /* of each, before the suffix */
    int32_t count;
} Side;

typedef struct Reaction {
    Cast *cast;
    const Markup *element;
    Side sides[3];
    Side *own, *other, *third; /* the last may be NULL */
    const char *direction;     /* from own to other, or NULL */
    int32_t rules;             /* written so far, by all reactions */
} Reaction;

static const char *attribute_of(const Reaction *reaction, const char *stem, int side) {
    char name[2 * WORD_BYTES];
    snprintf(name, sizeof name, "%s%d", stem, side + 1);
    const char *value = tl_attribute(reaction->element->attributes, name);
    return value ? value : "";
}

static double number_of(const Reaction *reaction, const char *name) {
    return tl_number_or(tl_attribute(reaction->element->attributes, name), 0);
}

static Term read_term(const char *text) {
    size_t size = strcspn(text, "]");
    if (text[0] != '[' || text[size] != ']') {
        return (Term){.name = tl_slug_of(text, strlen(text))};
    }
    Term term = {true, tl_slug_of(text + 1, size - 1),
                 tl_slug_of(text + size + 1, strlen(text + size + 1)), NULL};
    term.built_in = strcmp(text, "[*]") == 0                    ? "matter"
                    : strcmp(term.name.text, "any_liquid") == 0 ? "liquid"
                    : strcmp(term.name.text, "any_powder") == 0 ? "powder"
                                                                : NULL;
    return term;
}

static Role *with_suffix(Cast *cast, Role *base, const Slug *suffix) {
    char name[2 * SLUG_BYTES];
    snprintf(name, sizeof name, "%s%s", base->is_standard ? base->slug.text : base->name.text,
             suffix->text);
    return suffix->text[0] ? tl_cast_find(cast, name) : base;
}

static void add_match(Cast *cast, Side *side, Role *base) {
    Role *role = base ? with_suffix(cast, base, &side->input.suffix) : NULL;
    if (role && side->count < MOST_ROLES) {
        side->bases[side->count] = base;
        side->roles[side->count++] = role;
    }
}

static bool inherits_reactions_of(const Role *role, const Role *elder) {
    while (role->definition && role->parent &&
           tl_number_or(tl_attribute(role->definition->attributes, "_inherit_reactions"), 0) != 0) {
        role = role->parent;
        if (role == elder) {
            return true;
        }
    }
    return false;
}

static const Node *game_members(const Cast *cast, const Term *tag) {
    const Node *list = tl_node_get(tl_node_get(cast->table, "tags"), tag->name.text);
    return list ? list->first : NULL;
}

static void find_matches(Cast *cast, Side *side) {
    const Term *input = &side->input;
    Role *named = input->is_tag ? NULL : tl_cast_call(cast, input->name.text);
    int32_t tag = input->is_tag ? tl_cast_tag(cast, input->name.text) : -1;
    side->count = 0;
    add_match(cast, side, named);
    for (int32_t i = 0; i < cast->count; i++) {
        Role *role = &cast->roles[i];
        if (named ? inherits_reactions_of(role, named) : tl_role_has_tag(role, tag)) {
            add_match(cast, side, role);
        }
    }
    for (const Node *slug = input->is_tag ? game_members(cast, input) : NULL; slug;
         slug = slug->next) {
        bool is_ours = talus_material_find(cast->job->world, slug->text) >= 0;
        add_match(cast, side, (is_ours ? tl_cast_standard : tl_cast_call)(cast, slug->text));
    }
}

static bool is_same_term(const Term *a, const Term *b) {
    return a->is_tag == b->is_tag && strcmp(a->name.text, b->name.text) == 0 &&
           strcmp(a->suffix.text, b->suffix.text) == 0;
}

static bool is_tag_of(const Term *output, const Side *side) {
    return output->is_tag && side->input.is_tag &&
           strcmp(output->name.text, side->input.name.text) == 0;
}

/* Whether some product is made from the name of what the other side matched. */
static bool needs_each_partner(const Reaction *reaction) {
    const Side *own = reaction->own;
    const Side *other = reaction->other;
    return (is_tag_of(&other->output, other) && !is_same_term(&other->output, &other->input)) ||
           (is_tag_of(&own->output, other) && !is_tag_of(&own->output, own));
}

/* A slug, "self", or NULL if there is no such material. `partner` is -1 for a selector. */
static const char *product_of(const Reaction *reaction, const Side *side, int32_t own,
                              int32_t partner) {
    const Term *output = &side->output;
    if (is_same_term(output, &side->input) || !output->name.text[0]) {
        return "self";
    }
    if (side == reaction->own && output->built_in &&
        is_same_term(output, &reaction->other->input)) {
        return "partner";
    }
    Role *role = output->is_tag ? NULL : tl_cast_call(reaction->cast, output->name.text);
    bool is_partners = partner >= 0 && is_tag_of(output, reaction->other);
    if (is_tag_of(output, reaction->own) && (side == reaction->own || !is_partners)) {
        role = with_suffix(reaction->cast, reaction->own->bases[own], &output->suffix);
    } else if (is_partners) {
        role = with_suffix(reaction->cast, reaction->other->bases[partner], &output->suffix);
    }
    return role ? role->slug.text : NULL;
}

/* A plain tag is written as ours, with the members that are not the mod's. */
static void write_selector(const Cast *cast, const Side *side, int32_t only, Draft *rules) {
    const Term *input = &side->input;
    if (input->built_in || only >= 0) {
        tl_draft_add(rules, "%s", only >= 0 ? side->roles[only]->slug.text : input->built_in);
        return;
    }
    bool by_tag =
        input->is_tag && !input->suffix.text[0] && tl_cast_tag(cast, input->name.text) >= 0;
    int written = by_tag;
    tl_draft_add(rules, "%s%s", by_tag ? "tag_" : "", by_tag ? input->name.text : "");
    for (int32_t i = 0; i < side->count; i++) {
        if (!by_tag || !side->roles[i]->definition) {
            tl_draft_add(rules, "%s%s", written++ ? " or " : "", side->roles[i]->slug.text);
        }
    }
}

static bool is_self(const char *product) {
    return strcmp(product, "self") == 0;
}

static void write_extras(const Reaction *reaction, Draft *rules) {
    double age = number_of(reaction, "req_lifetime") / FRAMES_PER_SECOND;
    if (reaction->direction) {
        tl_draft_add(rules, ", side: %s", reaction->direction);
    }
    if (age > 0) {
        tl_draft_add(rules, ", if: age > %s",
                     tl_number_phrase(fmin(round(age * 100) / 100, 899)).text);
    }
    if (reaction->element->explodes) {
        tl_draft_add(rules, ", pressure: %d", BLAST_BAR);
    }
}

/* A product with a radius spreads over more of the same input. */
static void write_areas(const Reaction *reaction, const int32_t only[2],
                        const char *const products[2], Draft *rules) {
    int count = 0;
    for (int i = 0; i < 2; i++) {
        const Side *side = i == 0 ? reaction->own : reaction->other;
        if (side->radius >= 1 && !is_self(products[i]) && !side->output.built_in) {
            tl_draft_add(rules, "%s{radius: %d, with: ", count++ ? ", " : ",\n         area: [",
                         (int)fmin(side->radius, LARGEST_RADIUS));
            write_selector(reaction->cast, side, only[i], rules);
            tl_draft_add(rules, ", become: %s}", products[i]);
        }
    }
    tl_draft_add(rules, "%s", count ? "]" : "");
}

/* Returns why there can be no such rule, or NULL. */
static const char *write_rule(Reaction *reaction, int32_t own, int32_t partner) {
    const char *products[] = {product_of(reaction, reaction->own, own, partner),
                              product_of(reaction, reaction->other, own, partner),
                              reaction->third ? product_of(reaction, reaction->third, own, partner)
                                              : "self"};
    Role *role = reaction->own->roles[own];
    reaction->cast->work += WORK_OF_A_RULE;
    if (!products[0] || !products[1] || !products[2]) {
        return "nothing stands in for its product";
    }
    if (strcmp(role->slug.text, "empty") == 0) {
        return "it is between air and air, or a whole class of matter";
    }
    if (is_self(products[0]) && is_self(products[1]) && is_self(products[2]) &&
        !reaction->element->explodes) {
        return "it changes no cell";
    }
    reaction->rules++;
    Draft *rules = &role->rules;
    const size_t size_before = rules->size;
    tl_draft_add(rules, "      - {with: ");
    write_selector(reaction->cast, reaction->other, partner, rules);
    tl_draft_add(rules, ", chance: %s",
                 tl_number_phrase(fmin(number_of(reaction, "probability") / 100, 1)).text);
    for (int i = 0; i < 2; i++) {
        if (!is_self(products[i])) {
            tl_draft_add(rules, ", %s: %s", i == 0 ? "become" : "other", products[i]);
        }
    }
    write_extras(reaction, rules);
    if (reaction->third) {
        tl_draft_add(rules, ", also: {with: ");
        write_selector(reaction->cast, reaction->third, -1, rules);
        tl_draft_add(rules, ", become: %s}", products[2]);
    }
    write_areas(reaction, (int32_t[]){own, partner}, products, rules);
    reaction->cast->work += (rules->size - size_before) * (MOST_WORK / MOST_RULE_BYTES);
    tl_draft_add(rules, "}\n");
    return NULL;
}

/* How well a side suits the rule: the mod's own materials are the rarest, and air cannot have it.
 */
static int fitness(const Side *side) {
    if (side->input.built_in || side->count == 0 ||
        strcmp(side->roles[0]->slug.text, "empty") == 0) {
        return 0;
    }
    return side->roles[side->count - 1]->definition ? 2 : 1;
}

static void choose_sides(Reaction *reaction) {
    static const char *const THEIRS[] = {"top", "bottom", "left", "right", NULL};
    static const char *const OURS[] = {"above", "below", "left", "right"};
    int swaps = fitness(&reaction->sides[1]) > fitness(&reaction->sides[0]);
    reaction->own = &reaction->sides[swaps];
    reaction->other = &reaction->sides[!swaps];
    const char *stated = tl_attribute(reaction->element->attributes, "direction");
    int direction = stated ? tl_name_find(THEIRS, stated) : -1;
    reaction->direction = direction >= 0 ? OURS[direction ^ swaps] : NULL;
}

static void skip(const Reaction *reaction, const char *cause, const char *subject) {
    tl_job_note(reaction->cast->job, "line %d: left out a reaction, as %s%s",
                reaction->element->line, cause, subject);
}

static bool read_sides(Reaction *reaction) {
    reaction->third = attribute_of(reaction, "input_cell", 2)[0] ? &reaction->sides[2] : NULL;
    for (int i = 0; i < (reaction->third ? 3 : 2); i++) {
        Side *side = &reaction->sides[i];
        side->input = read_term(attribute_of(reaction, "input_cell", i));
        side->output = read_term(attribute_of(reaction, "output_cell", i));
        side->radius = number_of(reaction, "convert_all") != 0
                           ? LARGEST_RADIUS
                           : tl_number_or(attribute_of(reaction, "blob_radius", i), 0);
        find_matches(reaction->cast, side);
        if (side->count == 0 && !side->input.built_in) {
            skip(reaction,
                 side->input.is_tag ? "no material has the tag " : "nothing stands in for ",
                 side->input.name.text[0] ? side->input.name.text : "an input with no name");
            return false;
        }
    }
    choose_sides(reaction);
    return true;
}

static bool is_within_limits(const Reaction *reaction) {
    return reaction->rules <= MOST_RULES && reaction->cast->work <= MOST_WORK;
}

static void convert(Reaction *reaction) {
    if (number_of(reaction, "probability") < 0.01) {
        skip(reaction, "its probability is 0", "");
        return;
    }
    if (!read_sides(reaction)) {
        return;
    }
    const int32_t before = reaction->rules;
    const int32_t partners = needs_each_partner(reaction) ? reaction->other->count : 0;
    const char *cause = "both of its sides are whole classes of matter";
    for (int32_t own = 0; own < reaction->own->count; own++) {
        for (int32_t partner = partners ? 0 : -1; partner < partners && is_within_limits(reaction);
             partner++) {
            cause = write_rule(reaction, own, partner);
        }
    }
    if (reaction->rules == before) {
        skip(reaction, cause, "");
    } else if (tl_attribute(reaction->element->attributes, "entity")) {
        tl_job_note(reaction->cast->job,
                    "line %d: kept a reaction, without the game object that it makes",
                    reaction->element->line);
    }
}

/* Noita melts and freezes by effects, which here are heat and cold. */
static void convert_changes(Cast *cast, Role *role) {
    static const char *const CHANGES[][2] = {{"warmth_melts_to_material", "> 150"},
                                             {"cold_freezes_to_material", "< -20"}};
    for (size_t i = 0; i < TL_COUNT(CHANGES); i++) {
        const char *name = tl_role_attribute(role, CHANGES[i][0]);
        const Role *product = name && name[0] ? tl_cast_call(cast, name) : NULL;
        if (product) {
            tl_draft_add(&role->rules, "      - {if: temperature %s, chance: 0.05, become: %s}\n",
                         CHANGES[i][1], product->slug.text);
        } else if (name && name[0]) {
            tl_job_note(cast->job, "line %d: left out the %s of %s, as nothing stands in for it",
                        role->definition->line, CHANGES[i][0], role->name.text);
        }
    }
}

bool tl_convert_reactions(Cast *cast, const Markup *elements) {
    Reaction *reaction = tl_arena_allocate(&cast->job->scratch, 1, sizeof *reaction);
    if (!reaction) {
        return tl_job_fail_memory(cast->job);
    }
    reaction->cast = cast;
    for (int32_t i = 0; i < cast->count; i++) {
        convert_changes(cast, &cast->roles[i]);
    }
    for (const Markup *element = elements; element && is_within_limits(reaction);
         element = element->next) {
        reaction->element = element;
        if (element->kind == MARKUP_REACTION) {
            convert(reaction);
        } else if (element->kind == MARKUP_ABSENCE_REACTION) {
            skip(reaction, "what a ReqReaction does is not known", "");
        }
    }
    return is_within_limits(reaction) ||
           tl_job_fail(cast->job, TALUS_ERROR_LIMIT,
                       "its reactions multiply out too far; the limit is %d rules, or fewer with "
                       "long lists of materials",
                       MOST_RULES);
}
