#include "cli/opening/storing.h"

#include "base/arena.h"
#include "base/describe.h"
#include "base/file.h"

#include <string.h>

enum { MOST_NOTES = 64 };

bool has_store(const talus_world *world) {
    return talus_store_describe(world, &(talus_store_info){.struct_size = sizeof(talus_store_info)},
                                NULL) == TALUS_OK;
}

talus_status take_store(talus_world *world, const char *path, talus_error *error) {
    if (!describe_world(world).is_streamed) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "only a world with a `terrain` has a store; use --save for this one");
    }
    if (strcmp(path, "-") == 0) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "a store cannot be standard output; name a file");
    }
    talus_store_info store = {.struct_size = sizeof store};
    if (talus_store_describe(world, &store, NULL) != TALUS_OK) {
        return talus_store_create(world, path, error);
    }
    return tl_path_same_file(store.path, path)
               ? TALUS_OK
               : tl_fail(error, TALUS_ERROR_ARGUMENT,
                         "%.500s: the world is in another store; copy that file, and open the copy",
                         path);
}

typedef struct Notes {
    Arena arena;
    talus_note items[MOST_NOTES];
    int32_t count;
    bool lacks_memory;
} Notes;

static void keep_note(void *context, const talus_note *note) {
    Notes *notes = context;
    if (notes->count > 0 && strcmp(notes->items[0].name, note->name) == 0) {
        return;
    }
    size_t name_size = strlen(note->name) + 1;
    char *copy = notes->count < MOST_NOTES
                     ? tl_arena_allocate(&notes->arena, name_size + note->size, 1)
                     : NULL;
    notes->lacks_memory |= !copy;
    if (copy) {
        memcpy(copy, note->name, name_size);
        notes->items[notes->count++] =
            (talus_note){copy, memcpy(copy + name_size, note->bytes, note->size), note->size};
    }
}

static talus_note note_of(const ScriptNames *scripts) {
    return (talus_note){SCRIPT_NOTE_NAME, scripts->text, strlen(scripts->text)};
}

talus_status save_noting(const talus_world *world, const ScriptNames *scripts, const char *path,
                         talus_error *error) {
    const talus_note note = note_of(scripts);
    return talus_world_save_with(world, path, &note, note.size > 0, error);
}

talus_status commit_noting(talus_world *world, const ScriptNames *scripts, talus_error *error) {
    const talus_note fresh = note_of(scripts);
    Notes notes = {0};
    if (fresh.size > 0) {
        keep_note(&notes, &fresh);
    }
    talus_status status = talus_store_notes(world, keep_note, &notes, error);
    if (status == TALUS_OK) {
        status = notes.lacks_memory ? tl_fail(error, TALUS_ERROR_LIMIT,
                                              "the store's notes are too many to carry over")
                                    : talus_store_commit(world, notes.items, notes.count, error);
    }
    tl_arena_release(&notes.arena);
    return status;
}
