/* After its heading, the file has "> " before each command, and two spaces before each further line
 * of one. */
#include "app/console/recall.h"

#include "text/encoding.h"

#include <stdlib.h>
#include <string.h>

enum { MARK_BYTES = 2, FILE_BYTES = 4 * MOST_RECALLED * LONG_FIELD_BYTES };

static const char HEADING[] = "# Talus console history, version 1\n";

static void forget(Recall *recall) {
    while (recall->count > 0) {
        free(recall->commands[--recall->count]);
    }
    recall->back = 0;
}

void recall_release(Recall *recall) {
    forget(recall);
    free(recall->draft);
    recall->draft = NULL;
}

/* A command that is there already moves to the end. */
static void append(Recall *recall, const char *command) {
    char *copy = strdup(command);
    if (!copy) {
        return;
    }
    int32_t gone = recall->count - 1;
    while (gone >= 0 && strcmp(recall->commands[gone], command) != 0) {
        gone--;
    }
    gone = gone < 0 && recall->count == MOST_RECALLED ? 0 : gone;
    if (gone >= 0) {
        free(recall->commands[gone]);
        memmove((void *)&recall->commands[gone], (void *)&recall->commands[gone + 1],
                (size_t)(--recall->count - gone) * sizeof(char *));
    }
    recall->commands[recall->count++] = copy;
}

/* Each command is gathered at the start of the text, which has been read by then. */
static void parse(Recall *recall, char *text) {
    for (char *from = strstr(text, "\n> "); from; from = strstr(from, "\n> ")) {
        from += 1 + MARK_BYTES;
        char *to = text;
        while (*from && (*from != '\n' || strncmp(from + 1, "  ", MARK_BYTES) == 0)) {
            *to++ = *from;
            from += *from == '\n' ? 1 + MARK_BYTES : 1;
        }
        *to = '\0';
        append(recall, text);
    }
}

bool recall_read(Recall *recall, talus_error *error) {
    if (!tl_path_exists(recall->path)) {
        return true;
    }
    Arena arena = {0};
    FileBytes file;
    char *text = tl_file_read(&arena.allocator, recall->path, FILE_BYTES, &file, error) == TALUS_OK
                     ? tl_text_decode(&arena, file.bytes, file.size, recall->path, error)
                     : NULL;
    if (text && text[0] && strncmp(text, HEADING, strlen(HEADING)) != 0) {
        tl_fail_at(error, TALUS_ERROR_UNSUPPORTED, (Place){recall->path, 1, 1},
                   "this is no history that this version reads; move it away to begin a new one");
        text = NULL;
    }
    if (text) {
        forget(recall);
        parse(recall, text);
    } else {
        recall->path[0] = '\0';
    }
    tl_release(&arena.allocator, file.bytes);
    tl_arena_release(&arena);
    return text != NULL;
}

static bool write_all(const Recall *recall, talus_error *error) {
    FileWriter writer;
    FILE *stream = tl_file_begin(&writer, recall->path, error);
    if (!stream) {
        return false;
    }
    fputs(HEADING, stream);
    for (int32_t index = 0; index < recall->count; index++) {
        fputs("> ", stream);
        for (const char *at = recall->commands[index]; *at; at++) {
            fputc(*at, stream);
            fputs(*at == '\n' ? "  " : "", stream);
        }
        fputc('\n', stream);
    }
    return tl_file_commit(&writer, error) == TALUS_OK;
}

bool recall_add(Recall *recall, const char *command, talus_error *error) {
    bool is_kept = recall_read(recall, error);
    append(recall, command);
    recall->back = 0;
    if (recall->path[0] && !write_all(recall, error)) {
        recall->path[0] = '\0';
        is_kept = false;
    }
    return is_kept;
}

void recall_browse(Recall *recall, TextField *field, int32_t way) {
    const int32_t back = recall->back + way;
    if (back < 0 || back > recall->count) {
        return;
    }
    if (recall->back == 0) {
        free(recall->draft);
        recall->draft = strdup(field->text);
    }
    recall->back = back;
    field_set(field, back > 0        ? recall->commands[recall->count - back]
                     : recall->draft ? recall->draft
                                     : "");
}
