#include "cli/tune.h"

#include "base/file.h"
#include "cli/messages.h"
#include "text/node.h"

static const Allocator C_ALLOCATOR = {0};
static const Range ANY_VALUE = {-1e9, 1e9};

static const char *const SWITCH_WORDS[] = {"false", "true", "off", "on", "no", "yes", NULL};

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

static bool tune_one(talus_world *world, const Node *entry, talus_error *error) {
    talus_command command = {.struct_size = sizeof command, .kind = TALUS_TUNE};
    command.value = talus_tunable_find(world, entry->key->text);
    /* {rate: 0,5} reads as a rate of 0 and a bare key, which must not pass as a mere warning. */
    if (command.value < 0 && entry->kind == NODE_BLANK) {
        return tl_node_fail(entry->key, error,
                            "`%s` has no value; write `name: 0.5`, with a point for decimals and a "
                            "space after the colon",
                            tl_excerpt(entry->key->text).text);
    }
    if (!read_value(entry, &command.amount, error)) {
        return false;
    }
    if (command.value < 0) {
        talus_error problem;
        describe_unknown(world, entry->key, &problem);
        print_warning(problem.message);
        return true;
    }
    return talus_world_submit(world, &command, error) == TALUS_OK ||
           tl_place_error(entry->place, error);
}

static bool tune_all(talus_world *world, const Node *map, talus_error *error) {
    if (!tl_node_expect(map, NODE_MAP, "a map of tunables to numbers, as in {\"growth\": 0.02}",
                        error)) {
        return false;
    }
    for (const Node *entry = map->first; entry; entry = entry->next) {
        if (entry->kind != NODE_NULL && !tune_one(world, entry, error)) {
            return false;
        }
    }
    return true;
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
