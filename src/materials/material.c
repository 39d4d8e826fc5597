#include "materials/material.h"

#include <string.h>

enum { MOVEMENTS = TALUS_GAS + 1, SLUG_BYTES = 64, NAME_BYTES = 128, DESCRIPTION_BYTES = 2048 };

typedef enum KeyKind {
    KEY_NUMBER,   /* a double within `range` */
    KEY_MATERIAL, /* a talus_material */
    KEY_TEXT,     /* a string of at most `range.most` bytes */
    KEY_COLOR,
    KEY_MOVEMENT,
    KEY_REACTIONS,
} KeyKind;

typedef struct Key {
    const char *name;
    size_t offset; /* of its field in Material */
    KeyKind kind;
    Range range;
    double fallback[MOVEMENTS]; /* of a number or a material: static, powder, liquid, gas */
} Key;

#define FIELD(name) #name, offsetof(Material, name)
#define ALWAYS(value)                                                                              \
    { value, value, value, value }

/* A new key is a field in Material, a row here and a row in docs/packs.md. */
/* clang-format off */
static const Key keys[] = {
    {FIELD(movement),      KEY_MOVEMENT,  {0, 0},                 {0}},
    {"color", offsetof(Material, rgba), KEY_COLOR, {0, 0},        {0}},
    {FIELD(name),          KEY_TEXT,      {0, NAME_BYTES},        {0}},
    {FIELD(description),   KEY_TEXT,      {0, DESCRIPTION_BYTES}, {0}},
    {FIELD(emissive),      KEY_NUMBER,    {0, 1},                 ALWAYS(0)},
    {FIELD(grain),         KEY_NUMBER,    {0, 1},                 {0.15, 0.3, 0.05, 0.15}},
    {FIELD(density),       KEY_NUMBER,    {0.01, 100000},         {2500, 1600, 1000, 0.6}},
    {FIELD(friction),      KEY_NUMBER,    {0, 1},                 ALWAYS(0.3)},
    {FIELD(viscosity),     KEY_NUMBER,    {0, 1},                 ALWAYS(0)},
    {FIELD(wander),        KEY_NUMBER,    {0, 1},                 ALWAYS(0.5)},
    {FIELD(drag),          KEY_NUMBER,    {0, 1},                 ALWAYS(0)},
    {FIELD(bounce),        KEY_NUMBER,    {0, 1},                 ALWAYS(0.1)},
    {FIELD(temperature),   KEY_NUMBER,    TL_TEMPERATURE_RANGE,   ALWAYS(20)},
    {FIELD(heat_capacity), KEY_NUMBER,    {0.02, 2},              {0.5, 0.35, 1, 0.02}},
    {FIELD(conductance),   KEY_NUMBER,    {0, 0.125},             {0.03, 0.01, 0.03, 0.0005}},
    {FIELD(lifetime),      KEY_NUMBER,    {0, 3600},              ALWAYS(0)},
    {FIELD(remains),       KEY_MATERIAL,  {0, 0},                 ALWAYS(TALUS_EMPTY)},
    {FIELD(reactions),     KEY_REACTIONS, {0, 0},                 {0}},
};
/* clang-format on */

static const char *const movement_names[] = {"static", "powder", "liquid", "gas", NULL};

/* The row of a key, or -1. */
static int find_key(const char *name) {
    for (size_t i = 0; i < TL_COUNT(keys); i++) {
        if (tl_name_compare(keys[i].name, name) == 0) {
            return (int)i;
        }
    }
    return -1;
}

static void *field_of(Material *material, const Key *key) {
    return (char *)material + key->offset;
}

static char *keep_text(const MaterialReader *reader, const char *text) {
    char *copy = tl_arena_text(reader->kept, text, strlen(text));
    if (!copy) {
        tl_fail_memory(reader->error);
    }
    return copy;
}

/* ---- Values ---------------------------------------------------------------------------------- */

bool tl_node_material(const Node *node, const Pack *pack, talus_material *material,
                      talus_error *error) {
    if (!node) {
        return true;
    }
    if (!tl_node_expect(node, node->kind == NODE_NULL ? NODE_NULL : NODE_TEXT, "a material's name",
                        error)) {
        return false;
    }
    *material = tl_pack_find(pack, node->text);
    if (*material != TALUS_NO_MATERIAL) {
        return true;
    }
    Suggestion known = {.typed = node->text};
    for (int32_t i = 0; i < pack->material_count; i++) {
        tl_suggestion_add(&known, pack->materials[i].slug);
    }
    return tl_node_fail(node, error, "unknown material `%s`; %s", tl_excerpt(node->text).text,
                        tl_suggestion_advice(&known).text);
}

static bool read_outcome(const MaterialReader *reader, const Node *node, talus_material *outcome) {
    *outcome = MATERIAL_SELF;
    return (node && tl_name_compare(node->text, "self") == 0) ||
           tl_node_material(node, reader->pack, outcome, reader->error);
}

static bool read_reaction(const MaterialReader *reader, const Node *map, Reaction *reaction) {
    static const char *const reaction_keys[] = {"with", "chance", "become", "other", NULL};
    talus_error *error = reader->error;
    if (!tl_node_expect(map, NODE_MAP, "a map such as {with: A, become: B}", error) ||
        !tl_node_check_keys(map, reaction_keys, error)) {
        return false;
    }
    const Node *with = tl_node_get(map, "with");
    const Node *become = tl_node_get(map, "become");
    const Node *other = tl_node_get(map, "other");
    if (!with) {
        return tl_node_fail(map, error, "this reaction has no partner; name one with `with`");
    }
    if (!become && !other) {
        return tl_node_fail(map, error, "this reaction has no outcome; give `become` or `other`");
    }
    reaction->chance = 1;
    return tl_node_material(with, reader->pack, &reaction->with, error) &&
           tl_node_number(tl_node_get(map, "chance"), (Range){0, 1}, &reaction->chance, error) &&
           read_outcome(reader, become, &reaction->become) &&
           read_outcome(reader, other, &reaction->other);
}

static bool read_reactions(const MaterialReader *reader, const Node *list, Material *material) {
    if (!tl_node_expect_entries(list, NODE_LIST, "a list whose entries begin with `- `",
                                reader->error)) {
        return false;
    }
    Reaction *reactions = tl_arena_allocate(reader->kept, (size_t)list->count, sizeof *reactions);
    if (!reactions) {
        tl_fail_memory(reader->error);
        return false;
    }
    material->reactions = reactions;
    material->reaction_count = (size_t)list->count;
    for (const Node *entry = list->first; entry; entry = entry->next) {
        if (!read_reaction(reader, entry, reactions++)) {
            return false;
        }
    }
    return true;
}

static bool read_text(const MaterialReader *reader, const Node *node, const Key *key,
                      const char **text) {
    if (!tl_node_text(node, (size_t)key->range.most, text, reader->error)) {
        return false;
    }
    *text = keep_text(reader, *text);
    return *text != NULL;
}

static bool read_movement(const Node *node, talus_movement *movement, talus_error *error) {
    int index = 0;
    if (!tl_node_choice(node, movement_names, &index, error)) {
        return false;
    }
    *movement = (talus_movement)index;
    return true;
}

static bool read_value(const MaterialReader *reader, const Node *node, const Key *key,
                       Material *material) {
    void *field = field_of(material, key);
    switch (key->kind) {
    case KEY_NUMBER:
        return tl_node_number(node, key->range, field, reader->error);
    case KEY_MATERIAL:
        return tl_node_material(node, reader->pack, field, reader->error);
    case KEY_TEXT:
        return read_text(reader, node, key, field);
    case KEY_COLOR:
        return tl_node_color(node, field, reader->error);
    case KEY_MOVEMENT:
        return read_movement(node, field, reader->error);
    case KEY_REACTIONS:
        return read_reactions(reader, node, material);
    }
    return false;
}

static void set_fallback(Material *material, const Key *key) {
    double value = key->fallback[material->movement];
    if (key->kind == KEY_NUMBER) {
        *(double *)field_of(material, key) = value;
    } else if (key->kind == KEY_MATERIAL) {
        *(talus_material *)field_of(material, key) = (talus_material)value;
    }
}

/* ---- Materials ------------------------------------------------------------------------------- */

void tl_material_make_empty(Material *material) {
    *material = (Material){
        .slug = "empty", .name = "Empty", .description = "Open air.", .movement = TALUS_GAS};
    for (size_t i = 0; i < TL_COUNT(keys); i++) {
        set_fallback(material, &keys[i]);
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
    char *slug = keep_text(reader, name->text);
    char *title = keep_text(reader, name->text);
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
    if (!tl_node_expect(map, NODE_MAP, "a map with keys such as `movement` and `color`",
                        reader->error)) {
        return false;
    }
    for (const Node *entry = map->first; entry; entry = entry->next) {
        int row = find_key(entry->key->text);
        if (row < 0) {
            Suggestion known = {.typed = entry->key->text};
            for (size_t i = 0; i < TL_COUNT(keys); i++) {
                tl_suggestion_add(&known, keys[i].name);
            }
            return tl_node_fail_key(entry->key, &known, reader->error);
        }
        if (entry->kind == NODE_NULL) {
            continue;
        }
        if (!read_value(reader, entry, &keys[row], draft->material)) {
            return false;
        }
        draft->given[row] = entry;
    }
    return true;
}

static const Node *given_value(const MaterialDraft *draft, const char *key) {
    return draft->given[find_key(key)];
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
            set_fallback(draft->material, &keys[i]);
        }
    }
    return true;
}
