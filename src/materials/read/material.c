#include "materials/read/material.h"

#include "materials/read/reaction.h"

#include <string.h>

typedef struct Draft {
    Material *material;
    const Node *name; /* its key in the first file that has it */
    Given given;
    const Node *rules[DEEPEST_LIKE * PACK_MAX_SOURCES];
    size_t rule_lists;
} Draft;

/* Slugs become file names, CSV fields and JSON keys, and never need escaping there. */
static bool is_safe_slug(const char *slug) {
    size_t size = strspn(slug, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return slug[size] == '\0' && size <= SLUG_BYTES && slug[0] != '-';
}

bool tl_material_begin(const PackReader *reader, const Node *name, Material *material) {
    char *slug = tl_keep_text(reader, name->text);
    char *title = tl_keep_text(reader, name->text);
    if (!slug || !title) {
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
    *material = (Material){
        .slug = slug, .name = title, .description = "", .group = "", .place = name->place};
    tl_keys_fall_back(&tl_material_keys, &(Given){0}, TALUS_STATIC, material);
    return true;
}

static const Node *given_value(const Draft *draft, const char *key) {
    return tl_given(&tl_material_keys, &draft->given, key);
}

/* A new material that lacks a required key is often a misspelt patch of an old one. */
static bool fail_missing(const PackReader *reader, const Draft *draft, const char *key,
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
static bool check_latent_heat(const Draft *draft, const char *key, const PhaseChange *change,
                              double degrees, talus_error *error) {
    double most = degrees * draft->material->heat_capacity;
    return !change->given || change->latent_heat <= most ||
           tl_node_fail(given_value(draft, key), error,
                        "this `heat_capacity` can hold a `latent_heat` of at most %.4g; lower the "
                        "one, or raise the other",
                        most);
}

static bool check_together(const Draft *draft, talus_material own, talus_error *error) {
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
    const Reaction *clones = tl_find_behaviour(material->reactions, DO_CLONE);
    if (clones && (material->lifetime > 0 || tl_oldest_asked(material->reactions) >= 0 ||
                   material->remembers != NO_SELECTOR)) {
        return tl_node_fail(
            &(Node){.place = clones->place}, error,
            "a material that clones cannot have a `lifetime` or `remembers`, or ask its "
            "`age`; remove one of them");
    }
    for (int i = 0; i < 2; i++) {
        Outcome left = i ? material->burns.ash : material->remains;
        if (tl_outcome_has(left, MATERIAL_PARTNER) || tl_outcome_has(left, MATERIAL_SELF)) {
            return tl_node_fail(given_value(draft, i ? "burns" : "remains"), error,
                                "what is left cannot be `self` or `partner`; name a material");
        }
    }
    return check_latent_heat(draft, "when_hot", hot, TALUS_MAX_TEMPERATURE - hot->at, error) &&
           check_latent_heat(draft, "when_cold", cold, 2000, error);
}

static bool check_whole(const PackReader *reader, const Draft *draft) {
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
    return check_together(draft, reader->owner, reader->error);
}

static bool read_variant(PackReader *reader, const Node *map, const Material *base,
                         Material *variant, bool *whole) {
    *variant = *base;
    variant->place = map->place;
    Given given = {0};
    if (!tl_keys_read(reader, map, &tl_variant_keys, variant, &given) ||
        !tl_keys_check(reader, map, &tl_variant_keys, variant, &given)) {
        return false;
    }
    if (tl_asks(variant->when, MEASURE_BEHIND, MEASURE_THERE) ||
        tl_asks(variant->when, MEASURE_SPEED, MEASURE_AGE)) {
        return tl_node_fail(map, reader->error,
                            "a variant cannot ask `behind`, `there`, `speed` or `age`; use a rule");
    }
    if (base->movement == TALUS_RAY ||
        (variant->movement != base->movement && variant->movement != TALUS_STATIC)) {
        return tl_node_fail(map, reader->error,
                            "a variant can change `movement` only to `static`, and a ray has none; "
                            "use a rule that changes the material");
    }
    *whole = !given.mistaken;
    return true;
}

static bool read_variants(PackReader *reader, const Node *list, Material *material) {
    list = list && !tl_is_never(list) ? list : NULL;
    if (!tl_node_expect_entries(list, NODE_LIST, "a list whose entries begin with `- `",
                                reader->error)) {
        return false;
    }
    if (list && list->count > MOST_VARIANTS) {
        return tl_node_fail(list, reader->error, "there are too many variants; the limit is %d",
                            MOST_VARIANTS);
    }
    const Reaction *cling = tl_find_behaviour(material->reactions, DO_CLING);
    cling = material->movement == TALUS_STATIC || material->movement == TALUS_RAY ? NULL : cling;
    if (!list && !cling) {
        return true;
    }
    Material *variants = tl_keep(reader, 1 + (list ? (size_t)list->count : 0), sizeof *variants);
    Condition *in_touch = tl_keep(reader, 1, sizeof *in_touch);
    if (!variants || !in_touch) {
        return false;
    }
    size_t count = 0;
    if (cling) {
        *in_touch = (Condition){MEASURE_NEAR, cling->with, AT_LEAST, 1};
        variants[count] = *material;
        variants[count].place = cling->place;
        variants[count].movement = TALUS_STATIC;
        variants[count++].when = (Conditions){in_touch, 1};
    }
    for (const Node *entry = list ? list->first : NULL; entry; entry = entry->next) {
        bool whole = false;
        if (!tl_go_on(reader, read_variant(reader, entry, material, &variants[count], &whole))) {
            return false;
        }
        count += whole;
    }
    material->variants = (Variants){variants, count};
    return true;
}

/* An heir keeps the parent that it was written for, even if a later pack replaces that. */
static const Entry *first_entry_for(const Entry *first, size_t heirs_layer) {
    while (first->replaced && first->layer > heirs_layer) {
        first = first->replaced;
    }
    return first;
}

/* Lists the first entry of the material and then of each parent. A name that is no material's is
 * reported as its key is read. */
static bool list_parents(const PackReader *reader, Entry *const *entries, const Entry **firsts,
                         size_t *count) {
    talus_material line[DEEPEST_LIKE];
    size_t layer = PACK_MAX_SOURCES;
    for (talus_material next = reader->owner; next > TALUS_EMPTY;) {
        const Entry *entry = first_entry_for(entries[next], layer);
        firsts[*count] = entry;
        line[(*count)++] = next;
        const Node *like = NULL;
        for (; entry; entry = entry->next) {
            const Node *given =
                entry->map->kind == NODE_MAP ? tl_node_get(entry->map, "like") : NULL;
            like = given ? given : like;
            layer = given ? entry->layer : layer;
        }
        next = like ? tl_pack_find(reader->pack, like->text) : TALUS_NO_MATERIAL;
        bool loops = false;
        for (size_t i = 0; i < *count; i++) {
            loops |= line[i] == next;
        }
        if (next == TALUS_EMPTY || loops) {
            return tl_node_fail(like, reader->error, "%s; name another material",
                                loops ? "this `like` goes round in a circle"
                                      : "nothing can be like `empty`");
        }
        if (next > TALUS_EMPTY && *count == DEEPEST_LIKE) {
            return tl_node_fail(like, reader->error,
                                "too many materials are like one another; the limit is %d",
                                DEEPEST_LIKE);
        }
    }
    return true;
}

static bool apply_entries(PackReader *reader, const Entry *entry, Draft *draft) {
    for (; entry; entry = entry->next) {
        if (!tl_keys_read(reader, entry->map, &tl_material_keys, draft->material, &draft->given)) {
            return false;
        }
        const Node *rules =
            entry->map->kind == NODE_MAP ? tl_node_get(entry->map, "reactions") : NULL;
        draft->rules[draft->rule_lists] = rules;
        draft->rule_lists += rules != NULL;
    }
    return true;
}

static bool read_air(PackReader *reader, const Entry *entry, Material *air) {
    static const char *const air_keys[] = {"reactions", NULL};
    *air = (Material){.slug = "empty", .name = "Empty", .description = "Open air.", .group = ""};
    tl_keys_fall_back(&tl_material_keys, &(Given){0}, TALUS_GAS, air);
    air->movement = TALUS_GAS;
    air->grain = 0;
    air->density = 1.2;
    air->tags.bits[0] = 1 << TAG_ANY;
    const Node *rules[PACK_MAX_SOURCES];
    size_t count = 0;
    for (; entry; entry = entry->next) {
        const Node *map = entry->map;
        talus_error *error = reader->error;
        if (!tl_node_expect(map, NODE_MAP, "a map with the key `reactions`", error) ||
            !tl_node_check_keys(map, air_keys, NULL)) {
            if (!tl_go_on(reader, tl_node_fail(map->key, error,
                                               "`empty` is a reserved word; it takes only "
                                               "`reactions`, so give this material another key"))) {
                return false;
            }
        } else if ((rules[count] = tl_node_get(map, "reactions")) != NULL) {
            count++;
        }
    }
    return tl_read_reactions(reader, rules, count, &air->reactions);
}

bool tl_material_read(PackReader *reader, Entry *const *entries, Material *material) {
    if (reader->owner == TALUS_EMPTY) {
        return read_air(reader, entries[TALUS_EMPTY], material);
    }
    Draft draft = {.material = material, .name = entries[reader->owner]->map->key};
    const Material begun = *material;
    const Entry *firsts[DEEPEST_LIKE];
    size_t count = 0;
    draft.given.mistaken = !list_parents(reader, entries, firsts, &count);
    if (!tl_go_on(reader, !draft.given.mistaken)) {
        return false;
    }
    while (count-- > 0) {
        material->name = begun.name;
        material->description = begun.description;
        material->hidden = false;
        if (!apply_entries(reader, firsts[count], &draft)) {
            return false;
        }
    }
    tl_keys_fall_back(&tl_material_keys, &draft.given, material->movement, material);
    material->tags.bits[0] |= 1U << material->movement | 1U << TAG_MATTER | 1U << TAG_ANY;
    return tl_read_reactions(reader, draft.rules, draft.rule_lists, &material->reactions) &&
           tl_go_on(reader, draft.given.mistaken || check_whole(reader, &draft)) &&
           tl_go_on(reader, read_variants(reader, given_value(&draft, "variants"), material));
}
