#include "app/settings/preferences.h"

#include "app/settings/sheet.h"

static const char HEADING[] = "# The sandbox's picture. `talus play --help` lists the settings.\n";

static void read_unknown(Sheet *sheet, const Node *entry) {
    Suggestion known = {.typed = entry->key->text};
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        tl_suggestion_add(&known, setting->name);
    }
    sheet_note_unknown(sheet, entry, &known);
}

static bool read_entry(Sheet *sheet, const Node *entry, PictureChoices *choices,
                       talus_error *error) {
    const RenderSetting *setting = setting_named(entry->key->text);
    if (!setting) {
        read_unknown(sheet, entry);
    }
    if (!setting || entry->kind == NODE_NULL) {
        return true;
    }
    double number = 0;
    int word = 0;
    bool is_number = setting->kind == SETTING_NUMBER;
    if (is_number ? !tl_node_number(entry, (Range){0, setting->most}, &number, error)
                  : !tl_node_choice(entry, setting_words(setting), &word, error)) {
        return false;
    }
    choices_set(choices, setting, is_number ? (float)number : (float)word);
    return true;
}

static void read_choices(Sheet *sheet, const char *path, PictureChoices *choices) {
    *choices = (PictureChoices){0};
    sheet_open(sheet, path, "a map of settings, as in `bloom: 0.5`");
    for (const Node *entry = sheet->first; entry; entry = entry->next) {
        talus_error problem;
        if (!read_entry(sheet, entry, choices, &problem)) {
            sheet_note_mistake(sheet, &problem);
        }
    }
}

bool preferences_read(const char *path, PictureChoices *choices, talus_error *problem) {
    Sheet sheet;
    read_choices(&sheet, path, choices);
    return sheet_close(&sheet, problem);
}

static void write_choices(FILE *stream, const Sheet *sheet, const PictureChoices *choices) {
    for (int index = 0; RENDER_SETTINGS[index].name; index++) {
        const RenderSetting *setting = &RENDER_SETTINGS[index];
        if (choices->chosen[index]) {
            fprintf(stream, "%s: %s\n", setting->name,
                    setting_text(setting, choices->values[index]).text);
        }
    }
    for (const Node *entry = sheet->first; entry; entry = entry->next) {
        if (!setting_named(entry->key->text) && entry->kind != NODE_BLANK) {
            sheet_write_node(stream, entry);
            fputc('\n', stream);
        }
    }
}

bool preferences_write(const char *path, const PictureChoices *choices,
                       const bool changed[MOST_SETTINGS], char kept[FILE_PATH_BYTES],
                       talus_error *error) {
    Sheet sheet;
    PictureChoices merged;
    read_choices(&sheet, path, &merged);
    for (int index = 0; index < MOST_SETTINGS; index++) {
        if (changed[index] || sheet.is_unreadable) {
            merged.chosen[index] = choices->chosen[index];
            merged.values[index] = choices->values[index];
        }
    }
    FileWriter writer;
    FILE *stream = sheet_rewrite(&sheet, HEADING, &writer, kept, error);
    if (stream) {
        write_choices(stream, &sheet, &merged);
    }
    tl_arena_release(&sheet.arena);
    return stream && tl_file_commit(&writer, error) == TALUS_OK;
}
