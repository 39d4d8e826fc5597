/* Reading a pack's tunables. A later file changes only the keys that it gives. */
#include "materials/read/keys.h"

#include "text/number.h"

#include <math.h>
#include <string.h>

#define WIDEST                                                                                     \
    { -LARGEST_TUNABLE, LARGEST_TUNABLE }

/* A value read from a 32-bit float may be a hair past the end of its range. */
static const double RANGE_TOLERANCE = 1e-6;

/* clang-format off */
static const Key keys[] = {
    {"default", offsetof(Tunable, initial), KEY_CONSTANT, WIDEST,                 KEY_DEFAULT(0)},
    {"range",   offsetof(Tunable, least),   KEY_RANGE,    WIDEST,                 KEY_DEFAULT(0)},
    {KEY_IN(Tunable, step),                 KEY_CONSTANT, {0, 1e9},               KEY_DEFAULT(0)},
    {KEY_IN(Tunable, group),                KEY_TEXT,     {0, NAME_BYTES},        KEY_DEFAULT(0)},
    {KEY_IN(Tunable, description),          KEY_TEXT,     {0, DESCRIPTION_BYTES}, KEY_DEFAULT(0)},
};
/* clang-format on */

const Group tl_tunable_keys = GROUP_OF(Tunable, keys, 1, "{default: 0.5, range: [0, 1]}", NULL);

static bool check_name(const Node *name, talus_error *error) {
    size_t size =
        strspn(name->text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    return (size > 0 && size <= SLUG_BYTES && !name->text[size] && name->text[0] > '9') ||
           tl_node_fail(name, error,
                        "`%s` cannot be a tunable's name; use up to %d letters, `_` and (not "
                        "first) digits",
                        tl_excerpt(name->text).text, SLUG_BYTES);
}

static bool read_tunable(PackReader *reader, const Node *map, Tunable *tunables) {
    Pack *pack = reader->pack;
    if (!check_name(map->key, reader->error)) {
        return false;
    }
    Given given = {0};
    int32_t index = tl_pack_find_tunable(pack, map->key->text);
    if (index >= 0) {
        return tl_keys_read(reader, map, &tl_tunable_keys, &tunables[index], &given);
    }
    if (pack->tunable_count == PACK_MAX_TUNABLES) {
        tl_fail_at(reader->error, TALUS_ERROR_LIMIT, map->key->place,
                   "there are too many tunables; the limit is %d", PACK_MAX_TUNABLES);
        return false;
    }
    const Range widest = WIDEST;
    Tunable *tunable = &tunables[pack->tunable_count++];
    *tunable = (Tunable){.name = tl_keep_text(reader, map->key->text),
                         .group = "",
                         .description = "",
                         .least = widest.least,
                         .most = widest.most,
                         .place = map->key->place};
    return tunable->name && tl_keys_read(reader, map, &tl_tunable_keys, tunable, &given) &&
           tl_keys_check(reader, map, &tl_tunable_keys, tunable, &given);
}

/* An author may put a default outside the range on purpose, so only a set value warns. */
static bool give_values(PackReader *reader, Tunable *tunables, const Recipe *recipe) {
    for (int32_t i = 0; i < reader->pack->tunable_count; i++) {
        tunables[i].value = tunables[i].initial;
    }
    for (size_t i = 0; i < recipe->setting_count; i++) {
        int32_t index = tl_pack_find_tunable(reader->pack, recipe->settings[i].name);
        if (index >= 0) {
            tunables[index].value = recipe->settings[i].value;
            tunables[index].set = tunables[index].value != tunables[index].initial;
        }
    }
    for (const Tunable *tunable = tunables; tunable < tunables + reader->pack->tunable_count;
         tunable++) {
        double slack = RANGE_TOLERANCE * fabs(tunable->value);
        bool outside =
            tunable->value < tunable->least - slack || tunable->value > tunable->most + slack;
        if (tunable->set && outside &&
            !tl_warn(reader, tunable->place,
                     "`%s` is set to %s, outside its range of %s to %s; it is used all the same",
                     tunable->name, tl_number_phrase(tunable->value).text,
                     tl_number_phrase(tunable->least).text, tl_number_phrase(tunable->most).text)) {
            return false;
        }
    }
    return true;
}

bool tl_read_tunables(PackReader *reader, const Node *const *maps, size_t count,
                      const Recipe *recipe) {
    size_t room = 1;
    for (size_t i = 0; i < count; i++) {
        room += maps[i] ? (size_t)maps[i]->count : 0;
    }
    Tunable *tunables =
        tl_keep(reader, room < PACK_MAX_TUNABLES ? room : PACK_MAX_TUNABLES, sizeof *tunables);
    reader->pack->tunables = tunables;
    for (size_t i = 0; tunables && i < count; i++) {
        for (const Node *entry = maps[i] ? maps[i]->first : NULL; entry; entry = entry->next) {
            if (!tl_go_on(reader, read_tunable(reader, entry, tunables))) {
                return false;
            }
        }
    }
    return tunables && give_values(reader, tunables, recipe);
}
