/* talus_world_explain, and its account of reactions and variants. */
#include "world/queries/explain.h"

#include "base/sized.h"

#include <stdio.h>

/* One rule of one cell, as written and as compiled. */
typedef struct Inquiry {
    const Trial *trial;
    const Reaction *written;
    const Rule *rule;
    Prose reason;
} Inquiry;

static void say_partner_need(Inquiry *inquiry) {
    static const char *const sides[] = {
        [SIDE_ANY] = "",
        [SIDE_ABOVE] = " above it",
        [SIDE_BELOW] = " below it",
        [SIDE_BESIDE] = " beside it",
        [SIDE_LEFT] = " on its left",
        [SIDE_RIGHT] = " on its right",
        [SIDE_FRONT] = " in front of it",
        [SIDE_BACK] = " at its back",
    };
    Prose *reason = &inquiry->reason;
    tl_say_next(reason, inquiry->written->side == SIDE_ANY ? "Needs to touch " : "Needs ");
    tl_say_selector(reason, inquiry->written->with);
    tl_say(reason, sides[inquiry->written->side]);
    tl_say_neighbours(reason, inquiry->trial, inquiry->rule->faces);
}

static int faces_but(int face) {
    return face == NO_FACE ? ALL_FACES : ALL_FACES & ~(1 << face);
}

static bool lacks_ingredient(const Inquiry *inquiry, int face) {
    SelectorId also = inquiry->rule->also;
    return also != NO_SELECTOR && !(tl_faces_in(inquiry->trial, also) & faces_but(face));
}

static bool has_way_out(const Inquiry *inquiry, int face) {
    Trial trial = *inquiry->trial;
    Point way_out;
    return tl_find_way_out(&trial, face, &way_out);
}

/* How many things stop the rule at a face that has a partner, or at NO_FACE if it needs none. */
static size_t obstacles_at(const Inquiry *inquiry, int face) {
    const Rule *rule = inquiry->rule;
    size_t count = lacks_ingredient(inquiry, face);
    for (int32_t i = 0; i < rule->when.count; i++) {
        count +=
            !tl_test_holds(inquiry->trial, tl_test(inquiry->trial, rule->when.first + i), face);
    }
    count += !count && rule->behaviour == DO_PASS && !has_way_out(inquiry, face);
    return count + !tl_chance_now(inquiry->trial, rule, face);
}

static int likeliest_face(const Inquiry *inquiry) {
    int best = NO_FACE;
    bool alone = inquiry->rule->with == NO_SELECTOR;
    FOR_EACH_BIT(face, alone ? 0U : (unsigned)tl_partner_faces(inquiry->trial, inquiry->rule)) {
        if (best == NO_FACE || obstacles_at(inquiry, face) < obstacles_at(inquiry, best)) {
            best = face;
        }
    }
    return best;
}

/* With no partner, the conditions that look at one cannot be measured. */
static void say_unmet_conditions(Inquiry *inquiry, int face) {
    Conditions conditions = inquiry->written->when;
    for (size_t i = 0; i < conditions.count; i++) {
        Measure measure = conditions.items[i].measure;
        if (face != NO_FACE || (measure != MEASURE_BEHIND && measure != MEASURE_THERE)) {
            tl_say_needs(&inquiry->reason, inquiry->trial, (Conditions){&conditions.items[i], 1},
                         (Slice){inquiry->rule->when.first + (int32_t)i, 1}, face);
        }
    }
}

static void say_chance(Inquiry *inquiry, int face, bool can_fire) {
    Prose *reason = &inquiry->reason;
    Chance plain = inquiry->rule->chance;
    Chance now = tl_chance_now(inquiry->trial, inquiry->rule, face);
    if (!plain) {
        const char *formula = inquiry->written->formula;
        tl_say_next(reason, formula ? "Its chance, " : "Its chance");
        tl_say(reason, formula ? formula : "");
        tl_say(reason, formula ? ", is 0." : " is 0.");
    } else if (now != plain && (can_fire || !now)) {
        enum { PARTS_SHOWN = 1000 };
        Chance parts = (now * PARTS_SHOWN + plain / 2) / plain;
        tl_say_next(reason, "Modifiers multiply its chance by ");
        tl_say_number(reason, (double)parts / PARTS_SHOWN, " here.");
    }
}

static bool judge_reaction(Inquiry *inquiry) {
    Prose *reason = &inquiry->reason;
    int face = likeliest_face(inquiry);
    bool lacks_partner = inquiry->rule->with != NO_SELECTOR && face == NO_FACE;
    bool can_fire = !lacks_partner && obstacles_at(inquiry, face) == 0;
    if (lacks_partner) {
        say_partner_need(inquiry);
    }
    say_unmet_conditions(inquiry, face);
    if (lacks_ingredient(inquiry, face)) {
        tl_say_next(reason, "Also needs to touch ");
        tl_say_selector(reason, inquiry->written->also.with);
        tl_say(reason, face == NO_FACE ? "" : " across another face");
        tl_say_neighbours(reason, inquiry->trial, faces_but(face));
    }
    say_chance(inquiry, face, can_fire);
    if (!can_fire && reason->size == 0) {
        tl_say(reason, "Needs air or another gas on its far side.");
    }
    return can_fire;
}

static bool judge_clinging(Inquiry *inquiry) {
    Condition condition = {MEASURE_NEAR, inquiry->written->with, AT_LEAST, 1};
    Test test = {MEASURE_NEAR, inquiry->rule->with, 1, NEVER};
    bool holds = tl_test_holds(inquiry->trial, &test, NO_FACE);
    if (!holds) {
        tl_say_need(&inquiry->reason, inquiry->trial, &condition, 0);
    }
    return holds;
}

static bool judge_cloning(Inquiry *inquiry) {
    const Trial *trial = inquiry->trial;
    Prose *reason = &inquiry->reason;
    Cell cell = tl_cell_load(trial->at);
    if (inquiry->rule != tl_rule(trial, trial->kind->conduct.cloning)) {
        tl_say(reason, "Only its first rule that clones is used.");
        return false;
    }
    if (tl_could(*trial, tl_try_cloning)) {
        return true;
    }
    if (tl_origin_of(trial->tables, &cell) == TALUS_EMPTY) {
        tl_say(reason, "Needs to touch loose matter, to learn what to copy");
        tl_say_neighbours(reason, trial, ALL_FACES);
        return false;
    }
    say_unmet_conditions(inquiry, NO_FACE);
    say_chance(inquiry, NO_FACE, false);
    if (reason->size == 0) {
        tl_say(reason, "Needs to touch air");
        tl_say_neighbours(reason, trial, ALL_FACES);
    }
    return false;
}

static void explain_reaction(const Trial *trial, size_t index, talus_explanation *explanation) {
    const Pack *pack = trial->world->pack;
    const Kind *kind = trial->kind;
    const Reaction *written = &pack->materials[kind->shown].reactions.items[index];
    Prose name = tl_prose(pack, explanation->name, sizeof explanation->name);
    tl_say(&name, written->name ? written->name : "rule ");
    if (!written->name) {
        tl_say_number(&name, (double)index + 1, "");
    }
    Prose sentence = tl_prose(pack, explanation->sentence, sizeof explanation->sentence);
    tl_say_rule(&sentence, kind->shown, written);

    Inquiry inquiry = {trial, written, tl_rule(trial, kind->conduct.rules.first + (int)index),
                       tl_prose(pack, explanation->reason, sizeof explanation->reason)};
    if (kind->ray_speed && !tl_could(*trial, tl_try_absorption)) {
        tl_say(&inquiry.reason, "It is in flight, and its rules are tried only where it stops.");
        return;
    }
    explanation->can_fire = written->behaviour == DO_CLONE   ? judge_cloning(&inquiry)
                            : written->behaviour == DO_CLING ? judge_clinging(&inquiry)
                                                             : judge_reaction(&inquiry);
}

static void explain_variant(const Trial *trial, size_t index, talus_explanation *explanation) {
    const Pack *pack = trial->world->pack;
    const Kind *kind = trial->kind;
    explanation->kind = TALUS_RULE_VARIANT;
    snprintf(explanation->name, sizeof explanation->name, "variant %zu", index + 1);
    Prose sentence = tl_prose(pack, explanation->sentence, sizeof explanation->sentence);
    tl_say_variant(&sentence, kind->shown, index);

    Prose reason = tl_prose(pack, explanation->reason, sizeof explanation->reason);
    int due = tl_variant_due(trial);
    explanation->can_fire = (size_t)due == index + 1;
    tl_say_needs(&reason, trial, pack->materials[kind->shown].variants.items[index].when,
                 tl_variant(trial, kind->conduct.variants.first + (int)index), NO_FACE);
    if (!explanation->can_fire && reason.size == 0) {
        tl_say(&reason, "Variant ");
        tl_say_number(&reason, due, " holds too, and comes first.");
    }
}

static bool explain(const Trial *trial, size_t index, talus_explanation *explanation) {
    const Conduct *conduct = &trial->kind->conduct;
    if (index < (size_t)conduct->rules.count) {
        explain_reaction(trial, index, explanation);
        return true;
    }
    index -= (size_t)conduct->rules.count;
    if (index < (size_t)conduct->variants.count) {
        explain_variant(trial, index, explanation);
        return true;
    }
    index -= (size_t)conduct->variants.count;
    for (BuiltInChange change = 0; change < BUILT_IN_CHANGES; change++) {
        if (tl_cell_has_change(trial, change) && index-- == 0) {
            tl_explain_change(trial, change, explanation);
            return true;
        }
    }
    return false;
}

talus_status talus_world_explain(const talus_world *world, int32_t x, int32_t y, int32_t z,
                                 int32_t rule, talus_explanation *explanation, talus_error *error) {
    Point point;
    if (!world || !tl_grid_find(&world->grid, (Point){{x, y, z}}, &point)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "(%d, %d, %d) is outside the %s", x, y, z,
                       world && world->land ? "active land" : "world");
    }
    Brick scratch;
    Trial trial = tl_trial_at(world, point, &scratch);
    talus_explanation whole = {0};
    if (rule < 0 || !explain(&trial, (size_t)rule, &whole)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "`%s` has no rule number %d",
                       world->pack->materials[trial.kind->shown].slug, rule);
    }
    return tl_sized_write(&whole, sizeof whole, explanation, "talus_explanation", error);
}
