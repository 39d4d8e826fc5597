#include "materials/prose/phrases.h"

static void mention(Prose *prose, Name name, const char *text) {
    size_t start = prose->size;
    tl_say(prose, text);
    if (!prose->cut && prose->mention_count < prose->mention_capacity) {
        prose->mentions[prose->mention_count++] = (Mention){start, prose->size - start, name};
    }
}

void tl_say_material(Prose *prose, talus_material material) {
    mention(prose, (Name){material, NO_TAG},
            material == TALUS_EMPTY ? "air" : prose->pack->materials[material].name);
}

static void say_name(Prose *prose, Name name) {
    static const char *const built_in[BUILT_IN_TAGS] = {
        [TALUS_STATIC] = "any solid", [TALUS_POWDER] = "any powder", [TALUS_LIQUID] = "any liquid",
        [TALUS_GAS] = "any gas",      [TALUS_RAY] = "any ray",       [TAG_MATTER] = "any matter",
        [TAG_ANY] = "anything"};
    if (name.tag == NO_TAG) {
        tl_say_material(prose, name.material);
    } else if (name.tag < BUILT_IN_TAGS) {
        mention(prose, name, built_in[name.tag]);
    } else {
        tl_say(prose, "anything tagged ");
        mention(prose, name, prose->pack->tags[name.tag]);
    }
}

static bool is_given(Name name) {
    return name.material != TALUS_NO_MATERIAL || name.tag != NO_TAG;
}

static void say_terms(Prose *prose, const Selector *selector, bool excluded) {
    size_t count = 0;
    for (size_t i = 0; i < selector->count; i++) {
        count += (selector->terms[i].excluded != 0) == excluded;
    }
    if (excluded ? count > 0 : count == 0) {
        tl_say(prose, excluded ? " except " : "nothing");
    }
    size_t said = 0;
    for (size_t i = 0; i < selector->count; i++) {
        const Term *term = &selector->terms[i];
        if ((term->excluded != 0) != excluded) {
            continue;
        }
        tl_say_joint(prose, said++, count, " or ");
        say_name(prose, is_given(term->is) ? term->is : (Name){TALUS_NO_MATERIAL, TAG_ANY});
        if (is_given(term->from)) {
            tl_say(prose, is_given(term->is) ? " (from " : " made from ");
            say_name(prose, term->from);
            tl_say(prose, is_given(term->is) ? ")" : "");
        }
    }
}

void tl_say_selector(Prose *prose, SelectorId selector) {
    if (selector == NO_SELECTOR) {
        tl_say(prose, "anything");
        return;
    }
    say_terms(prose, &prose->pack->selectors[selector], false);
    say_terms(prose, &prose->pack->selectors[selector], true);
}

void tl_say_subject(Prose *prose, Subject subject) {
    static const char *const openings[] = {"it", "the ", "the other ", "the third "};
    tl_say(prose, openings[subject.kind]);
    if (subject.kind == SUBJECT_IT) {
        return;
    }
    if (subject.material == TALUS_NO_MATERIAL) {
        tl_say(prose, "cell");
    } else {
        tl_say_material(prose, subject.material);
    }
}

static bool asks_for_none(const Condition *condition) {
    return (condition->comparison == LESS && condition->value <= 1) ||
           (condition->comparison == AT_MOST && condition->value < 1) ||
           (condition->comparison == EQUAL && condition->value == 0);
}

static bool asks_for_some(const Condition *condition) {
    return (condition->comparison == AT_LEAST && condition->value == 1) ||
           (condition->comparison == MORE && condition->value == 0);
}

static void say_count(Prose *prose, const Condition *condition) {
    static const struct {
        const char *is, *is_not, *where;
    } words[] = {
        [MEASURE_TOUCHING] = {" touches ", " does not touch ", ""},
        [MEASURE_NEAR] = {" is near ", " is not near ", ""},
        [MEASURE_ABOVE] = {" has ", " does not have ", " above"},
        [MEASURE_BELOW] = {" has ", " does not have ", " below"},
        [MEASURE_BESIDE] = {" has ", " does not have ", " to the side"},
        [MEASURE_BEHIND] = {" has ", " does not have ", " on the opposite side"},
        [MEASURE_THERE] = {" is near ", " is not near ", ""},
    };
    static const char *const bounds[] = {"fewer than ", "at most ", "exactly ", "at least ",
                                         "more than "};
    bool none = asks_for_none(condition);
    tl_say(prose, none ? words[condition->measure].is_not : words[condition->measure].is);
    if (!none && !asks_for_some(condition)) {
        tl_say(prose, bounds[condition->comparison]);
        tl_say_number(prose, condition->value, condition->value == 1 ? " cell of " : " cells of ");
    }
    tl_say_selector(prose, condition->of);
    tl_say(prose, words[condition->measure].where);
}

/* What follows the subject, from the space before it. */
static void say_predicate(Prose *prose, const Condition *condition, bool with_verb) {
    static const struct {
        const char *verb, *bounds[MORE + 1], *unit;
    } words[] = {
        {" is ", {"colder than ", "no hotter than ", "at ", "at least ", "hotter than "}, " °C"},
        {" is under ", {"less than ", "at most ", "exactly ", "at least ", "more than "}, " bar"},
        {" moves ", {"slower than ", "at up to ", "at ", "at least ", "faster than "}, " cells/s"},
        {" is ", {"less than ", "at most ", "exactly ", "at least ", "more than "}, " s old"},
    };
    if (condition->measure <= MEASURE_THERE) {
        say_count(prose, condition);
        return;
    }
    size_t row = (size_t)condition->measure - MEASURE_TEMPERATURE;
    tl_say(prose, with_verb ? words[row].verb : " ");
    tl_say(prose, words[row].bounds[condition->comparison]);
    tl_say_number(prose, condition->value, words[row].unit);
}

void tl_say_conditions(Prose *prose, Conditions conditions, Subject cell, Subject partner) {
    for (size_t i = 0; i < conditions.count; i++) {
        Measure measure = conditions.items[i].measure;
        Measure last = conditions.items[i > 0 ? i - 1 : 0].measure;
        tl_say(prose, i > 0 ? " and" : "");
        if (i == 0 || (measure == MEASURE_THERE) != (last == MEASURE_THERE)) {
            tl_say(prose, i > 0 ? " " : "");
            tl_say_subject(prose, measure == MEASURE_THERE ? partner : cell);
        }
        say_predicate(prose, &conditions.items[i], i == 0 || measure != last);
    }
}

/* `idle` is the material that needs no mention, because what is left over gets it too. */
static size_t count_shares(Outcome outcome, talus_material idle) {
    size_t count = 0;
    for (size_t i = 0; i < outcome.count; i++) {
        count += outcome.shares[i].material != idle && outcome.shares[i].share > 0;
    }
    return count;
}

static void say_shares(Prose *prose, Outcome outcome, talus_material idle, bool with_verb) {
    size_t count = count_shares(outcome, idle);
    size_t said = 0;
    for (size_t i = 0; i < outcome.count; i++) {
        Share share = outcome.shares[i];
        if (share.material == idle || share.share <= 0) {
            continue;
        }
        bool vanishes = with_verb && count == 1 && share.material == TALUS_EMPTY;
        tl_say(prose, with_verb && said == 0 && !vanishes ? "becomes " : "");
        tl_say_joint(prose, said++, count, " or ");
        if (vanishes) {
            tl_say(prose, "vanishes");
        } else if (share.material >= 0) {
            tl_say_material(prose, share.material);
        } else if (share.material == MATERIAL_PARTNER) {
            tl_say(prose, "a copy of what it met");
        } else {
            tl_say(prose, share.material == MATERIAL_ORIGIN ? "what it was before" : "itself");
        }
        if (share.share < 1) {
            tl_say(prose, " (");
            tl_say_number(prose, 100 * share.share, count == 1 ? "% of the time)" : "%)");
        }
    }
}

bool tl_outcome_changes(Outcome outcome) {
    return count_shares(outcome, MATERIAL_SELF) > 0;
}

void tl_say_outcome(Prose *prose, Outcome outcome) {
    tl_say(prose, tl_outcome_changes(outcome) ? "" : "stays as it is");
    say_shares(prose, outcome, MATERIAL_SELF, true);
}

void tl_say_leavings(Prose *prose, Outcome outcome) {
    tl_say(prose, count_shares(outcome, TALUS_EMPTY) > 0 ? "" : "nothing");
    say_shares(prose, outcome, TALUS_EMPTY, false);
}
