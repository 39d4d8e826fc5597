/* Working out which files make a pack: following `extends`, and putting packs on top of others. */
#include "base/embedded.h"
#include "base/file.h"
#include "materials/read/layer.h"
#include "text/built_in.h"

#include <string.h>

extern const EmbeddedFile tl_builtin_packs[];

/* A recipe being changed. */
typedef struct Stack {
    Arena scratch;
    Arena kept; /* becomes the pack's */
    PackSource sources[PACK_MAX_SOURCES];
    Layer layers[PACK_MAX_SOURCES]; /* of the sources that need not be read again */
    Recipe recipe;
    const char *pending[PACK_MAX_SOURCES]; /* the paths whose `extends` is being followed */
    size_t depth;
    const Reporter *reporter;
    talus_error error;
} Stack;

/* Its materials get the numbers that they have in `pack`. */
static bool number_as(Stack *stack, const Pack *pack) {
    size_t count = (size_t)pack->material_count;
    const char **order = tl_arena_allocate(&stack->scratch, count, sizeof(char *));
    if (!order) {
        tl_fail_memory(&stack->error);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        order[i] = pack->materials[i].slug;
    }
    stack->recipe.order = order;
    stack->recipe.order_count = count;
    return true;
}

static bool begin(Stack *stack, const Pack *base, const Setting *more, size_t more_count) {
    stack->kept.allocator = stack->scratch.allocator;
    stack->recipe.sources = stack->sources;
    if (!base) {
        return true;
    }
    Setting *settings = tl_arena_allocate(
        &stack->scratch, (size_t)base->tunable_count + more_count + 1, sizeof *settings);
    if (!settings) {
        tl_fail_memory(&stack->error);
        return false;
    }
    memcpy(stack->sources, base->sources, base->source_count * sizeof(PackSource));
    size_t count = 0;
    for (int32_t i = 0; i < base->tunable_count; i++) {
        settings[count] = (Setting){base->tunables[i].name, base->tunables[i].value};
        count += base->tunables[i].set;
    }
    for (size_t i = 0; i < more_count; i++) {
        settings[count++] = more[i];
    }
    stack->recipe = (Recipe){stack->sources, base->source_count, NULL, 0, settings, count};
    return number_as(stack, base);
}

/* Builds the pack if the stack is `whole`, and releases the stack either way. */
static Pack *finish(Stack *stack, bool whole, talus_error *error) {
    Pack *pack = NULL;
    if (whole) {
        pack =
            tl_pack_build_from(stack->kept, &stack->recipe, stack->layers, stack->reporter, error);
    } else {
        tl_arena_release(&stack->kept);
        tl_fail(error, stack->error.status, "%s", stack->error.message);
    }
    tl_arena_release(&stack->scratch);
    return pack;
}

/* A source from a save has no path, so its name alone tells what it was. */
static size_t find_source(const Stack *stack, const char *name, const char *path) {
    size_t index = 0;
    for (; index < stack->recipe.source_count; index++) {
        const PackSource *source = &stack->sources[index];
        if (path && source->path
                ? strcmp(source->path, path) == 0 || tl_path_same_file(source->path, path)
                : !source->path && strcmp(source->name, name) == 0) {
            break;
        }
    }
    return index;
}

static bool read_file(Stack *stack, const char *name, const char *path, FileBytes *file) {
    for (size_t i = 0; i < stack->depth; i++) {
        if (stack->pending[i] && tl_path_same_file(stack->pending[i], path)) {
            tl_fail(&stack->error, TALUS_ERROR_CONTENT,
                    "`%.400s` would extend itself; remove one `extends` to break the circle", path);
            return false;
        }
    }
    return tl_check_not_misspelt(name, path, tl_builtin_packs, "pack", &stack->error) &&
           tl_file_read(&stack->scratch.allocator, path, TEXT_MAX_BYTES, file, &stack->error) ==
               TALUS_OK;
}

static bool fail_too_many(Stack *stack, const char *name, const Place *place) {
    tl_fail_at(&stack->error, TALUS_ERROR_LIMIT, place ? *place : (Place){name, 1, 1},
               "too many packs extend or lie on one another; the limit is %d", PACK_MAX_SOURCES);
    return false;
}

static bool add_request(Stack *stack, PackRequest request);

/* Puts a file after those that it extends. `label` stands for it in errors. */
static bool add_source(Stack *stack, const char *label, bool is_path, const void *bytes,
                       size_t size) {
    label = tl_arena_text(&stack->kept, label, strlen(label));
    if (!label) {
        tl_fail_memory(&stack->error);
        return false;
    }
    Layer layer;
    /* Where mistakes are reported, the file is read again for them, in its turn. */
    const Reporter *quiet = stack->reporter ? &tl_quiet_reporter : NULL;
    if (!tl_layer_read(&stack->scratch, bytes, size, label, quiet, &layer, &stack->error)) {
        return false;
    }
    PackSource source = {is_path ? tl_path_name(label) : label, is_path ? label : NULL, layer.text,
                         strlen(layer.text)};
    size_t before = stack->recipe.source_count;
    stack->pending[stack->depth++] = source.path;
    bool based =
        !layer.extends || add_request(stack, (PackRequest){.name = layer.extends->text,
                                                           .place = &layer.extends->place});
    stack->depth--;
    size_t index = find_source(stack, source.name, source.path);
    size_t *count = &stack->recipe.source_count;
    if (!based || (index == PACK_MAX_SOURCES && !fail_too_many(stack, label, NULL))) {
        return false;
    }
    *count += index == *count;
    /* A file that now extends something new must move up past that. */
    for (; *count > before && index + 1 < *count; index++) {
        stack->sources[index] = stack->sources[index + 1];
        stack->layers[index] = stack->layers[index + 1];
    }
    stack->sources[index] = source;
    stack->layers[index] = quiet ? (Layer){0} : layer;
    return true;
}

static bool add_request(Stack *stack, PackRequest request) {
    if (stack->depth == PACK_MAX_SOURCES) {
        return fail_too_many(stack, request.name, request.place);
    }
    if (request.bytes) {
        return add_source(stack, request.name, false, request.bytes, request.size);
    }
    const EmbeddedFile *builtin = tl_embedded_find(tl_builtin_packs, request.name);
    if (builtin) {
        /* A save keeps the built-in pack that it was made with. */
        return find_source(stack, builtin->name, NULL) < stack->recipe.source_count ||
               add_source(stack, builtin->name, false, builtin->bytes, builtin->size);
    }
    char path[FILE_PATH_BYTES];
    FileBytes file = {0};
    if (request.name[0] == '\0' ||
        !tl_path_beside(request.place ? request.place->file : NULL, request.name, path)) {
        tl_fail(&stack->error, TALUS_ERROR_FILE, "the pack's path is %s",
                request.name[0] == '\0' ? "empty" : "too long");
    } else if (read_file(stack, request.name, path, &file)) {
        bool added = add_source(stack, path, true, file.bytes, file.size);
        tl_release(&stack->scratch.allocator, file.bytes);
        return added;
    }
    return request.place ? tl_place_error(*request.place, &stack->error) : false;
}

Pack *tl_pack_add(const Allocator *allocator, const Pack *base, PackRequest request,
                  talus_error *error) {
    Stack stack = {.scratch.allocator = *allocator, .reporter = request.reporter};
    return finish(&stack, begin(&stack, base, NULL, 0) && add_request(&stack, request), error);
}

static bool take_away(Stack *stack, const char *name) {
    const EmbeddedFile *builtin = tl_embedded_find(tl_builtin_packs, name);
    size_t *count = &stack->recipe.source_count;
    size_t index = builtin ? find_source(stack, builtin->name, NULL)
                           : find_source(stack, tl_path_name(name), name);
    if (index == *count || *count == 1) {
        tl_fail(&stack->error, TALUS_ERROR_ARGUMENT, "`%.500s` is %s", name,
                index == *count ? "not one of the world's packs" : "the world's only pack");
        return false;
    }
    for (--*count; index < *count; index++) {
        stack->sources[index] = stack->sources[index + 1];
    }
    return true;
}

Pack *tl_pack_remove(const Allocator *allocator, const Pack *base, const char *name,
                     talus_error *error) {
    Stack stack = {.scratch.allocator = *allocator};
    return finish(&stack, begin(&stack, base, NULL, 0) && take_away(&stack, name), error);
}

Pack *tl_pack_tune(const Allocator *allocator, const Pack *base, const Setting *settings,
                   size_t count, talus_error *error) {
    Stack stack = {.scratch.allocator = *allocator};
    return finish(&stack, begin(&stack, base, settings, count), error);
}

Pack *tl_pack_numbered_as(const Allocator *allocator, const Pack *base, const Pack *later,
                          talus_error *error) {
    Stack stack = {.scratch.allocator = *allocator};
    return finish(&stack, begin(&stack, base, NULL, 0) && number_as(&stack, later), error);
}
