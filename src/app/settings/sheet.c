#include "app/settings/sheet.h"

#include "text/encoding.h"

#include <errno.h>
#include <string.h>

enum { MOST_FILE_BYTES = 1 << 20, MOST_KEPT_FILES = 999 };

static const Allocator C_ALLOCATOR = {0};

void sheet_note_mistake(void *sheet, const talus_error *problem) {
    talus_error *mistake = &((Sheet *)sheet)->mistake;
    if (mistake->status == TALUS_OK) {
        *mistake = *problem;
    }
}

void sheet_note_unknown(Sheet *sheet, const Node *entry, const Suggestion *known) {
    talus_error problem;
    /* {bloom: 0,5} reads as a bloom of 0 and a bare key. */
    if (entry->kind == NODE_BLANK) {
        tl_node_fail(entry->key, &problem,
                     "`%s` has no value; write `name: 0.5`, with a point for decimals and a "
                     "space after the colon",
                     tl_excerpt(entry->key->text).text);
        sheet_note_mistake(sheet, &problem);
    } else if (known->nearest && sheet->doubt.status == TALUS_OK) {
        tl_node_fail_key(entry->key, known, &sheet->doubt);
    }
}

bool sheet_close(Sheet *sheet, talus_error *problem) {
    tl_arena_release(&sheet->arena);
    *problem = sheet->mistake.status != TALUS_OK ? sheet->mistake : sheet->doubt;
    return problem->status == TALUS_OK;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static bool has_only_comments(const char *text) {
    for (; *text; text = next_line(text)) {
        if (!strchr("#\n", text[strspn(text, " \t")])) {
            return false;
        }
    }
    return true;
}

static bool read_map(Sheet *sheet, const char *wanted, talus_error *error) {
    FileBytes file;
    if (tl_file_read(&C_ALLOCATOR, sheet->path, MOST_FILE_BYTES, &file, error) != TALUS_OK) {
        return false;
    }
    sheet->text = tl_text_decode(&sheet->arena, file.bytes, file.size, sheet->path, error);
    tl_release(&C_ALLOCATOR, file.bytes);
    if (!sheet->text || has_only_comments(sheet->text)) {
        return sheet->text != NULL;
    }
    Document document;
    if (!tl_document_check(&sheet->arena, sheet->text, strlen(sheet->text), sheet->path,
                           &(Reporter){sheet_note_mistake, sheet}, &document, error) ||
        !tl_node_expect(document.root, NODE_MAP, wanted, error)) {
        return false;
    }
    sheet->first = document.root->first;
    return true;
}

void sheet_open(Sheet *sheet, const char *path, const char *wanted) {
    *sheet = (Sheet){.path = path};
    talus_error problem;
    if (tl_path_exists(path) && !read_map(sheet, wanted, &problem)) {
        sheet->is_unreadable = true;
        sheet_note_mistake(sheet, &problem);
    }
}

void sheet_write_text(FILE *stream, const char *text) {
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyz0123456789_.";
    if (text[0] && text[strspn(text, PLAIN)] == '\0' && strcmp(text, "null") != 0) {
        fputs(text, stream);
        return;
    }
    fputc('"', stream);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < ' ' || *at == '\x7f') {
            fprintf(stream, "\\x%02x", *at);
        } else {
            fprintf(stream, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
        }
    }
    fputc('"', stream);
}

/* On one line, with its key if it has one. */
void sheet_write_node(FILE *stream, const Node *node) {
    if (node->key) {
        sheet_write_text(stream, node->key->text);
        fputs(": ", stream);
    }
    if (node->kind == NODE_TEXT) {
        sheet_write_text(stream, node->text);
    } else if (node->kind == NODE_LIST || node->kind == NODE_MAP) {
        fputc(node->kind == NODE_MAP ? '{' : '[', stream);
        for (const Node *entry = node->first; entry; entry = entry->next) {
            sheet_write_node(stream, entry);
            fputs(entry->next ? ", " : "", stream);
        }
        fputc(node->kind == NODE_MAP ? '}' : ']', stream);
    } else {
        fputs("null", stream);
    }
}

static bool put_aside(const char *path, char kept[FILE_PATH_BYTES], talus_error *error) {
    errno = EEXIST;
    for (int number = 1; number <= MOST_KEPT_FILES; number++) {
        if (snprintf(kept, FILE_PATH_BYTES, "%s.damaged-%d", path, number) < FILE_PATH_BYTES &&
            !tl_path_exists(kept)) {
            if (rename(path, kept) == 0) {
                return true;
            }
            break;
        }
    }
    kept[0] = '\0';
    tl_fail(error, TALUS_ERROR_FILE, "%.500s: it has a mistake, and cannot be put aside: %s", path,
            strerror(errno));
    return false;
}

FILE *sheet_rewrite(const Sheet *sheet, const char *heading, FileWriter *writer,
                    char kept[FILE_PATH_BYTES], talus_error *error) {
    kept[0] = '\0';
    bool may_write = sheet->mistake.status == TALUS_OK || put_aside(sheet->path, kept, error);
    FILE *stream = may_write ? tl_file_begin(writer, sheet->path, error) : NULL;
    if (!stream) {
        return NULL;
    }
    fputs(sheet->text ? "" : heading, stream);
    for (const char *line = sheet->text; line && *line; line = next_line(line)) {
        if (*line == '#') {
            fprintf(stream, "%.*s\n", (int)strcspn(line, "\n"), line);
        }
    }
    return stream;
}
