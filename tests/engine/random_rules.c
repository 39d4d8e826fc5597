/* The rules, variants and rays of an invented pack. */
#include "engine/author.h"

static void write_name(Author *author) {
    static const char *const tags[] = {"static", "powder", "liquid", "gas",  "ray", "odd",
                                       "even",   "matter", "empty",  "same", "any"};
    if (one_in(&author->dice, 2)) {
        append_text(&author->text, "%s", PICK(&author->dice, tags));
    } else {
        append_text(&author->text, "m%d", roll(&author->dice, 1, author->materials));
    }
}

static void write_selector(Author *author) {
    static const char *const joints[] = {" or ", " except ", " or from "};
    write_name(author);
    if (one_in(&author->dice, 3)) {
        append_text(&author->text, "%s", PICK(&author->dice, joints));
        write_name(author);
    }
}

void some_selector(Author *author, const char *key) {
    append_text(&author->text, "%s: ", key);
    write_selector(author);
    append_text(&author->text, ", ");
}

/* Conditions are drawn from the first so many measures. */
enum { FOR_VARIANTS = 7, FOR_LONE_RULES = 9, FOR_PAIRS = 11 };

static void write_condition(Author *author, int measures) {
    static const char *const names[] = {"temperature", "pressure", "touching", "near",
                                        "above",       "below",    "beside",   "speed",
                                        "age",         "behind",   "there"};
    static const char *const signs[] = {"<", "<=", "=", ">=", ">"};
    const char *name = names[roll(&author->dice, 0, measures - 1)];
    name = author->clones && strcmp(name, "age") == 0 ? "speed" : name;
    const char *sign = PICK(&author->dice, signs);
    append_text(&author->text, "if: %s", name);
    if (strcmp(name, "temperature") == 0) {
        append_text(&author->text, " %s %g, ", sign, some_temperature(author));
    } else if (strstr("pressure speed age", name)) {
        append_text(&author->text, " %s %g, ", sign, amount(author, 0, name[0] == 'a' ? 1 : 300));
    } else {
        append_text(&author->text, "(");
        write_selector(author);
        append_text(&author->text, ") %s %d, ", sign, roll(&author->dice, 0, 2));
    }
}

static void some_outcome(Author *author, const char *key, bool has_partner) {
    static const char *const words[] = {"self", "same", "origin", "empty", "partner"};
    const char *word = words[roll(&author->dice, 0, has_partner ? 4 : 3)];
    int material = roll(&author->dice, 1, author->materials);
    if (one_in(&author->dice, 2)) {
        append_text(&author->text, "%s: {%s: 0.3, m%d: 0.4}, ", key, word, material);
    } else {
        some_material(author, key);
    }
}

static void write_effects(Author *author, bool has_partner) {
    if (one_in(&author->dice, 5)) {
        number(author, "heat", amount(author, 0, 4000) * (one_in(&author->dice, 2) ? 1 : -1));
    }
    if (one_in(&author->dice, 8)) {
        number(author, "pressure", amount(author, 0, 1000));
    }
    if (has_partner && one_in(&author->dice, 6)) {
        number(author, "push", amount(author, 0, 3600) * (one_in(&author->dice, 2) ? 1 : -1));
    }
    if (begin(author, "modifiers", 5)) {
        write_condition(author, has_partner ? FOR_PAIRS : FOR_LONE_RULES);
        number(author, "times", amount(author, 0, 10));
        end(author);
    }
    if (begin(author, "area", 10)) {
        number(author, "radius", amount(author, 1, 4));
        some_selector(author, "with");
        some_outcome(author, "become", false);
        end(author);
    }
}

static void write_reaction(Author *author) {
    static const char *const verbs[] = {"rise", "wander", "grow", "spread", "absorb", "pass"};
    static const char *const sides[] = {"above", "below", "beside", "left", "front"};
    append_text(&author->text, "{");
    bool has_partner = !one_in(&author->dice, 4);
    if (has_partner) {
        some_selector(author, "with");
    }
    if (has_partner && one_in(&author->dice, 3)) {
        append_text(&author->text, "do: %s, ", PICK(&author->dice, verbs));
    } else {
        some_outcome(author, has_partner && one_in(&author->dice, 2) ? "other" : "become",
                     has_partner);
        if (begin(author, "also", 6)) {
            some_selector(author, "with");
            some_outcome(author, "become", has_partner);
            end(author);
        }
    }
    if (has_partner && one_in(&author->dice, 4)) {
        append_text(&author->text, "side: %s, ", PICK(&author->dice, sides));
    }
    number(author, "chance", amount(author, 0, one_in(&author->dice, 2) ? 1 : 0.01));
    if (one_in(&author->dice, 2)) {
        write_condition(author, has_partner ? FOR_PAIRS : FOR_LONE_RULES);
    }
    write_effects(author, has_partner);
    end(author);
}

void write_rules(Author *author, bool is_ray) {
    if (!is_ray && one_in(&author->dice, 4)) {
        append_text(&author->text, "variants: [{");
        write_condition(author, FOR_VARIANTS);
        append_text(&author->text, one_in(&author->dice, 2)
                                       ? "movement: static}], "
                                       : "friction: 1, viscosity: 1, drag: 1}], ");
    }
    append_text(&author->text, "reactions: [");
    for (int left = roll(&author->dice, -2, 2); left > 0; left--) {
        write_reaction(author);
    }
    if (author->clones) {
        append_text(&author->text, "{do: clone, ");
        number(author, "chance", amount(author, 0, 1));
        maybe_number(author, "pressure", 0, 1000);
        end(author);
    }
    append_text(&author->text, one_in(&author->dice, 8) ? "{do: cling}]" : "]");
}

void write_air_rules(Author *author) {
    static const char *const measures[] = {"touching", "near", "below"};
    if (one_in(&author->dice, 2)) {
        append_text(&author->text, "  empty: {reactions: [{if: %s(%s), ",
                    PICK(&author->dice, measures), one_in(&author->dice, 2) ? "static" : "even");
        number(author, "chance", amount(author, 0, 0.1));
        some_material(author, "become");
        append_text(&author->text, "}]}\n");
    }
}
