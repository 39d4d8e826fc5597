#include "app/console/completion.h"

#include <stdlib.h>
#include <string.h>

void completion_release(Completion *completion) {
    tl_release(&completion->arena.allocator, completion->candidates);
    tl_arena_release(&completion->arena);
    *completion = (Completion){0};
}

typedef struct Gathering {
    Completion *completion;
    size_t caret;
} Gathering;

static void gather(void *context, const char *word, size_t replaced, const char *help) {
    const Gathering *gathering = context;
    Completion *completion = gathering->completion;
    Arena *arena = &completion->arena;
    const Candidate candidate = {tl_arena_text(arena, word, strlen(word)),
                                 tl_arena_text(arena, help, strlen(help))};
    if (candidate.word && candidate.help &&
        tl_reserve(&arena->allocator, &completion->candidates, &completion->capacity,
                   completion->count + 1, sizeof candidate)) {
        completion->candidates[completion->count++] = candidate;
        completion->start = gathering->caret - replaced;
    }
}

static void replace_word(const Completion *completion, TextField *field, const char *word) {
    field_select(field, completion->start, field->caret);
    field_type(field, word);
}

static size_t shared_size(const Completion *completion) {
    const char *first = completion->candidates[0].word;
    size_t shared = strlen(first);
    for (size_t index = 1; index < completion->count; index++) {
        while (strncmp(first, completion->candidates[index].word, shared) != 0) {
            shared--;
        }
    }
    return shared;
}

void completion_begin(Completion *completion, Script *script, TextField *field) {
    completion_release(completion);
    completion->taken = -1;
    const char *head = tl_arena_text(&completion->arena, field->text, field->caret);
    if (head) {
        script_complete(script, head, gather, &(Gathering){completion, field->caret});
    }
    completion->is_open = completion->count > 1;
    if (completion->count == 1) {
        completion_take(completion, field, 0);
    } else if (completion->is_open && completion->start + shared_size(completion) > field->caret) {
        const char *shared = tl_arena_text(&completion->arena, completion->candidates[0].word,
                                           shared_size(completion));
        if (shared) {
            replace_word(completion, field, shared);
        }
    }
}

void completion_take(Completion *completion, TextField *field, int32_t index) {
    const int32_t count = (int32_t)completion->count;
    completion->taken = index < 0 ? count - 1 : index % count;
    replace_word(completion, field, completion->candidates[completion->taken].word);
}
