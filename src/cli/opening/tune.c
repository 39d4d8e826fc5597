#include "cli/opening/tune.h"

#include "base/file.h"
#include "cli/output/messages.h"
#include "materials/pack.h"
#include "text/node.h"

static const Allocator C_ALLOCATOR = {0};
static const Range ANY_VALUE = {-LARGEST_TUNABLE, LARGEST_TUNABLE};

static const char *const SWITCH_WORDS[] = {"false", "true", "off", "on", "no", "yes", NULL};

/* The values still to be set. A file cannot name a tunable twice. */
typedef struct Pending {
    struct {
        Place place;
        int32_t tunable;
        double value;
    } items[PACK_MAX_TUNABLES];
    size_t count;
} Pending;

static bool read_value(const Node *entry, double *value, talus_error *error) {
    int word = tl_name_find(SWITCH_WORDS, entry->text);
    *value = word % 2;
    return word >= 0 || tl_node_number(entry, ANY_VALUE, value, error);
}

static void describe_unknown(const talus_world *world, const Node *name, talus_error *problem) {
    Suggestion known = {.typed = name->text};
    talus_tunable_info info = {.struct_size = sizeof info};
    int32_t count = 0;
    for (; talus_tunable_describe(world, count, &info, NULL) == TALUS_OK; count++) {
        tl_suggestion_add(&known, info.name);
    }
    tl_node_fail(name, problem, "unknown tunable `%s` is ignored; %s", tl_excerpt(name->text).text,
                 count > 0 ? tl_suggestion_advice(&known).text : "this world's packs have none");
}

static bool read_entry(const talus_world *world, const Node *entry, Pending *pending,
                       talus_error *error) {
    int32_t tunable = talus_tunable_find(world, entry->key->text);
    /* {rate: 0,5} reads as a rate of 0 and a bare key, which must not pass as a mere warning. */
    if (tunable < 0 && entry->kind == NODE_BLANK) {
        return tl_node_fail(entry->key, error,
                            "`%s` has no value; write `name: 0.5`, with a point for decimals and a "
                            "space after the colon",
                            tl_excerpt(entry->key->text).text);
    }
    double value = 0;
    if (!read_value(entry, &value, error)) {
        return false;
    }
    if (tunable < 0) {
        talus_error problem;
        describe_unknown(world, entry->key, &problem);
        print_warning(problem.message);
        return true;
    }
    pending->items[pending->count].place = entry->place;
    pending->items[pending->count].tunable = tunable;
    pending->items[pending->count++].value = value;
    return true;
}

/* One value may make sense only after another, as a freezing point raised past the old boiling
 * point does. So those that are refused are tried again, for as long as any succeeds. */
static bool submit_all(talus_world *world, Pending *pending, talus_error *error) {
    for (size_t before = 0; pending->count != before;) {
        before = pending->count;
        pending->count = 0;
        for (size_t i = 0; i < before; i++) {
            talus_command command = {.struct_size = sizeof command,
                                     .kind = TALUS_TUNE,
                                     .value = pending->items[i].tunable,
                                     .amount = pending->items[i].value};
            if (talus_world_submit(world, &command, error) != TALUS_OK) {
                tl_place_error(pending->items[i].place, error);
                pending->items[pending->count++] = pending->items[i];
            }
        }
    }
    return pending->count == 0;
}

static bool tune_all(talus_world *world, const Node *map, talus_error *error) {
    if (!tl_node_expect(map, NODE_MAP, "a map of tunables to numbers, as in {\"growth\": 0.02}",
                        error)) {
        return false;
    }
    Pending pending = {0};
    for (const Node *entry = map->first; entry; entry = entry->next) {
        if (!read_entry(world, entry, &pending, error)) {
            return false;
        }
    }
    return submit_all(world, &pending, error);
}

bool tune_from_file(talus_world *world, const char *path, talus_error *error) {
    FileBytes file;
    if (tl_file_read(&C_ALLOCATOR, path, TEXT_MAX_BYTES, &file, error) != TALUS_OK) {
        return false;
    }
    Arena arena = {0};
    Document document;
    bool done = tl_document_read(&arena, file.bytes, file.size, path, &document, error) &&
                tune_all(world, document.root, error);
    tl_arena_release(&arena);
    tl_release(&C_ALLOCATOR, file.bytes);
    return done;
}
