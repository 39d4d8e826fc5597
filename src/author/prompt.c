#include "author/prompt.h"

#include "author/letter.h"
#include "base/embedded.h"
#include "text/encoding.h"
#include "text/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TOLD_PROBLEMS = 20, MOST_PROGRAM_BYTES = 256 << 10 };

extern const EmbeddedFile tl_author_files[];

/* A list of these ends with a NULL mark. */
typedef struct Blank {
    const char *mark, *text;
} Blank;

const char *author_file(const char *name) {
    return (const char *)tl_embedded_find(tl_author_files, name)->bytes;
}

/* What fills a blank is not searched for marks. */
static char *fill(const char *form, const Blank *blanks) {
    Letter letter;
    if (!letter_begin(&letter)) {
        return NULL;
    }
    while (*form) {
        const Blank *blank = blanks;
        while (blank->mark && strncmp(form, blank->mark, strlen(blank->mark)) != 0) {
            blank++;
        }
        if (blank->mark) {
            fputs(blank->text, letter.out);
            form += strlen(blank->mark);
        } else {
            fputc(*form++, letter.out);
        }
    }
    return letter_end(&letter);
}

static char *list_materials(const Catalogue *catalogue) {
    Letter letter;
    if (!letter_begin(&letter)) {
        return NULL;
    }
    catalogue_list(catalogue, letter.out);
    return letter_end(&letter);
}

char *prompt_brief(const Catalogue *catalogue) {
    char *materials = list_materials(catalogue);
    const Blank blanks[] = {
        {"{{manual}}", construction_manual()}, {"{{materials}}", materials}, {0}};
    char *brief = materials ? fill(author_file("brief"), blanks) : NULL;
    free(materials);
    return brief;
}

/* As clean UTF-8, which is all that JSON can carry. */
static const char *read_given(Arena *arena, const char *text, size_t most, const char *name,
                              talus_error *error) {
    Span given = tl_trim((Span){text, strlen(text)});
    if (given.size == 0) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "%s is empty", name);
        return NULL;
    }
    if (given.size > most) {
        tl_fail(error, TALUS_ERROR_LIMIT, "%s is too long; the limit is %zu bytes", name, most);
        return NULL;
    }
    return tl_text_decode(arena, given.start, given.size, name, error);
}

char *prompt_wish(const Wish *wish, talus_error *error) {
    Arena arena = {0};
    const char *description = read_given(&arena, wish->description ? wish->description : "",
                                         AUTHOR_DESCRIPTION_BYTES - 1, "the description", error);
    const char *program =
        description && wish->program
            ? read_given(&arena, wish->program, MOST_PROGRAM_BYTES, "the program", error)
            : "";
    char *text = NULL;
    if (description && program) {
        const Blank blanks[] = {{"{{world}}", wish->is_3d ? "3D" : "2D, seen from the side"},
                                {"{{description}}", description},
                                {"{{program}}", program},
                                {0}};
        text = fill(author_file(wish->program ? "change" : "afresh"), blanks);
        if (!text) {
            tl_fail_memory(error);
        }
    }
    tl_arena_release(&arena);
    return text;
}

char *author_prompt(const Wish *wish, talus_error *error) {
    char *request = prompt_wish(wish, error);
    if (!request) {
        return NULL;
    }
    char *brief = prompt_brief(wish->catalogue);
    char *text = brief ? fill("{{brief}}\n{{wish}}",
                              (Blank[]){{"{{brief}}", brief}, {"{{wish}}", request}, {0}})
                       : NULL;
    if (!text) {
        tl_fail_memory(error);
    }
    free(brief);
    free(request);
    return text;
}

/* A program's own message may be any bytes, or cut inside a character. */
static void keep_plain(char *text) {
    for (char *line = text; *line;) {
        size_t size = strcspn(line, "\n");
        bool is_clean = tl_is_one_line(line, size);
        for (size_t i = 0; !is_clean && i < size; i++) {
            line[i] = (char)(line[i] >= ' ' && line[i] <= '~' ? line[i] : '?');
        }
        line += size + (line[size] != '\0');
    }
}

static char *fill_findings(const char *name, const Order *order, const char *findings) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "seed %" PRIu64 ", size %d%s%s", order->seed,
             order->size, order->variant ? ", variant " : "", order->variant ? order->variant : "");
    char *text = fill(author_file(name),
                      (Blank[]){{"{{order}}", phrase.text}, {"{{findings}}", findings}, {0}});
    if (text) {
        keep_plain(text);
    }
    return text;
}

char *prompt_failure(const Order *order, const talus_error *failure) {
    return fill_findings("failed", order, failure->message);
}

char *prompt_lint(const Order *order, const Construction *construction) {
    Letter letter;
    if (!letter_begin(&letter)) {
        return NULL;
    }
    int32_t count = construction_describe(construction).problem_count;
    for (int32_t i = 0; i < count && i < MOST_TOLD_PROBLEMS; i++) {
        fprintf(letter.out, "- %s\n", construction_problem(construction, i)->message);
    }
    if (count > MOST_TOLD_PROBLEMS) {
        fprintf(letter.out, "- and %d more\n", count - MOST_TOLD_PROBLEMS);
    }
    char *findings = letter_end(&letter);
    char *text = findings ? fill_findings("flawed", order, findings) : NULL;
    free(findings);
    return text;
}
