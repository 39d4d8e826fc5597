/* A file of settings: a YAML map that the player may have edited, and that is never rewritten at
 * the cost of what they wrote. */
#ifndef TALUS_APP_SETTINGS_SHEET_H
#define TALUS_APP_SETTINGS_SHEET_H

#include "base/file.h"
#include "text/node.h"

/* A file as it was found. Release its arena. */
typedef struct Sheet {
    Arena arena;
    const char *path;
    const char *text;    /* NULL if there is none */
    const Node *first;   /* entry of its map; NULL if there is none */
    bool is_unreadable;  /* so it has none of the earlier choices to give */
    talus_error mistake; /* the first of what writing the file again would lose */
    talus_error doubt;   /* the first unknown key that is close to a known one */
} Sheet;

/* `wanted` completes "must be ...". A missing file is an empty one. */
void sheet_open(Sheet *sheet, const char *path, const char *wanted);
void sheet_note_mistake(void *sheet, const talus_error *problem);

/* An entry whose key is none of the `known` ones. It is a mistake only if it has no value. */
void sheet_note_unknown(Sheet *sheet, const Node *entry, const Suggestion *known);

/* Releases it. False, with the first mistake or else the first doubt, if it had any. */
bool sheet_close(Sheet *sheet, talus_error *problem);

/* Begins to write the file again, with its comments, or `heading` if it is new. One with a mistake
 * is first put aside under a new name, which `kept` receives; otherwise that is left empty. */
FILE *sheet_rewrite(const Sheet *sheet, const char *heading, FileWriter *writer,
                    char kept[FILE_PATH_BYTES], talus_error *error);

void sheet_write_text(FILE *stream, const char *text);
void sheet_write_node(FILE *stream, const Node *node);

#endif
