/* The keys of a material. */
#include "materials/read/keys.h"

#define FIELD(name) KEY_IN(Material, name)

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

static const char *const surface_names[] = {"crisp", "smooth", "volume", NULL};
static const char *const texture_names[] = {"plain",   "grainy",  "craggy",  "layered",
                                            "fibrous", "leafy",   "masonry", "brushed",
                                            "faceted", "crusted", NULL};

/* A new key is a field in pack.h, a row here, in the schema and in docs/packs.md. */
/* clang-format off */
#define CELSIUS TL_TEMPERATURE_RANGE
#define BARS {0, TALUS_MAX_PRESSURE}
#define BY_MOVEMENT(a, b, c, d) {a, b, c, d}, NULL, NULL
#define WORDS_BY_MOVEMENT(words, a, b, c, d) {0, 0}, {a, b, c, d}, NULL, words

#define PHASE_KEYS \
    {KEY_IN(PhaseChange, at),          KEY_NUMBER,   CELSIUS,   KEY_DEFAULT(0)}, \
    {KEY_IN(PhaseChange, become),      KEY_MATERIAL, KEY_PLAIN}, \
    {KEY_IN(PhaseChange, latent_heat), KEY_NUMBER,   {0, 2000}, KEY_DEFAULT(0)}, \
    {KEY_IN(PhaseChange, releases),    KEY_MATERIAL, KEY_PLAIN}

static const Key cold_keys[] = {PHASE_KEYS};
static const Key hot_keys[] = {PHASE_KEYS,
    {KEY_IN(PhaseChange, sets_as),     KEY_MATERIAL, KEY_PLAIN},
};

static const Key burning_keys[] = {
    {KEY_IN(Burning, at),          KEY_NUMBER,   CELSIUS,   KEY_DEFAULT(0)},
    {KEY_IN(Burning, flame),       KEY_MATERIAL, KEY_PLAIN},
    {KEY_IN(Burning, seconds),     KEY_NUMBER,   {0, 3600}, KEY_DEFAULT(2)},
    {KEY_IN(Burning, temperature), KEY_NUMBER,   CELSIUS,   KEY_DEFAULT(900)},
    {KEY_IN(Burning, ash),         KEY_OUTCOME,  KEY_PLAIN},
};

static const Key explosion_keys[] = {
    {KEY_IN(Explosion, at),          KEY_NUMBER,   CELSIUS, KEY_DEFAULT(0)},
    {KEY_IN(Explosion, pressure),    KEY_NUMBER,   BARS,    KEY_DEFAULT(0)},
    {KEY_IN(Explosion, become),      KEY_MATERIAL, KEY_PLAIN},
    {KEY_IN(Explosion, temperature), KEY_NUMBER,   CELSIUS, KEY_DEFAULT(2000)},
    {KEY_IN(Explosion, shock),       KEY_NUMBER,   BARS,    KEY_DEFAULT(0)},
};

static const Group hot_group = GROUP_OF(PhaseChange, hot_keys, 2, "{at: 100, become: A}", check_melting);
static const Group cold_group = GROUP_OF(PhaseChange, cold_keys, 2, "{at: 0, become: A}", NULL);
static const Group burning_group = GROUP_OF(Burning, burning_keys, 2, "{at: 300, flame: A}", check_burning);
static const Group explosion_group = GROUP_OF(Explosion, explosion_keys, 2, "{at: 200, pressure: 60}", NULL);

/* The keys that a variant may change. */
#define VARYING_KEYS \
    {FIELD(movement),      KEY_CHOICE,   KEY_WORDS(tl_movement_names)}, \
    {"color", offsetof(Material, rgba), KEY_COLOR, KEY_PLAIN}, \
    {FIELD(emissive),      KEY_NUMBER,   {0, 1},                 KEY_DEFAULT(0)}, \
    {FIELD(friction),      KEY_NUMBER,   {0, 1},                 KEY_DEFAULT(0.3)}, \
    {FIELD(viscosity),     KEY_NUMBER,   {0, 1},                 KEY_DEFAULT(0)}, \
    {FIELD(wander),        KEY_NUMBER,   {0, 1},                 KEY_DEFAULT(0.5)}, \
    {FIELD(drag),          KEY_NUMBER,   {0, 1},                 KEY_DEFAULT(0)}, \
    {FIELD(bounce),        KEY_NUMBER,   {0, 1},                 KEY_DEFAULT(0.1)}

static const Key variant_keys[] = {
    {"if", offsetof(Material, when), KEY_CONDITIONS, KEY_PLAIN},
    VARYING_KEYS,
};

static const Key keys[] = {
    VARYING_KEYS,
    {FIELD(name),          KEY_TEXT,     {0, NAME_BYTES},        KEY_DEFAULT(0)},
    {FIELD(description),   KEY_TEXT,     {0, DESCRIPTION_BYTES}, KEY_DEFAULT(0)},
    {FIELD(group),         KEY_TEXT,     {0, NAME_BYTES},        KEY_DEFAULT(0)},
    {FIELD(hidden),        KEY_SWITCH,   KEY_PLAIN},
    {FIELD(like),          KEY_OPTIONAL, KEY_PLAIN},
    {FIELD(grain),         KEY_NUMBER,   {0, 1},                 BY_MOVEMENT(0.15, 0.3, 0.05, 0.15)},
    {FIELD(surface),       KEY_CHOICE,   WORDS_BY_MOVEMENT(surface_names, TALUS_SURFACE_CRISP,
                                             TALUS_SURFACE_SMOOTH, TALUS_SURFACE_SMOOTH, TALUS_SURFACE_VOLUME)},
    {FIELD(texture),       KEY_CHOICE,   WORDS_BY_MOVEMENT(texture_names, TALUS_TEXTURE_PLAIN,
                                             TALUS_TEXTURE_GRAINY, TALUS_TEXTURE_PLAIN, TALUS_TEXTURE_PLAIN)},
    {FIELD(gloss),         KEY_NUMBER,   {0, 1},                 BY_MOVEMENT(0.2, 0.1, 0.9, 0)},
    {FIELD(metallic),      KEY_NUMBER,   {0, 1},                 KEY_DEFAULT(0)},
    {FIELD(haze),          KEY_NUMBER,   {0, 1},                 KEY_DEFAULT(0.1)},
    {FIELD(refraction),    KEY_NUMBER,   {1, 2.5},               BY_MOVEMENT(1.5, 1.5, 1.33, 1)},
    {FIELD(cap),           KEY_COLOR,    KEY_PLAIN},
    {FIELD(density),       KEY_NUMBER,   {0.01, 100000},         BY_MOVEMENT(2500, 1600, 1000, 0.6)},
    {FIELD(temperature),   KEY_NUMBER,   CELSIUS,                KEY_DEFAULT(20)},
    {FIELD(heat_capacity), KEY_NUMBER,   {0.02, 2},              BY_MOVEMENT(0.5, 0.35, 1, 0.02)},
    {FIELD(conductance),   KEY_NUMBER,   {0, 0.125},             BY_MOVEMENT(0.03, 0.01, 0.03, 0.0005)},
    {FIELD(cooling),       KEY_NUMBER,   {0, 0.125},             KEY_DEFAULT(0)},
    {FIELD(expansion),     KEY_NUMBER,   BARS,                   KEY_DEFAULT(0)},
    {FIELD(hardness),      KEY_NUMBER,   {0.1, 10000},           KEY_DEFAULT(30)},
    {FIELD(falls),         KEY_SWITCH,   KEY_PLAIN},
    {FIELD(cohesion),      KEY_NUMBER,   {0, 1},                 KEY_DEFAULT(0)},
    {FIELD(hurts),         KEY_NUMBER,   {0, 10000},             KEY_DEFAULT(0)},
    {FIELD(debris),        KEY_OPTIONAL, KEY_PLAIN},
    {FIELD(lifetime),      KEY_NUMBER,   {0, LONGEST_LIFETIME},  KEY_DEFAULT(0)},
    {FIELD(remains),       KEY_OUTCOME,  KEY_PLAIN},
    {FIELD(remembers),     KEY_SELECTOR, KEY_PLAIN},
    {FIELD(speed),         KEY_NUMBER,   {450, TALUS_MAX_SPEED}, KEY_DEFAULT(1200)},
    {FIELD(through),       KEY_SELECTOR, KEY_PLAIN},
    {FIELD(reflects),      KEY_SELECTOR, KEY_PLAIN},
    {FIELD(tags),          KEY_TAGS,     KEY_PLAIN},
    {FIELD(when_hot),      KEY_GROUP,    KEY_OF(hot_group)},
    {FIELD(when_cold),     KEY_GROUP,    KEY_OF(cold_group)},
    {FIELD(burns),         KEY_GROUP,    KEY_OF(burning_group)},
    {FIELD(explodes),      KEY_GROUP,    KEY_OF(explosion_group)},
    {FIELD(reactions),     KEY_RULES,    KEY_OF(tl_rule_keys)},
    {FIELD(variants),      KEY_VARIANTS, KEY_OF(tl_variant_keys)},
};
/* clang-format on */

_Static_assert(TL_COUNT(keys) <= MOST_KEYS, "Given must have room for every key");

const Group tl_variant_keys =
    GROUP_OF(Material, variant_keys, 1, "{if: touching(A), friction: 1}", NULL);
const Group tl_material_keys = {
    keys, TL_COUNT(keys), sizeof(Material), 0, "a map with keys such as `movement` and `color`",
    NULL};
