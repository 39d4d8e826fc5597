/* The sentences for rules. */
#include "materials/prose/sentences.h"

#include <math.h>
#include <string.h>

/* One rule, as one of its cells sees it. */
typedef struct Telling {
    Prose *prose;
    const Reaction *rule;
    Role role;
    Subject cell, partner, ingredient;
    size_t effects, effects_said, areas_said;
    const Subject *last; /* of the effect before, if it had one */
} Telling;

static Subject name_cell(talus_material material, talus_material owner, bool third) {
    if (material != TALUS_NO_MATERIAL && material != owner) {
        return (Subject){SUBJECT_NAMED, material};
    }
    return (Subject){third ? SUBJECT_THIRD : SUBJECT_SECOND, material};
}

/* Rising and wandering into air go without saying where the air is. */
static bool is_plain_move(const Telling *telling) {
    const Reaction *rule = telling->rule;
    for (size_t i = 0; i < rule->when.count; i++) {
        if (rule->when.items[i].measure == MEASURE_THERE) {
            return false;
        }
    }
    return (rule->behaviour == DO_RISE || rule->behaviour == DO_WANDER) &&
           (rule->side == SIDE_ANY || rule->behaviour == DO_RISE) && !rule->also.given &&
           telling->partner.material == TALUS_EMPTY && telling->role != ROLE_PARTNER;
}

static void say_owner(const Telling *telling) {
    if (telling->role == ROLE_OWNER) {
        tl_say(telling->prose, "it");
    } else {
        tl_say_material(telling->prose, telling->cell.material);
    }
}

static void say_meeting(const Telling *telling) {
    static const char *const places[] = {
        " touches ",           " is above ",           " is below ",       " is beside ",
        " is to the left of ", " is to the right of ", " is in front of ", " is behind "};
    Prose *prose = telling->prose;
    const Reaction *rule = telling->rule;
    tl_say(prose, "When ");
    if (telling->role == ROLE_PARTNER) {
        tl_say(prose, "it");
        tl_say(prose, places[rule->side]);
        say_owner(telling);
    } else if (rule->side == SIDE_ANY) {
        say_owner(telling);
        tl_say(prose, places[SIDE_ANY]);
        tl_say_selector(prose, rule->with);
    } else {
        tl_say_selector(prose, rule->with);
        tl_say(prose, places[rule->side]);
        say_owner(telling);
    }
}

/* Returns whether there was anything to say. */
static bool say_occasion(const Telling *telling) {
    Prose *prose = telling->prose;
    const Reaction *rule = telling->rule;
    bool opened =
        rule->with != NO_SELECTOR && rule->behaviour != DO_CLONE && !is_plain_move(telling);
    if (opened) {
        say_meeting(telling);
    }
    if (rule->also.given) {
        tl_say(prose, opened ? " and " : "When ");
        tl_say_subject(prose, telling->cell);
        tl_say(prose, opened ? " also touches " : " touches ");
        if (telling->role == ROLE_INGREDIENT) {
            tl_say(prose, "it");
        } else {
            tl_say_selector(prose, rule->also.with);
        }
        opened = true;
    }
    if (rule->when.count > 0) {
        tl_say(prose, opened ? " while " : "While ");
        tl_say_conditions(prose, rule->when, telling->cell, telling->partner);
        opened = true;
    }
    tl_say(prose, opened ? ", " : "");
    return opened;
}

/* Begins the next effect with its subject, unless that is understood, and `words`. */
static void say_effect(Telling *telling, const Subject *subject, const char *words) {
    bool understood = subject == telling->last && telling->effects == 2;
    tl_say_joint(telling->prose, telling->effects_said++, telling->effects, " and ");
    if (!understood) {
        tl_say_subject(telling->prose, *subject);
    }
    tl_say(telling->prose, understood ? words + strlen(" ") : words);
    telling->last = subject;
}

static void say_fate(Telling *telling, const Subject *subject, Outcome outcome) {
    if (tl_outcome_changes(outcome)) {
        say_effect(telling, subject, " ");
        tl_say_outcome(telling->prose, outcome);
    }
}

static void say_fates(Telling *telling) {
    Prose *prose = telling->prose;
    const Reaction *rule = telling->rule;
    if (rule->behaviour == DO_CLONE) {
        say_effect(telling, &telling->cell,
                   " learns the first loose matter to touch it, and copies that into the air");
    } else if (is_plain_move(telling)) {
        say_effect(telling, &telling->cell, rule->behaviour == DO_RISE ? " rises" : " wanders");
    } else if (rule->behaviour == DO_RISE || rule->behaviour == DO_WANDER) {
        say_effect(telling, &telling->cell, " changes places with ");
        tl_say_subject(prose, telling->partner);
    } else if (rule->behaviour == DO_PASS) {
        say_effect(telling, &telling->partner, " passes through to the far side");
    } else if (telling->role == ROLE_PARTNER) {
        say_fate(telling, &telling->partner, rule->other);
        say_fate(telling, &telling->cell, rule->become);
    } else {
        say_fate(telling, &telling->cell, rule->become);
        say_fate(telling, &telling->partner, rule->other);
    }
    if (rule->also.given) {
        say_fate(telling, &telling->ingredient, rule->also.become);
    }
}

static void say_forces(Telling *telling) {
    Prose *prose = telling->prose;
    const Reaction *rule = telling->rule;
    if (rule->heat != 0) {
        tl_say_joint(prose, telling->effects_said++, telling->effects, " and ");
        if (rule->with == NO_SELECTOR) {
            tl_say_subject(prose, telling->cell);
        }
        tl_say(prose, rule->with == NO_SELECTOR ? " gets " : "both get ");
        tl_say_number(prose, fabs(rule->heat), rule->heat > 0 ? " °C hotter" : " °C colder");
    }
    if (rule->pressure != 0 && rule->behaviour != DO_CLONE) {
        tl_say_joint(prose, telling->effects_said++, telling->effects, " and ");
        tl_say(prose, "the pressure rises by ");
        tl_say_number(prose, rule->pressure, " bar");
    }
    if (rule->push != 0) {
        say_effect(telling, &telling->partner,
                   rule->push > 0 ? " is pushed away at " : " is drawn in at ");
        tl_say_number(prose, fabs(rule->push), " cells/s");
    }
}

static void say_area(Prose *prose, const Area *area) {
    tl_say_number(prose, area->radius, area->radius == 1 ? " cell, " : " cells, ");
    if (area->chance < 1) {
        tl_say(prose, "with a chance of ");
        tl_say_number(prose, 100 * area->chance, "%, ");
    }
    tl_say_selector(prose, area->with);
    tl_say(prose, " ");
    if (tl_outcome_changes(area->become) || area->heat == 0) {
        tl_say_outcome(prose, area->become);
        tl_say(prose, area->heat != 0 ? " and " : "");
    }
    if (area->heat != 0) {
        tl_say(prose, "gets ");
        tl_say_number(prose, fabs(area->heat), area->heat > 0 ? " °C hotter" : " °C colder");
    }
}

static void say_afterwords(const Telling *telling) {
    Prose *prose = telling->prose;
    const Reaction *rule = telling->rule;
    for (size_t i = telling->areas_said; i < rule->area.count; i++) {
        tl_say(prose, " Within ");
        say_area(prose, &rule->area.items[i]);
        tl_say(prose, ".");
    }
    for (size_t i = 0; i < rule->modifiers.count; i++) {
        const Modifier *modifier = &rule->modifiers.items[i];
        if (modifier->times == 0) {
            tl_say(prose, " That never happens while ");
        } else {
            tl_say(prose, " That is ");
            double times = modifier->times;
            tl_say_number(prose, times > 1 ? round(100 * times) / 100 : times,
                          " times as likely while ");
        }
        tl_say_conditions(prose, modifier->when, telling->cell, telling->partner);
        tl_say(prose, ".");
    }
    if (rule->behaviour == DO_CLONE && rule->pressure > 0) {
        tl_say(prose, " A buried source of liquid erupts, at ");
        tl_say_number(prose, rule->pressure, " bar.");
    }
}

static void say_effects(Telling *telling) {
    say_fates(telling);
    say_forces(telling);
    if (telling->effects_said == 0 && telling->rule->area.count > 0) {
        tl_say(telling->prose, "within ");
        say_area(telling->prose, &telling->rule->area.items[telling->areas_said++]);
    } else if (telling->effects_said == 0) {
        say_effect(telling, &telling->cell, " stays as it is");
    }
}

/* The place of "and" depends on how many effects there are, so they are first said to nobody. */
static size_t count_effects(Telling telling) {
    char nothing[1];
    Prose unheard = tl_prose(telling.prose->pack, nothing, sizeof nothing);
    telling.prose = &unheard;
    say_effects(&telling);
    return telling.effects_said;
}

static void say_telling(Telling *telling) {
    Prose *prose = telling->prose;
    const Reaction *rule = telling->rule;
    if (rule->behaviour == DO_CLING) {
        tl_say(prose, "While ");
        say_owner(telling);
        tl_say(prose, " is near ");
        tl_say_selector(prose, rule->with);
        tl_say(prose, ", it clings there, and moves or grows only along it.");
        return;
    }
    size_t start = prose->size;
    bool opened = say_occasion(telling);
    telling->effects = count_effects(*telling);
    say_effects(telling);
    if (!opened && start < prose->size && prose->text[start] >= 'a' && prose->text[start] <= 'z') {
        prose->text[start] = (char)(prose->text[start] - 'a' + 'A');
    }
    tl_say(prose, rule->chance > 0 ? ", " : ", but as it is set, ");
    tl_say_chance(prose, rule->chance);
    tl_say(prose, ".");
    say_afterwords(telling);
}

void tl_say_rule_as(Prose *prose, talus_material owner, const Reaction *rule, Role role,
                    talus_material reader) {
    SelectorId third = rule->also.given ? rule->also.with : NO_SELECTOR;
    Telling telling = {
        .prose = prose,
        .rule = rule,
        .role = role,
        .cell = {reader == owner ? SUBJECT_SECOND : SUBJECT_NAMED, owner},
        .partner = name_cell(tl_selector_material(prose->pack, rule->with), owner, false),
        .ingredient = name_cell(tl_selector_material(prose->pack, third), owner, true),
    };
    if (role == ROLE_OWNER) {
        telling.cell.kind = SUBJECT_IT;
    } else if (role == ROLE_PARTNER) {
        telling.partner = (Subject){SUBJECT_IT, reader};
    } else if (role == ROLE_INGREDIENT) {
        telling.ingredient = (Subject){SUBJECT_IT, reader};
    } else {
        telling.cell.kind = SUBJECT_NAMED;
    }
    say_telling(&telling);
}

void tl_say_rule(Prose *prose, talus_material owner, const Reaction *rule) {
    tl_say_rule_as(prose, owner, rule, ROLE_OWNER, owner);
}
