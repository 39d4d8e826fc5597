/* The built-in programs, and the comments with which any program opens. */
#include "base/embedded.h"
#include "base/file.h"
#include "construct/construct.h"
#include "lua/machine.h"
#include "text/encoding.h"
#include "text/words.h"

#include <string.h>

extern const EmbeddedFile tl_builtin_constructions[], tl_construction_manual[];

static const char *const KEYS[] = {"title", "description", "variants", NULL};
enum { KEY_TITLE, KEY_DESCRIPTION, KEY_VARIANTS };

static Blueprint blueprint_of(const EmbeddedFile *file) {
    return (Blueprint){file->name, file->bytes, file->size};
}

bool blueprint_built_in(int32_t index, Blueprint *blueprint) {
    for (int32_t i = 0; tl_builtin_constructions[i].name; i++) {
        if (i == index) {
            *blueprint = blueprint_of(&tl_builtin_constructions[i]);
            return true;
        }
    }
    return false;
}

bool blueprint_named(const char *name, Blueprint *blueprint) {
    const EmbeddedFile *file = tl_embedded_find(tl_builtin_constructions, name);
    if (file) {
        *blueprint = blueprint_of(file);
    }
    return file != NULL;
}

const char *construction_manual(void) {
    return (const char *)tl_construction_manual[0].bytes;
}

/* What does not fit is cut off between characters. */
static void copy_text(char *out, size_t room, Span text) {
    size_t size = text.size < room ? text.size : room - 1;
    while (size > 0 && size < text.size && (text.start[size] & 0xc0) == 0x80) {
        size--;
    }
    memcpy(out, text.start, size);
    out[size] = '\0';
}

static bool add_variant(BlueprintInfo *info, Span name, Place place, talus_error *error) {
    if (info->variant_count == CONSTRUCTION_MOST_VARIANTS || name.size >= CONSTRUCTION_NAME_BYTES) {
        tl_fail_at(error, TALUS_ERROR_LIMIT, place,
                   "there may be %d variants, with commas between names of up to %d bytes",
                   CONSTRUCTION_MOST_VARIANTS, CONSTRUCTION_NAME_BYTES - 1);
        return false;
    }
    char *added = info->variants[info->variant_count];
    copy_text(added, CONSTRUCTION_NAME_BYTES, name);
    for (int32_t i = 0; i < info->variant_count; i++) {
        if (tl_name_compare(info->variants[i], added) == 0) {
            tl_fail_at(error, TALUS_ERROR_CONTENT, place,
                       "the variant `%s` is listed twice; take one out", added);
            return false;
        }
    }
    info->variant_count++;
    return true;
}

static bool read_variants(BlueprintInfo *info, const char *list, Place place, talus_error *error) {
    while (*list) {
        const size_t size = strcspn(list, ",;");
        const Span name = tl_trim((Span){list, size});
        if (name.size > 0 && !add_variant(info, name, place, error)) {
            return false;
        }
        list += size + (list[size] != '\0');
    }
    return true;
}

/* A comment that is no `key: value` of ours is only a comment. */
static bool read_comment(BlueprintInfo *info, const char *comment, Place place,
                         talus_error *error) {
    const char *colon = strchr(comment, ':');
    if (!colon) {
        return true;
    }
    char key[CONSTRUCTION_NAME_BYTES];
    copy_text(key, sizeof key, tl_trim((Span){comment, (size_t)(colon - comment)}));
    const Span value = tl_trim((Span){colon + 1, strlen(colon + 1)});
    const int found = tl_name_find(KEYS, key);
    if (found == KEY_TITLE && value.size > 0) {
        copy_text(info->title, sizeof info->title, value);
    } else if (found == KEY_DESCRIPTION) {
        copy_text(info->description, sizeof info->description, value);
    }
    return found != KEY_VARIANTS || read_variants(info, colon + 1, place, error);
}

/* The header ends at the first line of code. */
static bool read_header(BlueprintInfo *info, char *text, Place place, talus_error *error) {
    bool is_in_block = false;
    for (char *next = text; *next; place.line++) {
        const size_t size = strcspn(next, "\n");
        const Span span = tl_trim((Span){next, size});
        char *line = next + (span.start - next);
        next += size + (next[size] != '\0');
        line[span.size] = '\0';
        const bool is_comment = is_in_block || strncmp(line, "--", 2) == 0;
        if (!is_comment && line[0] != '\0' && line[0] != '#') {
            break;
        }
        is_in_block |= strncmp(line, "--[[", 4) == 0;
        char *block_end = is_in_block ? strstr(line, "]]") : NULL;
        if (block_end) {
            *block_end = '\0';
            is_in_block = false;
        }
        if (is_comment && !read_comment(info, line + strspn(line, "-["), place, error)) {
            return false;
        }
    }
    return true;
}

bool blueprint_describe(const Blueprint *blueprint, BlueprintInfo *info, talus_error *error) {
    memset(info, 0, sizeof *info);
    const Place start = {blueprint->name, 1, 1};
    if (blueprint->size > MACHINE_SOURCE_BYTES) {
        tl_fail_at(error, TALUS_ERROR_LIMIT, start, "it is too long; the limit is %d MiB",
                   MACHINE_SOURCE_BYTES >> 20);
        return false;
    }
    const char *name = tl_path_name(blueprint->name), *dot = strrchr(name, '.');
    copy_text(info->title, sizeof info->title,
              (Span){name, dot && dot > name ? (size_t)(dot - name) : strlen(name)});
    Arena arena = {0};
    char *text = tl_text_decode(&arena, blueprint->size ? blueprint->text : "", blueprint->size,
                                blueprint->name, error);
    const bool is_read = text && read_header(info, text, start, error);
    tl_arena_release(&arena);
    return is_read;
}
