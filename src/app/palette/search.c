#include "app/palette/search.h"

#include "base/describe.h"
#include "text/words.h"

#include <stdio.h>
#include <string.h>

enum {
    RANK_NAME,
    RANK_ALIAS,
    RANK_NAME_BEGINS,
    RANK_ALIAS_BEGINS,
    RANK_IN_NAME,
    RANK_IN_DESCRIPTION,
    RANK_NONE,
};

/* Fewer letters are in nearly every description. */
static const size_t SHORTEST_DESCRIBING_QUERY = 3;

void search_add_alias(void *search, const char *name, const char *slug) {
    Search *taught = search;
    if (taught->alias_count < MOST_ALIASES && strlen(name) < ALIAS_BYTES &&
        strlen(slug) < ALIAS_BYTES) {
        Alias *alias = &taught->aliases[taught->alias_count++];
        snprintf(alias->name, ALIAS_BYTES, "%s", name);
        snprintf(alias->slug, ALIAS_BYTES, "%s", slug);
    }
}

static bool begins_with(const char *text, const char *query) {
    while (*query && tl_lower(*text) == tl_lower(*query)) {
        text++;
        query++;
    }
    return !*query;
}

static bool contains(const char *text, const char *query) {
    while (text && *text && !begins_with(text, query)) {
        text++;
    }
    return text && *text;
}

static int32_t rank_by_name(const talus_material_info *info, const char *query) {
    if (tl_name_compare(info->name, query) == 0 || tl_name_compare(info->slug, query) == 0) {
        return RANK_NAME;
    }
    if (contains(info->name, query)) {
        return begins_with(info->name, query) ? RANK_NAME_BEGINS : RANK_IN_NAME;
    }
    bool describes =
        strlen(query) >= SHORTEST_DESCRIBING_QUERY && contains(info->description, query);
    return describes ? RANK_IN_DESCRIPTION : RANK_NONE;
}

static Match rank_material(const Search *search, const talus_world *world, talus_material material,
                           const char *query) {
    const talus_material_info info = describe_material(world, material);
    Match match = {material, NULL, rank_by_name(&info, query)};
    for (const Alias *alias = search->aliases; alias < search->aliases + search->alias_count;
         alias++) {
        if (begins_with(alias->name, query) && strcmp(alias->slug, info.slug) == 0) {
            int32_t rank = strlen(alias->name) == strlen(query) ? RANK_ALIAS : RANK_ALIAS_BEGINS;
            match = rank < match.rank ? (Match){material, alias->name, rank} : match;
        }
    }
    return match;
}

static void insert_match(Search *search, Match match) {
    int32_t place = search->count;
    while (place > 0 && search->matches[place - 1].rank > match.rank) {
        place--;
    }
    if (place < MOST_MATCHES) {
        search->count = tl_min(search->count + 1, MOST_MATCHES);
        memmove(search->matches + place + 1, search->matches + place,
                (size_t)(search->count - 1 - place) * sizeof match);
        search->matches[place] = match;
    }
}

void search_update(Search *search, const Palette *palette, const talus_world *world) {
    Span trimmed = field_words(&search->field);
    char query[FIELD_BYTES] = "";
    memcpy(query, trimmed.start, trimmed.size);
    search->highlighted = strcmp(query, search->query) == 0 ? search->highlighted : 0;
    memcpy(search->query, query, sizeof query);
    search->count = 0;
    for (int32_t index = palette->favourite_tiles; query[0] && index < palette->tile_count;
         index++) {
        Match match = rank_material(search, world, palette->tiles[index].material, query);
        if (match.rank != RANK_NONE) {
            insert_match(search, match);
        }
    }
    search_move(search, 0);
}

void search_move(Search *search, int32_t rows) {
    search->highlighted = tl_clamp(search->highlighted + rows, 0, tl_max(search->count - 1, 0));
}

talus_material search_exactly(const Search *search, const talus_world *world, const char *name) {
    Match best = {TALUS_NO_MATERIAL, NULL, RANK_NAME_BEGINS};
    for (talus_material material = 0; describe_material(world, material).slug[0]; material++) {
        Match match = rank_material(search, world, material, name);
        best = match.rank < best.rank ? match : best;
    }
    return best.material;
}
