#include "materials/read/reaction.h"

#include <string.h>

enum { WIDEST_AREA = 32 };

static const char *const side_names[] = {"any",   "above", "below", "beside", "left",
                                         "right", "front", "back",  NULL};
const char *const tl_behaviour_names[] = {"react", "rise",   "wander", "cling", "grow", "spread",
                                          "emit",  "absorb", "pass",   "clone", NULL};

_Static_assert(offsetof(Reaction, formula) == offsetof(Reaction, chance) + sizeof(double),
               "KEY_CHANCE finds the formula after the chance");

static bool check_area(const Node *map, const void *record, talus_error *error) {
    const Area *area = record;
    if (tl_outcome_has(area->become, MATERIAL_PARTNER)) {
        return tl_node_fail(map, error, "an area has no `partner`; name a material");
    }
    return tl_node_get(map, "become") || tl_node_get(map, "heat") ||
           tl_node_fail(map, error, "this area does nothing; give `become` or `heat`");
}

static bool check_ingredient(const Node *map, const void *record, talus_error *error) {
    return ((const Ingredient *)record)->with != NO_SELECTOR ||
           tl_node_fail(map, error, "`also` needs a material in `with`; or write `also: never`");
}

/* clang-format off */
#define DEGREES {-4000, 4000}

static const Key modifier_keys[] = {
    {"if", offsetof(Modifier, when), KEY_CONDITIONS, KEY_PLAIN},
    {KEY_IN(Modifier, times),        KEY_NUMBER,     {0, 1000}, KEY_DEFAULT(1)},
};

static const Key ingredient_keys[] = {
    {KEY_IN(Ingredient, with),   KEY_SELECTOR, KEY_PLAIN},
    {KEY_IN(Ingredient, become), KEY_OUTCOME,  KEY_PLAIN},
};

static const Key area_keys[] = {
    {KEY_IN(Area, radius), KEY_NUMBER,   {1, WIDEST_AREA}, KEY_DEFAULT(1)},
    {KEY_IN(Area, with),   KEY_SELECTOR, KEY_PLAIN},
    {KEY_IN(Area, chance), KEY_NUMBER,   {0, 1},           KEY_DEFAULT(1)},
    {KEY_IN(Area, become), KEY_OUTCOME,  KEY_PLAIN},
    {KEY_IN(Area, heat),   KEY_NUMBER,   DEGREES,          KEY_DEFAULT(0)},
};

static const Group modifier_group = GROUP_OF(Modifier, modifier_keys, 2, "{if: touching(A), times: 2}", NULL);
static const Group ingredient_group = GROUP_OF(Ingredient, ingredient_keys, 1, "{with: A, become: B}", check_ingredient);
static const Group area_group = GROUP_OF(Area, area_keys, 1, "{radius: 3, become: A}", check_area);

static const Key keys[] = {
    {"do", offsetof(Reaction, behaviour), KEY_CHOICE,     KEY_WORDS(tl_behaviour_names)},
    {KEY_IN(Reaction, with),              KEY_SELECTOR,   KEY_PLAIN},
    {KEY_IN(Reaction, side),              KEY_CHOICE,     KEY_WORDS(side_names)},
    {"if", offsetof(Reaction, when),      KEY_CONDITIONS, KEY_PLAIN},
    {KEY_IN(Reaction, chance),            KEY_CHANCE,     {0, 1}, KEY_DEFAULT(1)},
    {KEY_IN(Reaction, modifiers),         KEY_LIST,       KEY_OF(modifier_group)},
    {KEY_IN(Reaction, become),            KEY_OUTCOME,    KEY_PLAIN},
    {KEY_IN(Reaction, other),             KEY_OUTCOME,    KEY_PLAIN},
    {KEY_IN(Reaction, also),              KEY_GROUP,      KEY_OF(ingredient_group)},
    {KEY_IN(Reaction, heat),              KEY_NUMBER,     DEGREES, KEY_DEFAULT(0)},
    {KEY_IN(Reaction, pressure),          KEY_NUMBER,     {0, TALUS_MAX_PRESSURE}, KEY_DEFAULT(0)},
    {KEY_IN(Reaction, push),              KEY_NUMBER,     {-TALUS_MAX_SPEED, TALUS_MAX_SPEED}, KEY_DEFAULT(0)},
    {KEY_IN(Reaction, area),              KEY_LIST,       KEY_OF(area_group)},
};

/* What each behaviour fills in. An empty `with` or `other` must be given. */
static const struct {
    const char *with, *other;
    const char *only; /* the keys that it takes, if not all */
} behaviours[] = {
    [DO_REACT]  = {NULL,                 NULL,    NULL},
    [DO_RISE]   = {"empty",              NULL,    NULL},
    [DO_WANDER] = {"empty",              NULL,    NULL},
    [DO_CLING]  = {"static except same", NULL,    "`with`"},
    [DO_GROW]   = {"empty",              "same",  NULL},
    [DO_SPREAD] = {"",                   "same",  NULL},
    [DO_EMIT]   = {"empty",              "",      NULL},
    [DO_ABSORB] = {"",                   "empty", NULL},
    [DO_PASS]   = {"",                   NULL,    NULL},
    [DO_CLONE]  = {NULL,                 NULL,    "`chance`, `if` and `pressure`"},
};
/* clang-format on */

const Group tl_rule_keys = GROUP_OF(Reaction, keys, 0, "{with: A, become: B}", NULL);

/* One of the maps that make a rule: the first, and then its patches. */
typedef struct Patch {
    const Node *map;
    struct Patch *next;
} Patch;

typedef struct Draft {
    Patch first;
    Patch *last;
    bool removed;
} Draft;

static bool fill_in_behaviour(PackReader *reader, const Node *map, const Given *given,
                              Reaction *rule) {
    const char *name = tl_behaviour_names[rule->behaviour];
    const char *with = rule->with == NO_SELECTOR ? behaviours[rule->behaviour].with : NULL;
    const char *other = behaviours[rule->behaviour].other;
    other = tl_given(&tl_rule_keys, given, "other") ? NULL : other;
    const char *only = behaviours[rule->behaviour].only;
    for (size_t i = 1; only && i < TL_COUNT(keys); i++) {
        const char *listed = strstr(only, keys[i].name);
        if (given->nodes[i] && !listed) {
            return tl_node_fail(given->nodes[i]->key, reader->error,
                                "`%s` takes no key but %s; remove this one", name, only);
        }
    }
    if ((with && !with[0]) || (other && !other[0])) {
        return tl_node_fail(map, reader->error, "`%s` needs a material in `%s`; add one", name,
                            with && !with[0] ? "with" : "other");
    }
    if (rule->behaviour == DO_RISE && rule->side == SIDE_ANY) {
        rule->side = SIDE_ABOVE;
    }
    Node word = {.kind = NODE_TEXT, .place = map->place, .text = other};
    return (!with || tl_read_selector(reader, map, with, &rule->with)) &&
           (!other || tl_read_outcome(reader, &word, &rule->other));
}

static const char *const effects[] = {"become",   "other", "also", "heat",
                                      "pressure", "push",  "area"};

static bool is_whole_rule(const Node *map) {
    bool acts = map->kind != NODE_MAP || tl_node_get(map, "do");
    for (size_t i = 0; i < TL_COUNT(effects) && !acts; i++) {
        acts = tl_node_get(map, effects[i]) != NULL;
    }
    return acts;
}

static bool check_rule(const Node *map, const Given *given, const Reaction *rule,
                       talus_error *error) {
    bool acts = rule->behaviour != DO_REACT;
    for (size_t i = 0; i < TL_COUNT(effects); i++) {
        acts |= tl_given(&tl_rule_keys, given, effects[i]) != NULL;
    }
    bool needs_partner = tl_given(&tl_rule_keys, given, "other") ||
                         tl_given(&tl_rule_keys, given, "push") || rule->side != SIDE_ANY ||
                         tl_outcome_has(rule->become, MATERIAL_PARTNER) ||
                         tl_outcome_has(rule->also.become, MATERIAL_PARTNER) ||
                         tl_rule_asks(rule, MEASURE_BEHIND, MEASURE_THERE);
    if (needs_partner && rule->with == NO_SELECTOR) {
        return tl_node_fail(map, error, "this reaction has no partner; name one with `with`");
    }
    if (rule->behaviour == DO_PASS && rule->also.given) {
        return tl_node_fail(map, error, "`pass` takes no `also`; remove it");
    }
    return acts ||
           tl_node_fail(map, error, "this reaction has no outcome; give `become` or `other`");
}

/* `whole` is left false if it has a mistake. */
static bool read_rule(PackReader *reader, const Draft *draft, Reaction *rule, bool *whole) {
    const Node *map = draft->first.map;
    *rule = (Reaction){.place = map->key ? map->key->place : map->place};
    Given given = {0};
    for (const Patch *patch = &draft->first; patch; patch = patch->next) {
        if (!tl_keys_read(reader, patch->map, &tl_rule_keys, rule, &given)) {
            return false;
        }
    }
    tl_keys_fall_back(&tl_rule_keys, &given, TALUS_STATIC, rule);
    Outcome *outcomes[] = {&rule->become, &rule->other, &rule->also.become};
    for (size_t i = 0; i < TL_COUNT(outcomes); i++) {
        if (outcomes[i]->count == 1 && tl_outcome_has(*outcomes[i], MATERIAL_SELF)) {
            outcomes[i]->count = 0;
        }
    }
    if (map->key && !(rule->name = tl_keep_text(reader, map->key->text))) {
        return false;
    }
    *whole = !given.mistaken && fill_in_behaviour(reader, map, &given, rule) &&
             check_rule(draft->last->map, &given, rule, reader->error);
    return *whole || given.mistaken;
}

static Draft *find_draft(Draft *drafts, size_t count, const Node *entry) {
    for (Draft *draft = drafts; entry->key && draft < drafts + count; draft++) {
        const Node *map = draft->first.map;
        if (map->key && tl_name_compare(map->key->text, entry->key->text) == 0) {
            return draft;
        }
    }
    return NULL;
}

static bool fail_removal(const PackReader *reader, const Draft *drafts, size_t count,
                         const Node *name) {
    Suggestion known = {.typed = name->text};
    for (const Draft *draft = drafts; draft < drafts + count; draft++) {
        if (draft->first.map->key) {
            tl_suggestion_add(&known, draft->first.map->key->text);
        }
    }
    return tl_node_fail(
        name, reader->error, "there is no rule `%s` to remove; %s", tl_excerpt(name->text).text,
        known.choices.text[0] ? tl_suggestion_advice(&known).text : "none has a name");
}

/* `earlier` of the drafts were there before this entry's list. */
static bool add_entry(const PackReader *reader, const Node *entry, Draft *drafts, size_t earlier,
                      size_t *count) {
    Draft *draft = find_draft(drafts, earlier, entry);
    if (entry->key && tl_is_never(entry)) {
        if (draft) {
            draft->removed = true;
        }
        return draft || fail_removal(reader, drafts, earlier, entry->key);
    }
    if (entry->key && entry->kind != NODE_MAP &&
        tl_key_find(&tl_rule_keys, entry->key->text) >= 0) {
        return tl_node_fail(entry->key, reader->error,
                            "`reactions` must be a list whose entries begin with `- `, or a map "
                            "from names to rules");
    }
    /* A patch of a rule that has since been removed from a parent leaves it removed. */
    if (!draft || (draft->removed && is_whole_rule(entry))) {
        draft = draft ? draft : &drafts[(*count)++];
        *draft = (Draft){{entry, NULL}, &draft->first, false};
        return true;
    }
    draft->last = draft->last->next = tl_arena_allocate(reader->scratch, 1, sizeof(Patch));
    if (!draft->last) {
        tl_fail_memory(reader->error);
        return false;
    }
    draft->last->map = entry;
    return true;
}

static bool add_list(const PackReader *reader, const Node *list, Draft *drafts, size_t *count) {
    if (tl_is_never(list)) {
        for (size_t i = 0; i < *count; i++) {
            drafts[i].removed = true;
        }
        return true;
    }
    if (list->kind != NODE_MAP &&
        !tl_node_expect_entries(list, NODE_LIST, "a list whose entries begin with `- `",
                                reader->error)) {
        return tl_go_on(reader, false);
    }
    size_t earlier = *count;
    for (const Node *entry = list->first; entry; entry = entry->next) {
        bool left_out = entry->key && entry->kind == NODE_NULL;
        if (!left_out && !tl_go_on(reader, add_entry(reader, entry, drafts, earlier, count))) {
            return false;
        }
    }
    return true;
}

/* What clings moves and grows only to places where it still can. */
static bool keep_in_touch(const PackReader *reader, Reaction *rules, size_t count) {
    const Reaction *cling = tl_find_behaviour((Reactions){rules, count}, DO_CLING);
    for (Reaction *rule = rules; cling && rule < rules + count; rule++) {
        if (rule->behaviour != DO_RISE && rule->behaviour != DO_WANDER &&
            rule->behaviour != DO_GROW) {
            continue;
        }
        Condition *items = tl_keep(reader, rule->when.count + 1, sizeof *items);
        if (!items) {
            return false;
        }
        for (size_t i = 0; i < rule->when.count; i++) {
            items[i] = rule->when.items[i];
        }
        items[rule->when.count] = (Condition){MEASURE_THERE, cling->with, AT_LEAST, 1};
        rule->when = (Conditions){items, rule->when.count + 1};
    }
    return true;
}

bool tl_read_reactions(PackReader *reader, const Node *const *lists, size_t count,
                       Reactions *reactions) {
    size_t room = 0;
    for (size_t i = 0; i < count; i++) {
        room += (size_t)lists[i]->count;
        reader->rule_count += (size_t)lists[i]->count;
        if (reader->rule_count > PACK_MAX_RULES) {
            tl_fail_at(reader->error, TALUS_ERROR_LIMIT, lists[i]->place,
                       "there are too many rules; the limit is %d, with inherited ones",
                       PACK_MAX_RULES);
            return false;
        }
    }
    Draft *drafts = tl_arena_allocate(reader->scratch, room + 1, sizeof *drafts);
    Reaction *rules = tl_keep(reader, room + 1, sizeof *rules);
    if (!drafts || !rules) {
        tl_fail_memory(reader->error);
        return false;
    }
    size_t draft_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (!add_list(reader, lists[i], drafts, &draft_count)) {
            return false;
        }
    }
    *reactions = (Reactions){rules, 0};
    for (const Draft *draft = drafts; draft < drafts + draft_count; draft++) {
        bool whole = false;
        if (!draft->removed &&
            !tl_go_on(reader, read_rule(reader, draft, &rules[reactions->count], &whole))) {
            return false;
        }
        reactions->count += whole;
    }
    return keep_in_touch(reader, rules, reactions->count);
}
