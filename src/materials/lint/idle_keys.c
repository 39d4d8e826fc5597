/* Keys and tunables that were given and have no effect. */
#include "materials/lint/parts.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    STATIC = 1 << TALUS_STATIC,
    POWDER = 1 << TALUS_POWDER,
    LIQUID = 1 << TALUS_LIQUID,
    GAS = 1 << TALUS_GAS,
    RAY = 1 << TALUS_RAY,
};

/* A key that only some materials heed. */
typedef struct Use {
    const char *key;
    int movements;
    const char *needs;                /* another key, or NULL */
    bool (*has_it)(const Material *); /* whether that one is set */
} Use;

static bool breaks(const Material *material) {
    return material->debris != TALUS_NO_MATERIAL;
}

static bool ends(const Material *material) {
    return material->lifetime > 0 || material->movement == TALUS_RAY;
}

static const Use uses[] = {
    {"friction", STATIC | POWDER, NULL, NULL},
    {"viscosity", LIQUID, NULL, NULL},
    {"wander", GAS, NULL, NULL},
    {"drag", POWDER | LIQUID, NULL, NULL},
    {"bounce", STATIC | POWDER | LIQUID, NULL, NULL},
    {"cohesion", STATIC | POWDER | LIQUID, NULL, NULL},
    {"falls", STATIC, NULL, NULL},
    {"expansion", GAS, NULL, NULL},
    {"debris", STATIC, NULL, NULL},
    {"hardness", STATIC, "debris", breaks},
    {"remains", STATIC | POWDER | LIQUID | GAS | RAY, "lifetime", ends},
    {"speed", RAY, NULL, NULL},
    {"through", RAY, NULL, NULL},
    {"reflects", RAY, NULL, NULL},
};

/* A stated latent heat comes out within this share, and this much more, from rounding alone. */
static const double LATENT_SHARE = 0.02, LATENT_SLACK = 0.5;

static bool heeds(const Material *material, const Use *use) {
    return use->movements >> material->movement & 1 && (!use->needs || use->has_it(material));
}

static void report_useless(const Lint *lint, const Material *material, const Use *use,
                           const Node *node) {
    if (!node || tl_is_never(node)) {
        return;
    }
    if (use->movements >> material->movement & 1) {
        tl_lint_report(lint->warnings, node->key->place,
                       "`%s` has no effect without `%s`; add that, or remove this", use->key,
                       use->needs);
    } else {
        tl_lint_report(lint->warnings, node->key->place,
                       "`%s` has no effect with `movement: %s`; remove it", use->key,
                       tl_movement_names[material->movement]);
    }
}

/* A key was not useless when it was written if a later layer took its use away. */
static void check_use(const Lint *lint, const Material *material, const Use *use) {
    for (size_t layer = lint->subject.pack->source_count; layer-- > 0;) {
        const Node *entry = tl_lint_entry(lint, layer, material);
        if (!entry) {
            continue;
        }
        report_useless(lint, material, use, tl_node_get(entry, use->key));
        const Node *variants = tl_node_get(entry, "variants");
        for (const Node *item = variants ? variants->first : NULL; item; item = item->next) {
            report_useless(lint, material, use, tl_node_get(item, use->key));
        }
        if (tl_node_get(entry, "movement") || (use->needs && tl_node_get(entry, use->needs))) {
            return;
        }
    }
}

/* A material may hold a key for the sake of those that are like it. */
static void check_uses(const Lint *lint, const Use *use) {
    const Pack *pack = lint->subject.pack;
    bool heeded[TALUS_MAX_MATERIALS + 1] = {false};
    for (talus_material index = 1; index < pack->material_count; index++) {
        const Material *forebear = &pack->materials[index];
        forebear = heeds(forebear, use) ? forebear : NULL;
        for (int depth = 0; forebear && depth < DEEPEST_LIKE; depth++) {
            heeded[forebear - pack->materials] = true;
            forebear = tl_lint_parent(pack, forebear);
        }
    }
    for (talus_material index = 1; index < pack->material_count; index++) {
        if (!heeded[index]) {
            check_use(lint, &pack->materials[index], use);
        }
    }
}

static void check_latent_heat(const Lint *lint, talus_material index, bool hot) {
    const Material *material = &lint->subject.pack->materials[index];
    const PhaseChange *change = hot ? &material->when_hot : &material->when_cold;
    const int16_t *words = lint->subject.tables->thermal[index].words;
    double actual =
        words[hot ? THERMAL_HOT_SPAN : THERMAL_COLD_SPAN] * material->heat_capacity / KELVIN;
    if (!change->given || change->latent_heat == 0 ||
        fabs(actual - change->latent_heat) <= LATENT_SLACK + LATENT_SHARE * change->latent_heat) {
        return;
    }
    for (size_t layer = lint->subject.pack->source_count; layer-- > 0;) {
        const Node *entry = tl_lint_entry(lint, layer, material);
        const Node *group = entry ? tl_node_get(entry, hot ? "when_hot" : "when_cold") : NULL;
        const Node *stated = group ? tl_node_get(group, "latent_heat") : NULL;
        if (stated) {
            tl_lint_report(lint->warnings, stated->key->place,
                           "a loop of phase changes makes this `latent_heat` %.0f, not %.0f; leave "
                           "it out, or change another in the loop",
                           actual, change->latent_heat);
            return;
        }
    }
}

static void note_words(const Pack *pack, const char *text, bool *used) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    while (*(text += strcspn(text, letters))) {
        char word[SLUG_BYTES + 2];
        size_t length = strspn(text, letters);
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        int32_t tunable = word[0] > '9' ? tl_pack_find_tunable(pack, word) : -1;
        if (tunable >= 0) {
            used[tunable] = true;
        }
        text += length;
    }
}

/* Notes the tunables that are named where a number can be. */
static void note_tunables(const Pack *pack, const Node *node, bool *used) {
    static const char *const never_numbers[] = {"name", "description", "group",  "color", "tags",
                                                "like", "with",        "become", "other", NULL};
    if (node->kind == NODE_TEXT && (!node->label || tl_name_find(never_numbers, node->label) < 0)) {
        note_words(pack, node->text, used);
    }
    for (const Node *entry = node->first; entry; entry = entry->next) {
        note_tunables(pack, entry, used);
    }
}

static void check_tunables(const Lint *lint) {
    const Pack *pack = lint->subject.pack;
    bool used[PACK_MAX_TUNABLES] = {false};
    for (size_t layer = 0; layer < pack->source_count; layer++) {
        if (lint->layers[layer].materials) {
            note_tunables(pack, lint->layers[layer].materials, used);
        }
    }
    for (int32_t i = 0; i < pack->tunable_count; i++) {
        if (!used[i]) {
            tl_lint_report(lint->warnings, pack->tunables[i].place,
                           "nothing uses the tunable `%s`; name it in a number, or remove it",
                           pack->tunables[i].name);
        }
    }
}

void tl_lint_keys(const Lint *lint) {
    for (size_t i = 0; i < TL_COUNT(uses); i++) {
        check_uses(lint, &uses[i]);
    }
    for (talus_material index = 1; index < lint->subject.pack->material_count; index++) {
        check_latent_heat(lint, index, true);
        check_latent_heat(lint, index, false);
    }
    check_tunables(lint);
}
