#include "engine/random_pack.h"

static const char *const movements[] = {"static", "powder", "liquid", "gas"};

typedef struct Author {
    Dice dice;
    Bytes text;
    int materials;
    bool wild;
    int index; /* of the material in hand */
    double capacity;
} Author;

/* Often an end of the range, and otherwise more often low than high. */
static double amount(Author *author, double least, double most) {
    if (one_in(&author->dice, 5)) {
        return one_in(&author->dice, 2) ? least : most;
    }
    double share = roll(&author->dice, 0, 1000) / 1000.0;
    return least + (most - least) * share * share * share;
}

static double temperature(Author *author) {
    if (!author->wild) {
        return roll(&author->dice, MILD_COLDEST, MILD_HOTTEST);
    }
    return one_in(&author->dice, 3) ? roll(&author->dice, 0, 100) : amount(author, -273.15, 3800);
}

static void number(Author *author, const char *key, double value) {
    append_text(&author->text, "%s: %.9g, ", key, value);
}

static void maybe_number(Author *author, const char *key, double least, double most) {
    if (one_in(&author->dice, 2)) {
        number(author, key, amount(author, least, most));
    }
}

static void some_matter(Author *author, const char *key) {
    append_text(&author->text, "%s: m%d, ", key, roll(&author->dice, 1, author->materials));
}

static void some_material(Author *author, const char *key) {
    if (author->wild && one_in(&author->dice, 6)) {
        append_text(&author->text, "%s: empty, ", key);
    } else {
        some_matter(author, key);
    }
}

static void some_yield(Author *author, const char *key) {
    int material = roll(&author->dice, 1, author->materials);
    append_text(&author->text, "%s: {m%d: %g}, ", key, material, amount(author, 0, 1));
}

/* Opens a group, one time in `odds`. */
static bool begin(Author *author, const char *key, int odds) {
    bool given = one_in(&author->dice, odds);
    if (given) {
        append_text(&author->text, "%s: {", key);
    }
    return given;
}

static void end(Author *author) {
    append_text(&author->text, "}, ");
}

static void write_phase(Author *author, bool hot, double at) {
    if (!begin(author, hot ? "when_hot" : "when_cold", author->wild ? 3 : 2)) {
        return;
    }
    number(author, "at", at);
    double room = author->capacity * (hot ? 3800 - at : 2000);
    maybe_number(author, "latent_heat", 0, author->wild ? floor(fmin(0.99 * room, 2000)) : 100);
    int other =
        1 + (author->index + roll(&author->dice, 0, author->materials - 2)) % author->materials;
    bool vanishes = author->wild && one_in(&author->dice, 6);
    if (vanishes) {
        append_text(&author->text, "become: empty, ");
    } else {
        append_text(&author->text, "become: m%d, ", other);
    }
    if (hot && !vanishes && one_in(&author->dice, 3)) {
        some_matter(author, "sets_as");
    } else if (author->wild && one_in(&author->dice, 4)) {
        some_matter(author, "releases");
    }
    end(author);
}

static void write_heat(Author *author) {
    author->capacity = author->wild ? amount(author, 0.02, 2) : amount(author, 0.8, 1.2);
    number(author, "heat_capacity", author->capacity);
    maybe_number(author, "conductance", 0, 0.125);
    maybe_number(author, "cooling", 0, 0.125);
    if (one_in(&author->dice, 3)) {
        number(author, "temperature", temperature(author));
    }
    double one = temperature(author);
    double other = temperature(author);
    write_phase(author, true, fmax(one, other));
    write_phase(author, false, fmin(one, other));
}

static void write_violence(Author *author) {
    maybe_number(author, "expansion", 0, 1000);
    maybe_number(author, "hardness", 0.1, one_in(&author->dice, 4) ? 10000 : 50);
    if (one_in(&author->dice, 2)) {
        some_material(author, "debris");
    }
    if (begin(author, "burns", 4)) {
        double at = temperature(author);
        number(author, "at", at);
        some_material(author, "flame");
        maybe_number(author, "seconds", 0, one_in(&author->dice, 4) ? 3600 : 1);
        number(author, "temperature", fmax(at, temperature(author)));
        some_yield(author, "ash");
        end(author);
    }
    if (begin(author, "explodes", 5)) {
        number(author, "at", temperature(author));
        number(author, "pressure", amount(author, 0, 1000));
        some_material(author, "become");
        number(author, "temperature", temperature(author));
        maybe_number(author, "shock", 0, 1000);
        end(author);
    }
    if (begin(author, "clones", 5)) {
        number(author, "chance", amount(author, 0, 1));
        maybe_number(author, "pressure", 0, 1000);
        end(author);
    } else if (one_in(&author->dice, 5)) {
        number(author, "lifetime", amount(author, 0, one_in(&author->dice, 4) ? 900 : 1));
        some_yield(author, "remains");
    }
}

static void write_reaction(Author *author) {
    static const char *const tags[] = {"static", "powder", "liquid", "gas", "odd", "even"};
    append_text(&author->text, "{");
    if (one_in(&author->dice, 2)) {
        append_text(&author->text, "with: %s, ", PICK(&author->dice, tags));
    } else {
        some_material(author, "with");
    }
    int outcomes = roll(&author->dice, 1, 3);
    if (outcomes & 1) {
        some_material(author, "become");
    }
    if (outcomes & 2) {
        some_material(author, "other");
    }
    number(author, "chance", amount(author, 0, one_in(&author->dice, 2) ? 1 : 0.01));
    number(author, "count", one_in(&author->dice, 3) ? roll(&author->dice, 1, 6) : 1);
    if (one_in(&author->dice, 2)) {
        const char *key = one_in(&author->dice, 2) ? "hotter_than" : "colder_than";
        number(author, key, temperature(author));
    }
    end(author);
}

static void write_material(Author *author, int index) {
    static const char *const shares[] = {"friction", "viscosity", "wander", "drag", "bounce"};
    const char *movement =
        index <= COUNT(movements) ? movements[index - 1] : PICK(&author->dice, movements);
    append_text(&author->text, "  m%d: {movement: %s, color: '#888', tags: [%s], ", index, movement,
                index % 2 ? "odd" : "even");
    author->index = index;
    maybe_number(author, "density", 0.01, one_in(&author->dice, 2) ? 100000 : 3000);
    for (int i = 0; i < COUNT(shares); i++) {
        maybe_number(author, shares[i], 0, 1);
    }
    write_heat(author);
    if (author->wild) {
        write_violence(author);
        append_text(&author->text, "reactions: [");
        for (int left = roll(&author->dice, -2, 2); left > 0; left--) {
            write_reaction(author);
        }
        append_text(&author->text, "]");
    }
    append_text(&author->text, "}\n");
}

char *random_pack(Invention invention, uint64_t seed) {
    Author author = {.dice = {seed << 32}, .wild = invention == INVENT_ANYTHING};
    author.materials = roll(&author.dice, COUNT(movements), 12);
    append_text(&author.text, "materials:\n");
    for (int index = 1; index <= author.materials; index++) {
        write_material(&author, index);
    }
    return (char *)author.text.data;
}
