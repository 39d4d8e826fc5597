/* The sentences for what a material's keys do without a rule. */
#include "materials/prose/sentences.h"

#include <string.h>

bool tl_has_change(const Material *material, BuiltInChange change) {
    switch (change) {
    case BUILT_IN_LIFETIME:
        return material->lifetime > 0;
    case BUILT_IN_EXPLOSION:
        return material->explodes.given;
    case BUILT_IN_BREAKING:
        return material->movement == TALUS_STATIC && material->debris != TALUS_NO_MATERIAL;
    case BUILT_IN_HEATING:
        return material->when_hot.given;
    case BUILT_IN_COOLING:
        return material->when_cold.given;
    case BUILT_IN_BURNING:
        return material->burns.given;
    default:
        return false;
    }
}

static const char *phase_verb(talus_movement from, talus_movement to, bool heated) {
    bool solid = from == TALUS_STATIC || from == TALUS_POWDER;
    if (heated && solid && to == TALUS_LIQUID) {
        return "melts into ";
    }
    if (heated && from == TALUS_LIQUID && to == TALUS_GAS) {
        return "boils into ";
    }
    if (!heated && from == TALUS_GAS && to == TALUS_LIQUID) {
        return "condenses into ";
    }
    if (!heated && from == TALUS_LIQUID && (to == TALUS_STATIC || to == TALUS_POWDER)) {
        return "solidifies into ";
    }
    return "turns into ";
}

static void say_phase(Prose *prose, const Material *material, bool heated) {
    const PhaseChange *phase = heated ? &material->when_hot : &material->when_cold;
    tl_say(prose, heated ? "Heated to " : "Cooled to ");
    tl_say_number(prose, phase->at, " °C, it ");
    if (phase->become == TALUS_EMPTY) {
        tl_say(prose, "vanishes");
    } else {
        talus_movement to = prose->pack->materials[phase->become].movement;
        tl_say(prose, phase_verb(material->movement, to, heated));
        tl_say_material(prose, phase->become);
    }
    if (phase->releases != TALUS_EMPTY) {
        tl_say(prose, " and gives off ");
        tl_say_material(prose, phase->releases);
    }
    if (phase->sets_as != TALUS_EMPTY) {
        tl_say(prose, ", which sets as ");
        tl_say_material(prose, phase->sets_as);
    }
    tl_say(prose, ".");
}

static void say_burning(Prose *prose, const Burning *burns) {
    tl_say(prose, "It catches at ");
    tl_say_number(prose, burns->at, " °C where there is air, and burns for about ");
    tl_say_seconds(prose, burns->seconds);
    tl_say(prose, ", giving off ");
    tl_say_material(prose, burns->flame);
    tl_say(prose, " at ");
    tl_say_number(prose, burns->temperature, " °C and leaving ");
    tl_say_leavings(prose, burns->ash);
    tl_say(prose, ".");
}

static void say_explosion(Prose *prose, const Explosion *explodes) {
    tl_say(prose, "At ");
    tl_say_number(prose, explodes->at, " °C");
    if (explodes->shock > 0) {
        tl_say(prose, ", or at a shock of ");
        tl_say_number(prose, explodes->shock, " bar,");
    }
    tl_say(prose, " it explodes with ");
    tl_say_number(prose, explodes->pressure, " bar, leaving ");
    tl_say_material(prose, explodes->become);
    tl_say(prose, " at ");
    tl_say_number(prose, explodes->temperature, " °C.");
}

void tl_say_change(Prose *prose, talus_material material, BuiltInChange change) {
    const Material *own = &prose->pack->materials[material];
    if (!tl_has_change(own, change)) {
        return;
    }
    if (change == BUILT_IN_LIFETIME) {
        tl_say(prose, "It lasts about ");
        tl_say_seconds(prose, own->lifetime);
        tl_say(prose, ", and leaves ");
        tl_say_leavings(prose, own->remains);
        tl_say(prose, ".");
    } else if (change == BUILT_IN_BREAKING) {
        tl_say(prose, "A hard blow, or ");
        tl_say_number(prose, BAR_PER_HARDNESS * own->hardness, " bar across it, breaks it into ");
        tl_say_material(prose, own->debris);
        tl_say(prose, ".");
    } else if (change == BUILT_IN_EXPLOSION) {
        say_explosion(prose, &own->explodes);
    } else if (change == BUILT_IN_BURNING) {
        say_burning(prose, &own->burns);
    } else {
        say_phase(prose, own, change == BUILT_IN_HEATING);
    }
}

void tl_say_variant(Prose *prose, talus_material material, size_t variant) {
    const Material *own = &prose->pack->materials[material];
    const Material *changed = &own->variants.items[variant];
    const struct {
        bool differs;
        const char *words;
        const double *value;
    } keys[] = {
        {changed->movement != own->movement, "holds still", NULL},
        {changed->friction != own->friction, "has friction ", &changed->friction},
        {changed->viscosity != own->viscosity, "has viscosity ", &changed->viscosity},
        {changed->wander != own->wander, "has wander ", &changed->wander},
        {changed->drag != own->drag, "has drag ", &changed->drag},
        {changed->bounce != own->bounce, "has bounce ", &changed->bounce},
        {memcmp(changed->rgba, own->rgba, sizeof own->rgba) != 0, "changes colour", NULL},
        {changed->emissive != own->emissive,
         changed->emissive > own->emissive ? "glows" : "glows less", NULL},
    };
    size_t count = 0;
    for (size_t i = 0; i < TL_COUNT(keys); i++) {
        count += keys[i].differs;
    }
    tl_say(prose, "While ");
    tl_say_conditions(prose, changed->when, (Subject){SUBJECT_IT, material},
                      (Subject){SUBJECT_SECOND, TALUS_NO_MATERIAL});
    tl_say(prose, count > 0 ? ", it " : ", it stays as it is");
    for (size_t i = 0, said = 0; i < TL_COUNT(keys); i++) {
        if (keys[i].differs) {
            tl_say_joint(prose, said++, count, " and ");
            tl_say(prose, keys[i].words);
            if (keys[i].value) {
                tl_say_number(prose, *keys[i].value, "");
            }
        }
    }
    tl_say(prose, ".");
}
