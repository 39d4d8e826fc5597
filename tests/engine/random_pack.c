#include "engine/author.h"

static const char *const movements[] = {"static", "powder", "liquid", "gas"};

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
        number(author, "temperature", some_temperature(author));
    }
    double one = some_temperature(author);
    double other = some_temperature(author);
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
        double at = some_temperature(author);
        number(author, "at", at);
        some_material(author, "flame");
        maybe_number(author, "seconds", 0, one_in(&author->dice, 4) ? 3600 : 1);
        number(author, "temperature", fmax(at, some_temperature(author)));
        some_yield(author, "ash");
        end(author);
    }
    if (begin(author, "explodes", 5)) {
        number(author, "at", some_temperature(author));
        number(author, "pressure", amount(author, 0, 1000));
        some_material(author, "become");
        number(author, "temperature", some_temperature(author));
        maybe_number(author, "shock", 0, 1000);
        end(author);
    }
    author->clones = one_in(&author->dice, 5);
    if (!author->clones && one_in(&author->dice, 4)) {
        some_selector(author, "remembers");
    }
    if (!author->clones && one_in(&author->dice, 4)) {
        number(author, "lifetime", amount(author, 0, one_in(&author->dice, 4) ? 900 : 1));
        some_yield(author, "remains");
    }
}

static void write_material(Author *author, int index) {
    static const char *const shares[] = {"friction", "viscosity", "wander", "drag", "bounce"};
    const char *movement =
        index <= COUNT(movements) ? movements[index - 1] : PICK(&author->dice, movements);
    bool is_ray = author->wild && index > COUNT(movements) && one_in(&author->dice, 4);
    movement = is_ray ? "ray" : movement;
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
        if (is_ray) {
            maybe_number(author, "speed", 450, 3600);
            some_selector(author, "through");
            some_selector(author, "reflects");
        }
        write_rules(author, is_ray);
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
    if (author.wild) {
        write_air_rules(&author);
    }
    return (char *)author.text.data;
}
