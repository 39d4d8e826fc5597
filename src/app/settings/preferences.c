#include "app/settings/preferences.h"

#include "text/encoding.h"
#include "text/node.h"

#include <errno.h>
#include <string.h>

enum { MOST_FILE_BYTES = 1 << 20, MOST_KEPT_FILES = 999 };

static const Allocator C_ALLOCATOR = {0};
static const char HEADING[] = "# The sandbox's picture. `talus play --help` lists the settings.\n";
static const char *const SWITCH_WORDS[] = {"off", "on", NULL};

/* A file as it was found. Release its arena. */
typedef struct Sheet {
    Arena arena;
    const char *text; /* NULL if there is none */
    const Node *map;  /* NULL if there is none */
    PictureChoices choices;
    talus_error mistake; /* the first of what writing the file again would lose */
    talus_error doubt;   /* the first unknown key that is close to a known one */
} Sheet;

/* ---- Reading --------------------------------------------------------------------------------- */

static void note_mistake(void *context, const talus_error *problem) {
    Sheet *sheet = context;
    if (sheet->mistake.status == TALUS_OK) {
        sheet->mistake = *problem;
    }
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

static bool read_unknown(Sheet *sheet, const Node *entry, talus_error *error) {
    /* {bloom: 0,5} reads as a bloom of 0 and a bare key. */
    if (entry->kind == NODE_BLANK) {
        return tl_node_fail(entry->key, error,
                            "`%s` has no value; write `name: 0.5`, with a point for decimals and a "
                            "space after the colon",
                            tl_excerpt(entry->key->text).text);
    }
    Suggestion known = {.typed = entry->key->text};
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        tl_suggestion_add(&known, setting->name);
    }
    if (known.nearest && sheet->doubt.status == TALUS_OK) {
        tl_node_fail_key(entry->key, &known, &sheet->doubt);
    }
    return true;
}

static bool read_entry(Sheet *sheet, const Node *entry, talus_error *error) {
    const RenderSetting *setting = setting_named(entry->key->text);
    if (!setting) {
        return read_unknown(sheet, entry, error);
    }
    if (entry->kind == NODE_NULL) {
        return true;
    }
    double number = 0;
    int word = 0;
    bool is_number = setting->kind == SETTING_NUMBER;
    if (is_number ? !tl_node_number(entry, (Range){0, setting->most}, &number, error)
                  : !tl_node_choice(entry, setting->words ? setting->words : SWITCH_WORDS, &word,
                                    error)) {
        return false;
    }
    choices_set(&sheet->choices, setting, is_number ? (float)number : (float)word);
    return true;
}

static bool read_sheet(Sheet *sheet, const char *path, talus_error *error) {
    FileBytes file;
    if (tl_file_read(&C_ALLOCATOR, path, MOST_FILE_BYTES, &file, error) != TALUS_OK) {
        return false;
    }
    sheet->text = tl_text_decode(&sheet->arena, file.bytes, file.size, path, error);
    tl_release(&C_ALLOCATOR, file.bytes);
    if (!sheet->text || has_only_comments(sheet->text)) {
        return sheet->text != NULL;
    }
    Document document;
    if (!tl_document_check(&sheet->arena, sheet->text, strlen(sheet->text), path,
                           &(Reporter){note_mistake, sheet}, &document, error) ||
        !tl_node_expect(document.root, NODE_MAP, "a map of settings, as in `bloom: 0.5`", error)) {
        return false;
    }
    sheet->map = document.root;
    for (const Node *entry = sheet->map->first; entry; entry = entry->next) {
        if (!read_entry(sheet, entry, error)) {
            note_mistake(sheet, error);
        }
    }
    return true;
}

static void open_sheet(Sheet *sheet, const char *path) {
    *sheet = (Sheet){0};
    talus_error problem;
    if (tl_path_exists(path) && !read_sheet(sheet, path, &problem)) {
        note_mistake(sheet, &problem);
    }
}

bool preferences_read(const char *path, PictureChoices *choices, talus_error *problem) {
    Sheet sheet;
    open_sheet(&sheet, path);
    tl_arena_release(&sheet.arena);
    *choices = sheet.choices;
    *problem = sheet.mistake.status != TALUS_OK ? sheet.mistake : sheet.doubt;
    return problem->status == TALUS_OK;
}

/* ---- Writing --------------------------------------------------------------------------------- */

static void write_scalar(FILE *stream, const char *text) {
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
static void write_node(FILE *stream, const Node *node) {
    if (node->key) {
        write_scalar(stream, node->key->text);
        fputs(": ", stream);
    }
    if (node->kind == NODE_TEXT) {
        write_scalar(stream, node->text);
    } else if (node->kind == NODE_LIST || node->kind == NODE_MAP) {
        fputc(node->kind == NODE_MAP ? '{' : '[', stream);
        for (const Node *entry = node->first; entry; entry = entry->next) {
            write_node(stream, entry);
            fputs(entry->next ? ", " : "", stream);
        }
        fputc(node->kind == NODE_MAP ? '}' : ']', stream);
    } else {
        fputs("null", stream);
    }
}

static void write_sheet(FILE *stream, const Sheet *sheet) {
    fputs(sheet->text ? "" : HEADING, stream);
    for (const char *line = sheet->text; line && *line; line = next_line(line)) {
        if (*line == '#') {
            fprintf(stream, "%.*s\n", (int)strcspn(line, "\n"), line);
        }
    }
    for (int index = 0; RENDER_SETTINGS[index].name; index++) {
        const RenderSetting *setting = &RENDER_SETTINGS[index];
        if (sheet->choices.chosen[index]) {
            fprintf(stream, "%s: %s\n", setting->name,
                    setting_text(setting, sheet->choices.values[index]).text);
        }
    }
    for (const Node *entry = sheet->map ? sheet->map->first : NULL; entry; entry = entry->next) {
        if (!setting_named(entry->key->text) && entry->kind != NODE_BLANK) {
            write_node(stream, entry);
            fputc('\n', stream);
        }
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

bool preferences_write(const char *path, const PictureChoices *choices,
                       const bool changed[MOST_SETTINGS], char kept[FILE_PATH_BYTES],
                       talus_error *error) {
    kept[0] = '\0';
    Sheet sheet;
    open_sheet(&sheet, path);
    for (int index = 0; index < MOST_SETTINGS; index++) {
        /* A file that cannot be read at all has none of the earlier choices to give. */
        if (changed[index] || (!sheet.map && sheet.mistake.status != TALUS_OK)) {
            sheet.choices.chosen[index] = choices->chosen[index];
            sheet.choices.values[index] = choices->values[index];
        }
    }
    FileWriter writer;
    bool may_write = sheet.mistake.status == TALUS_OK || put_aside(path, kept, error);
    FILE *stream = may_write ? tl_file_begin(&writer, path, error) : NULL;
    if (stream) {
        write_sheet(stream, &sheet);
    }
    tl_arena_release(&sheet.arena);
    return stream && tl_file_commit(&writer, error) == TALUS_OK;
}
