#include "guide/director.h"

#include "base/error.h"

#include <stdlib.h>

enum {
    LARGE_PACK = 256,    /* materials; beyond this each gets one clip, to bound the time */
    MOST_RULE_TRIES = 4, /* of its own, and again of others' */
    LEAST_CHANGES = 2,
};

typedef struct Director {
    talus_world *world;
    const Atlas *atlas;
    talus_material material;
    SceneKeeper *keep;
    void *context;
    talus_error *error;
    talus_status status;
    int wanted, kept;
    bool shown_with[TALUS_MAX_MATERIALS + 1]; /* air stands for "alone" */
    bool torched;
    Scene scene;
    Take take;
} Director;

static bool is_on_set(const Set *set, talus_material material) {
    for (size_t i = 0; i < set->cue_count; i++) {
        if (set->cues[i].material == material) {
            return true;
        }
    }
    return false;
}

/* A rule that makes nothing new gets the benefit of the doubt. */
static bool shows_its_point(const Scene *scene, const Take *take) {
    bool expects = false;
    bool appeared = false;
    int32_t count = scene->rule ? scene->set.atlas->pack->material_count : 0;
    for (talus_material product = TALUS_EMPTY + 1; product < count; product++) {
        if (rule_makes(scene->rule, product) && !is_on_set(&scene->set, product)) {
            expects = true;
            appeared = appeared || take->seen[product];
        }
    }
    return take->changes >= LEAST_CHANGES && appeared == expects;
}

static bool has_room(const Director *director, int reserved) {
    return director->status == TALUS_OK && director->kept + reserved < director->wanted;
}

/* Returns whether the director's scene was kept. */
static bool film(Director *director, bool regardless) {
    director->status =
        shoot(director->world, &director->scene.set, &director->take, director->error);
    if (director->status != TALUS_OK ||
        !(regardless || shows_its_point(&director->scene, &director->take))) {
        return false;
    }
    director->kept++;
    director->status =
        director->keep(director->context, &director->scene, &director->take, director->error);
    return true;
}

static bool try_scene(Director *director, SceneMaker *make) {
    Scene *scene = &director->scene;
    if (!has_room(director, 0) || !make(scene, director->atlas, director->material) ||
        (scene->guest != TALUS_EMPTY && director->shown_with[scene->guest]) ||
        !film(director, false)) {
        return false;
    }
    director->shown_with[scene->guest] |= scene->guest != TALUS_EMPTY;
    return true;
}

/* The first torch makes a scene new, whoever is in it. */
static bool is_repeat(Director *director) {
    const Scene *scene = &director->scene;
    if (scene->set.torch.material != TALUS_EMPTY && !director->torched) {
        director->torched = true;
        return false;
    }
    return director->shown_with[scene->guest];
}

/* Returns whether it was worth filming. */
static bool try_rule(Director *director, talus_material owner, const Reaction *rule) {
    Scene *scene = &director->scene;
    if (!scene_of_rule(scene, director->atlas, director->material, owner, rule) ||
        is_repeat(director)) {
        return false;
    }
    director->shown_with[scene->guest] |= film(director, false);
    return true;
}

static void try_own_rules(Director *director, int reserved) {
    Reactions rules = director->atlas->pack->materials[director->material].reactions;
    int tries = 0;
    for (size_t i = 0; i < rules.count && tries < MOST_RULE_TRIES && has_room(director, reserved);
         i++) {
        tries += try_rule(director, director->material, &rules.items[i]);
    }
}

/* Growth may be written as a rule of the air beside it. */
static void try_growth(Director *director) {
    Reactions rules = director->atlas->pack->materials[TALUS_EMPTY].reactions;
    for (size_t i = 0; i < rules.count && has_room(director, 0); i++) {
        if (rule_makes(&rules.items[i], director->material) &&
            atlas_aim_aside(director->atlas, &rules.items[i], director->material) >= AIM_TAGGED) {
            try_rule(director, TALUS_EMPTY, &rules.items[i]);
            return;
        }
    }
}

/* Keeps at most one. */
static void try_other_rules(Director *director, Aim aim) {
    int before = director->kept;
    int tries = 0;
    for (int32_t i = 0; i < director->atlas->listed_count; i++) {
        talus_material owner = director->atlas->listed[i];
        const Material *own = &director->atlas->pack->materials[owner];
        for (size_t rule = 0; owner != director->material && owner != TALUS_EMPTY && !own->hidden &&
                              rule < own->reactions.count;
             rule++) {
            if (tries == MOST_RULE_TRIES || director->kept > before || !has_room(director, 0)) {
                return;
            }
            if (atlas_aim(director->atlas, own->reactions.items[rule].with, director->material) ==
                aim) {
                tries += try_rule(director, owner, &own->reactions.items[rule]);
            }
        }
    }
}

static void direct(Director *director) {
    const Material *own = &director->atlas->pack->materials[director->material];
    bool lit = own->burns.given || own->explodes.given;
    bool loose = own->movement != TALUS_STATIC;
    if (loose && director->wanted > 1) {
        director->shown_with[TALUS_EMPTY] = try_scene(director, scene_alone);
    }
    if (!loose) {
        try_growth(director);
    }
    try_own_rules(director, lit);
    try_scene(director, scene_lit);
    try_scene(director, scene_carrying);
    if (!loose || own->movement == TALUS_RAY) {
        try_scene(director, scene_mirrored);
    }
    try_other_rules(director, AIM_NAMED);
    if (!director->shown_with[TALUS_EMPTY] && (loose || own->lifetime > 0)) {
        try_scene(director, scene_alone);
    }
    try_scene(director, scene_heated);
    try_scene(director, scene_cooled);
    try_other_rules(director, AIM_TAGGED);
    if (director->kept == 0 || tl_has_change(own, BUILT_IN_BREAKING)) {
        try_scene(director, scene_struck);
    }
    if (director->kept == 0 && director->status == TALUS_OK) {
        scene_alone(&director->scene, director->atlas, director->material);
        film(director, true);
    }
}

talus_status direct_scenes(talus_world *world, const Atlas *atlas, talus_material material,
                           SceneKeeper *keep, void *context, talus_error *error) {
    Director *director = calloc(1, sizeof *director);
    if (!director) {
        return tl_fail_memory(error);
    }
    bool brief = atlas->listed_count > LARGE_PACK || atlas->pack->materials[material].hidden;
    director->world = world;
    director->atlas = atlas;
    director->material = material;
    director->keep = keep;
    director->context = context;
    director->error = error;
    director->wanted = brief ? 1 : MOST_CLIPS;
    direct(director);
    talus_status status = director->status;
    free(director);
    return status;
}
