#include "materials/keys.h"

#include <string.h>

enum { NAME_BYTES = 128, DESCRIPTION_BYTES = 2048, LONGEST_LIFETIME = 900 /* seconds */ };

#define IN(type, name) #name, offsetof(type, name)
#define FIELD(name) IN(Material, name)

static bool check_reaction(const Node *map, const void *record, talus_error *error) {
    const Reaction *reaction = record;
    if (!tl_node_get(map, "with")) {
        return tl_node_fail(map, error, "this reaction has no partner; name one with `with`");
    }
    if (!tl_node_get(map, "become") && !tl_node_get(map, "other")) {
        return tl_node_fail(map, error, "this reaction has no outcome; give `become` or `other`");
    }
    return reaction->hotter_than < reaction->colder_than ||
           tl_node_fail(map, error, "no cell is both hotter than %g and colder than %g; swap them",
                        reaction->hotter_than, reaction->colder_than);
}

static bool check_melting(const Node *map, const void *record, talus_error *error) {
    const PhaseChange *change = record;
    bool plain = change->become != TALUS_EMPTY && change->releases == TALUS_EMPTY;
    return plain || change->sets_as == TALUS_EMPTY ||
           tl_node_fail(map, error,
                        "`sets_as` needs a change into one cell of matter; remove it, or "
                        "`releases` or `become: empty`");
}

static bool check_burning(const Node *map, const void *record, talus_error *error) {
    const Burning *burning = record;
    return burning->temperature >= burning->at ||
           tl_node_fail(map, error,
                        "a flame of %g cannot keep alight what burns at %g; give a higher "
                        "`temperature`",
                        burning->temperature, burning->at);
}

/* A new key is a field in pack.h, a row here and a row in docs/packs.md. */
/* clang-format off */
#define ALWAYS(value) {value, value, value, value}, NULL
#define DEFAULT(value) {value}, NULL
#define GROUP(keys, required, example, check) \
    {0, 0}, {0}, &(const Group){keys, TL_COUNT(keys), required, "a map such as " example, check}

static const Key reaction_keys[] = {
    {IN(Reaction, with),        KEY_PARTNER, {0, 0},               DEFAULT(0)},
    {IN(Reaction, chance),      KEY_NUMBER,  {0, 1},               DEFAULT(1)},
    {IN(Reaction, become),      KEY_OUTCOME, {0, 0},               DEFAULT(MATERIAL_SELF)},
    {IN(Reaction, other),       KEY_OUTCOME, {0, 0},               DEFAULT(MATERIAL_SELF)},
    {IN(Reaction, count),       KEY_COUNT,   {1, 6},               DEFAULT(1)},
    {IN(Reaction, hotter_than), KEY_NUMBER,  TL_TEMPERATURE_RANGE, DEFAULT(-1000)},
    {IN(Reaction, colder_than), KEY_NUMBER,  TL_TEMPERATURE_RANGE, DEFAULT(10000)},
};

#define PHASE_KEYS \
    {IN(PhaseChange, at),          KEY_NUMBER,   TL_TEMPERATURE_RANGE, DEFAULT(0)}, \
    {IN(PhaseChange, become),      KEY_MATERIAL, {0, 0},               DEFAULT(0)}, \
    {IN(PhaseChange, latent_heat), KEY_NUMBER,   {0, 2000},            DEFAULT(0)}, \
    {IN(PhaseChange, releases),    KEY_MATERIAL, {0, 0},               DEFAULT(TALUS_EMPTY)}

static const Key cold_keys[] = {PHASE_KEYS};
static const Key hot_keys[] = {PHASE_KEYS,
    {IN(PhaseChange, sets_as),     KEY_MATERIAL, {0, 0},               DEFAULT(TALUS_EMPTY)},
};

static const Key burning_keys[] = {
    {IN(Burning, at),          KEY_NUMBER,   TL_TEMPERATURE_RANGE, DEFAULT(0)},
    {IN(Burning, flame),       KEY_MATERIAL, {0, 0},               DEFAULT(0)},
    {IN(Burning, seconds),     KEY_NUMBER,   {0, 3600},            DEFAULT(2)},
    {IN(Burning, temperature), KEY_NUMBER,   TL_TEMPERATURE_RANGE, DEFAULT(900)},
    {IN(Burning, ash),         KEY_YIELD,    {0, 0},               DEFAULT(0)},
};

static const Key explosion_keys[] = {
    {IN(Explosion, at),          KEY_NUMBER,   TL_TEMPERATURE_RANGE,    DEFAULT(0)},
    {IN(Explosion, pressure),    KEY_NUMBER,   {0, TALUS_MAX_PRESSURE}, DEFAULT(0)},
    {IN(Explosion, become),      KEY_MATERIAL, {0, 0},                  DEFAULT(TALUS_EMPTY)},
    {IN(Explosion, temperature), KEY_NUMBER,   TL_TEMPERATURE_RANGE,    DEFAULT(2000)},
    {IN(Explosion, shock),       KEY_NUMBER,   {0, TALUS_MAX_PRESSURE}, DEFAULT(0)},
};

static const Key cloning_keys[] = {
    {IN(Cloning, chance),   KEY_NUMBER, {0, 1},                  DEFAULT(0)},
    {IN(Cloning, pressure), KEY_NUMBER, {0, TALUS_MAX_PRESSURE}, DEFAULT(0)},
};

static const Key keys[] = {
    {FIELD(movement),      KEY_MOVEMENT, {0, 0},                  DEFAULT(0)},
    {"color", offsetof(Material, rgba), KEY_COLOR, {0, 0},        DEFAULT(0)},
    {FIELD(name),          KEY_TEXT,     {0, NAME_BYTES},         DEFAULT(0)},
    {FIELD(description),   KEY_TEXT,     {0, DESCRIPTION_BYTES},  DEFAULT(0)},
    {FIELD(emissive),      KEY_NUMBER,   {0, 1},                  ALWAYS(0)},
    {FIELD(grain),         KEY_NUMBER,   {0, 1},                  {0.15, 0.3, 0.05, 0.15}, NULL},
    {FIELD(density),       KEY_NUMBER,   {0.01, 100000},          {2500, 1600, 1000, 0.6}, NULL},
    {FIELD(friction),      KEY_NUMBER,   {0, 1},                  ALWAYS(0.3)},
    {FIELD(viscosity),     KEY_NUMBER,   {0, 1},                  ALWAYS(0)},
    {FIELD(wander),        KEY_NUMBER,   {0, 1},                  ALWAYS(0.5)},
    {FIELD(drag),          KEY_NUMBER,   {0, 1},                  ALWAYS(0)},
    {FIELD(bounce),        KEY_NUMBER,   {0, 1},                  ALWAYS(0.1)},
    {FIELD(temperature),   KEY_NUMBER,   TL_TEMPERATURE_RANGE,    ALWAYS(20)},
    {FIELD(heat_capacity), KEY_NUMBER,   {0.02, 2},               {0.5, 0.35, 1, 0.02}, NULL},
    {FIELD(conductance),   KEY_NUMBER,   {0, 0.125},              {0.03, 0.01, 0.03, 0.0005}, NULL},
    {FIELD(cooling),       KEY_NUMBER,   {0, 0.125},              ALWAYS(0)},
    {FIELD(expansion),     KEY_NUMBER,   {0, TALUS_MAX_PRESSURE}, ALWAYS(0)},
    {FIELD(hardness),      KEY_NUMBER,   {0.1, 10000},            ALWAYS(30)},
    {FIELD(debris),        KEY_OPTIONAL, {0, 0},                  ALWAYS(TALUS_NO_MATERIAL)},
    {FIELD(lifetime),      KEY_NUMBER,   {0, LONGEST_LIFETIME},   ALWAYS(0)},
    {FIELD(remains),       KEY_YIELD,    {0, 0},                  DEFAULT(0)},
    {FIELD(tags),          KEY_TAGS,     {0, 0},                  DEFAULT(0)},
    {FIELD(when_hot),  KEY_GROUP, GROUP(hot_keys, 2, "{at: 100, become: A}", check_melting)},
    {FIELD(when_cold), KEY_GROUP, GROUP(cold_keys, 2, "{at: 0, become: A}", NULL)},
    {FIELD(burns),     KEY_GROUP, GROUP(burning_keys, 2, "{at: 300, flame: A}", check_burning)},
    {FIELD(explodes),  KEY_GROUP, GROUP(explosion_keys, 2, "{at: 200, pressure: 60}", NULL)},
    {FIELD(clones),    KEY_GROUP, GROUP(cloning_keys, 1, "{chance: 0.25}", NULL)},
    {FIELD(reactions), KEY_LIST,  GROUP(reaction_keys, 0, "{with: A, become: B}", check_reaction)},
};
/* clang-format on */

static const Group material_keys = {keys, TL_COUNT(keys), 0,
                                    "a map with keys such as `movement` and `color`", NULL};

void tl_material_make_empty(Material *material) {
    *material = (Material){
        .slug = "empty", .name = "Empty", .description = "Open air.", .movement = TALUS_GAS};
    for (size_t i = 0; i < TL_COUNT(keys); i++) {
        tl_key_fall_back(&keys[i], TALUS_GAS, material);
    }
    material->grain = 0;
    material->density = 1.2;
    material->heat_capacity = 0.02;
    material->conductance = 0.0005;
}

/* Slugs become file names, CSV fields and JSON keys, and never need escaping there. */
static bool is_safe_slug(const char *slug) {
    size_t size = strspn(slug, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return slug[size] == '\0' && size <= SLUG_BYTES && slug[0] != '-';
}

bool tl_material_begin(const MaterialReader *reader, MaterialDraft *draft, Material *material,
                       const Node *name) {
    const Node **given = tl_arena_allocate(reader->scratch, TL_COUNT(keys), sizeof(const Node *));
    char *slug = tl_keep_text(reader, name->text);
    char *title = tl_keep_text(reader, name->text);
    if (!given || !slug || !title) {
        tl_fail_memory(reader->error);
        return false;
    }
    for (size_t i = 0; slug[i] != '\0'; i++) {
        slug[i] = tl_lower(slug[i]);
        title[i] = (char)(slug[i] == '_' ? ' ' : slug[i]);
    }
    if (title[0] >= 'a' && title[0] <= 'z') {
        title[0] = (char)(title[0] - 'a' + 'A');
    }
    if (!is_safe_slug(slug)) {
        return tl_node_fail(name, reader->error,
                            "`%s` cannot be a material's key; use up to %d of a-z, 0-9, `_` and "
                            "(not first) `-`, and give its full name with `name`",
                            tl_excerpt(name->text).text, SLUG_BYTES);
    }
    *material = (Material){.slug = slug, .name = title, .description = ""};
    *draft = (MaterialDraft){material, name, given};
    return true;
}

bool tl_material_patch(const MaterialReader *reader, MaterialDraft *draft, const Node *map) {
    return tl_keys_read(reader, map, &material_keys, draft->material, draft->given);
}

static const Node *given_value(const MaterialDraft *draft, const char *key) {
    return draft->given[tl_key_find(&material_keys, key)];
}

/* A new material that lacks a required key is often a misspelt patch of an old one. */
static bool fail_missing(const MaterialReader *reader, const MaterialDraft *draft, const char *key,
                         const char *example) {
    const Material *material = draft->material;
    Suggestion earlier = {.typed = material->slug};
    for (const Material *other = reader->pack->materials + 1; other < material; other++) {
        tl_suggestion_add(&earlier, other->slug);
    }
    bool misspelt = earlier.nearest && !given_value(draft, "movement");
    return tl_node_fail(draft->name, reader->error,
                        "`%s` has no `%s`; add one, such as `%s: %s`%s%s", material->slug, key, key,
                        example, misspelt ? ", or " : "",
                        misspelt ? tl_suggestion_advice(&earlier).text : "");
}

/* A cell holds latent heat as temperature that does not show, so there is a limit to it. */
static bool check_latent_heat(const MaterialDraft *draft, const char *key,
                              const PhaseChange *change, double degrees, talus_error *error) {
    double most = degrees * draft->material->heat_capacity;
    return !change->given || change->latent_heat <= most ||
           tl_node_fail(given_value(draft, key), error,
                        "this `heat_capacity` can hold a `latent_heat` of at most %.4g; lower the "
                        "one, or raise the other",
                        most);
}

static bool check_together(const MaterialDraft *draft, talus_material own, talus_error *error) {
    const Material *material = draft->material;
    const PhaseChange *hot = &material->when_hot;
    const PhaseChange *cold = &material->when_cold;
    if (hot->given && cold->given && hot->at < cold->at) {
        return tl_node_fail(given_value(draft, "when_hot"), error,
                            "`when_hot` is at %g, below `when_cold` at %g; swap them", hot->at,
                            cold->at);
    }
    bool hot_stays = hot->given && hot->become == own;
    if (hot_stays || (cold->given && cold->become == own)) {
        return tl_node_fail(given_value(draft, hot_stays ? "when_hot" : "when_cold"), error,
                            "`%s` would change into itself; name another material", material->slug);
    }
    if (material->clones.given && material->lifetime > 0) {
        return tl_node_fail(given_value(draft, "clones"), error,
                            "a material that clones cannot have a `lifetime`; remove one of them");
    }
    return check_latent_heat(draft, "when_hot", hot, TALUS_MAX_TEMPERATURE - hot->at, error) &&
           check_latent_heat(draft, "when_cold", cold, 2000, error);
}

bool tl_material_finish(const MaterialReader *reader, MaterialDraft *draft) {
    if (!given_value(draft, "movement")) {
        return fail_missing(reader, draft, "movement", "powder");
    }
    if (!given_value(draft, "color")) {
        return fail_missing(reader, draft, "color", "\"#22aa44\"");
    }
    if (draft->material->name[0] == '\0') {
        return tl_node_fail(given_value(draft, "name"), reader->error,
                            "`name` is empty; write one, or leave the key out");
    }
    if (draft->material->rgba[3] == 0) {
        return tl_node_fail(given_value(draft, "color"), reader->error,
                            "only `empty` may be wholly transparent; use an alpha of 01 or more");
    }
    for (size_t i = 0; i < TL_COUNT(keys); i++) {
        if (!draft->given[i]) {
            tl_key_fall_back(&keys[i], draft->material->movement, draft->material);
        }
    }
    draft->material->tags |= (uint64_t)1 << draft->material->movement;
    return check_together(draft, (talus_material)(draft->material - reader->pack->materials),
                          reader->error);
}
