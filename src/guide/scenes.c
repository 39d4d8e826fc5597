#include "guide/scenes.h"

#include <math.h>

enum {
    BLOW_SPEED = 2400, /* cells/s */
};

static const double MATCH_DEGREES = 400; /* past the point where fuel catches */

Prose scene_begin(Scene *scene, const Atlas *atlas, int32_t speed) {
    *scene = (Scene){.set = set_begin(atlas, speed)};
    return tl_prose(atlas->pack, scene->caption.text, sizeof scene->caption.text);
}

double bearable(double temperature) {
    return fmin(fmax(temperature, TALUS_MIN_TEMPERATURE + 1), TALUS_MAX_TEMPERATURE);
}

bool scene_alone(Scene *scene, const Atlas *atlas, talus_material material) {
    static const char *const captions[] = {"On its own", "Poured", "Poured", "Let out",
                                           "In flight"};
    Prose caption = scene_begin(scene, atlas, 1);
    tl_say(&caption, captions[atlas->pack->materials[material].movement]);
    set_release(&scene->set, material);
    return true;
}

bool scene_lit(Scene *scene, const Atlas *atlas, talus_material material) {
    const Material *own = &atlas->pack->materials[material];
    if (!own->burns.given && !own->explodes.given) {
        return false;
    }
    Prose caption =
        scene_begin(scene, atlas, !own->explodes.given && own->burns.seconds > 1 ? 2 : 1);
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
    Prose caption = scene_begin(scene, atlas, 1);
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
    Prose caption = scene_begin(scene, atlas, 1);
    tl_say_material(&caption, ray);
    tl_say(&caption, " meets ");
    tl_say_material(&caption, target);
    bool clear = atlas_aim(atlas, atlas->pack->materials[ray].through, target) != AIM_NONE;
    set_lay_bed(&scene->set, target, clear ? BED_WIRE : BED_FULL);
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
    Prose caption = scene_begin(scene, atlas, 1);
    tl_say(&caption, "Struck by ");
    tl_say_material(&caption, shot);
    Set *set = &scene->set;
    set_lay_bed(set, material, BED_FULL);
    talus_command *cue = set_supply(set, shot);
    cue->velocity[1] = -BLOW_SPEED;
    cue->every = TALUS_STEPS_PER_SECOND / 8;
    return true;
}

/* As a wire is, by a spark. */
bool scene_carrying(Scene *scene, const Atlas *atlas, talus_material material) {
    for (int32_t i = 0; i < atlas->listed_count; i++) {
        const Material *own = &atlas->pack->materials[atlas->listed[i]];
        if (!own->hidden && is_pulse(own) &&
            atlas_aim(atlas, own->remembers, material) >= AIM_TAGGED) {
            Prose caption = scene_begin(scene, atlas, 1);
            tl_say(&caption, "With ");
            tl_say_material(&caption, atlas->listed[i]);
            scene->guest = atlas->listed[i];
            set_lay_bed(&scene->set, material, BED_WIRE);
            set_supply(&scene->set, scene->guest);
            return true;
        }
    }
    return false;
}
