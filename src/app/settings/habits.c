#include "app/settings/habits.h"

#include "app/settings/sheet.h"

static const char HEADING[] = "# The sandbox's interface.\n";
static const char *const KEYS[] = {
    [HABIT_UNIT] = "temperature", [HABIT_FAVOURITES] = "favourites", NULL};
static const char *const UNIT_WORDS[] = {"celsius", "kelvin", "fahrenheit", NULL};

static bool read_favourites(const Node *list, Favourites *favourites, talus_error *error) {
    if (!tl_node_expect_entries(list, NODE_LIST, "a list of materials", error)) {
        return false;
    }
    for (const Node *entry = list->first; entry; entry = entry->next) {
        const char *slug = "";
        if (!tl_node_text(entry, FAVOURITE_BYTES - 1, &slug, error)) {
            return false;
        }
        if (!favourites_hold(favourites, slug) && !favourites_toggle(favourites, slug)) {
            return tl_node_fail(entry, error, "there is room for %d favourites", MOST_FAVOURITES);
        }
    }
    return true;
}

static void read_habits(Sheet *sheet, const char *path, Habits *habits) {
    *habits = (Habits){0};
    sheet_open(sheet, path, "a map of settings, as in `temperature: kelvin`");
    int unit = UNIT_CELSIUS;
    for (const Node *entry = sheet->first; entry; entry = entry->next) {
        talus_error problem;
        int key = entry->kind == NODE_NULL ? -1 : tl_name_find(KEYS, entry->key->text);
        if ((key == HABIT_UNIT && !tl_node_choice(entry, UNIT_WORDS, &unit, &problem)) ||
            (key == HABIT_FAVOURITES && !read_favourites(entry, &habits->favourites, &problem))) {
            sheet_note_mistake(sheet, &problem);
        }
    }
    habits->unit = (TemperatureUnit)unit;
}

bool habits_read(const char *path, Habits *habits, talus_error *problem) {
    Sheet sheet;
    read_habits(&sheet, path, habits);
    tl_arena_release(&sheet.arena);
    *problem = sheet.mistake;
    return problem->status == TALUS_OK;
}

static void write_habits(FILE *stream, const Sheet *sheet, const Habits *habits) {
    fprintf(stream, "%s: %s\n%s: [", KEYS[HABIT_UNIT], UNIT_WORDS[habits->unit],
            KEYS[HABIT_FAVOURITES]);
    for (int32_t index = 0; index < habits->favourites.count; index++) {
        fputs(index > 0 ? ", " : "", stream);
        sheet_write_text(stream, habits->favourites.slugs[index]);
    }
    fputs("]\n", stream);
    for (const Node *entry = sheet->first; entry; entry = entry->next) {
        if (tl_name_find(KEYS, entry->key->text) < 0) {
            sheet_write_node(stream, entry);
            fputc('\n', stream);
        }
    }
}

bool habits_write(const char *path, const Habits *habits, Habit changed, char kept[FILE_PATH_BYTES],
                  talus_error *error) {
    Sheet sheet;
    Habits merged;
    read_habits(&sheet, path, &merged);
    if (changed == HABIT_UNIT || sheet.is_unreadable) {
        merged.unit = habits->unit;
    }
    if (changed == HABIT_FAVOURITES || sheet.is_unreadable) {
        merged.favourites = habits->favourites;
    }
    FileWriter writer;
    FILE *stream = sheet_rewrite(&sheet, HEADING, &writer, kept, error);
    if (stream) {
        write_habits(stream, &sheet, &merged);
    }
    tl_arena_release(&sheet.arena);
    return stream && tl_file_commit(&writer, error) == TALUS_OK;
}
