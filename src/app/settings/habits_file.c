#include "app/settings/habits.h"

#include "app/settings/sheet.h"

static const char HEADING[] = "# The sandbox's settings, but for the picture's.\n";
static const char *const SWITCH_WORDS[] = {"off", "on", NULL};
static const Range ANY_TUNABLE = {-1e9, 1e9};

static const char *const *words_of(const HabitInfo *info) {
    return info->words ? info->words : SWITCH_WORDS;
}

/* HABIT_COUNT if it is none. */
static Habit habit_of(const Node *entry) {
    int habit = 0;
    while (habit < HABIT_COUNT && tl_name_compare(HABITS[habit].key, entry->key->text) != 0) {
        habit++;
    }
    return (Habit)habit;
}

static bool read_value(const Node *entry, const HabitInfo *info, float *value, talus_error *error) {
    double number = 0;
    int word = 0;
    /* By their digits, or a bound of 0.2 would be a little more than the 0.2 in the file. */
    Range range = {round(100.0 * info->least) / 100, round(100.0 * info->most) / 100};
    if (info->step > 0 ? !tl_node_number(entry, range, &number, error)
                       : !tl_node_choice(entry, words_of(info), &word, error)) {
        return false;
    }
    *value = info->step > 0 ? (float)number : (float)word;
    return true;
}

static bool read_favourite(const Node *entry, Habits *habits, talus_error *error) {
    const char *slug = "";
    return tl_node_text(entry, FAVOURITE_BYTES - 1, &slug, error) &&
           (favourites_hold(&habits->favourites, slug) ||
            favourites_toggle(&habits->favourites, slug) ||
            tl_node_fail(entry, error, "there is room for %d favourites", MOST_FAVOURITES));
}

static bool read_key(const Node *entry, Habits *habits, talus_error *error) {
    Suggestion known = {.typed = entry->key->text};
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        Chord chord;
        if (tl_name_compare(BINDINGS[action].id, known.typed) != 0) {
            tl_suggestion_add(&known, BINDINGS[action].id);
        } else if (chord_read(entry->text, &chord)) {
            keymap_choose(&habits->keymap, (Action)action, chord);
            return true;
        } else {
            return tl_node_fail(entry, error,
                                "`%s` is not a key; write one such as J, F6 or Ctrl+Space",
                                tl_excerpt(entry->text).text);
        }
    }
    return tl_node_fail_key(entry->key, &known, error);
}

static bool read_tuning(const Node *entry, Habits *habits, talus_error *error) {
    double value = 0;
    return tl_node_number(entry, ANY_TUNABLE, &value, error) &&
           (tunings_set(&habits->tunings, entry->key->text, value) ||
            tl_node_fail(entry->key, error, "there is room for %d tunables, of up to %d bytes",
                         MOST_TUNINGS, TUNING_NAME_BYTES - 1));
}

static void read_text(Sheet *sheet, const Node *entry, char *text, size_t capacity) {
    const char *found = "";
    talus_error problem;
    if (tl_node_text(entry, capacity - 1, &found, &problem)) {
        snprintf(text, capacity, "%s", found);
    } else {
        sheet_note_mistake(sheet, &problem);
    }
}

static void read_entry(Sheet *sheet, const Node *entry, Habit habit, Habits *habits) {
    static const struct {
        NodeKind kind;
        const char *wanted;
        bool (*read)(const Node *item, Habits *habits, talus_error *error);
    } COLLECTIONS[HABIT_COUNT] = {
        [HABIT_FAVOURITES] = {NODE_LIST, "a list of materials", read_favourite},
        [HABIT_KEYS] = {NODE_MAP, "a map from actions to keys", read_key},
        [HABIT_TUNABLES] = {NODE_MAP, "a map from names to numbers", read_tuning},
    };
    talus_error problem;
    if (habit < HABIT_NUMBERS ? !read_value(entry, &HABITS[habit], &habits->values[habit], &problem)
                              : !tl_node_expect_entries(entry, COLLECTIONS[habit].kind,
                                                        COLLECTIONS[habit].wanted, &problem)) {
        sheet_note_mistake(sheet, &problem);
        return;
    }
    for (const Node *item = entry->first; item && COLLECTIONS[habit].read; item = item->next) {
        if (!COLLECTIONS[habit].read(item, habits, &problem)) {
            sheet_note_mistake(sheet, &problem);
        }
    }
}

static void read_habits(Sheet *sheet, const char *path, Habits *habits) {
    sheet_open(sheet, path, "a map of settings, as in `temperature: kelvin`");
    for (const Node *entry = sheet->first; entry; entry = entry->next) {
        Habit habit = habit_of(entry);
        if (habit == HABIT_COUNT) {
            Suggestion known = {.typed = entry->key->text};
            for (int other = 0; other < HABIT_COUNT; other++) {
                tl_suggestion_add(&known, HABITS[other].key);
            }
            sheet_note_unknown(sheet, entry, &known);
        } else if (entry->kind == NODE_NULL) {
            continue;
        } else if (habit == HABIT_NAME) {
            read_text(sheet, entry, habits->name, sizeof habits->name);
        } else if (habit == HABIT_RELAY) {
            read_text(sheet, entry, habits->relay, sizeof habits->relay);
        } else {
            read_entry(sheet, entry, habit, habits);
        }
    }
}

bool habits_amend(const char *path, Habits *habits, talus_error *problem) {
    Sheet sheet;
    read_habits(&sheet, path, habits);
    return sheet_close(&sheet, problem);
}

bool habits_read(const char *path, Habits *habits, talus_error *problem) {
    habits_reset(habits);
    return habits_amend(path, habits, problem);
}

static void write_collections(FILE *stream, const Habits *from[HABIT_COUNT]) {
    const Favourites *favourites = &from[HABIT_FAVOURITES]->favourites;
    fprintf(stream, "%s: [", HABITS[HABIT_FAVOURITES].key);
    for (int32_t index = 0; index < favourites->count; index++) {
        fputs(index > 0 ? ", " : "", stream);
        sheet_write_text(stream, favourites->slugs[index]);
    }
    fprintf(stream, "]\n%s:", HABITS[HABIT_KEYS].key);
    for (int action = 0; action < ACTION_COUNT; action++) {
        Chord chord = from[HABIT_KEYS]->keymap.chosen[action];
        if (chord.key) {
            fprintf(stream, "\n  %s: ", BINDINGS[action].id);
            sheet_write_text(stream, chord_text(chord).text);
        }
    }
    const Tunings *tunings = &from[HABIT_TUNABLES]->tunings;
    fprintf(stream, "\n%s:\n", HABITS[HABIT_TUNABLES].key);
    for (int32_t index = 0; index < tunings->count; index++) {
        fputs("  ", stream);
        sheet_write_text(stream, tunings->items[index].name);
        fprintf(stream, ": %.15g\n", tunings->items[index].value);
    }
}

static void write_text(FILE *stream, Habit habit, const char *text) {
    if (text[0]) {
        fprintf(stream, "%s: ", HABITS[habit].key);
        sheet_write_text(stream, text);
        fputc('\n', stream);
    }
}

/* Each habit is written as `from` has it. */
static void write_habits(FILE *stream, const Sheet *sheet, const Habits *from[HABIT_COUNT]) {
    for (int habit = 0; habit < HABIT_NUMBERS; habit++) {
        const HabitInfo *info = &HABITS[habit];
        float value = from[habit]->values[habit];
        if (value != info->usual && info->step > 0) {
            fprintf(stream, "%s: %g\n", info->key, (double)value);
        } else if (value != info->usual) {
            fprintf(stream, "%s: %s\n", info->key, words_of(info)[(int)value]);
        }
    }
    write_text(stream, HABIT_NAME, from[HABIT_NAME]->name);
    write_text(stream, HABIT_RELAY, from[HABIT_RELAY]->relay);
    write_collections(stream, from);
    for (const Node *entry = sheet->first; entry; entry = entry->next) {
        if (habit_of(entry) == HABIT_COUNT && entry->kind != NODE_BLANK) {
            sheet_write_node(stream, entry);
            fputc('\n', stream);
        }
    }
}

bool habits_write(const char *path, const Habits *habits, const bool changed[HABIT_COUNT],
                  char kept[FILE_PATH_BYTES], talus_error *error) {
    Sheet sheet;
    Habits found;
    habits_reset(&found);
    read_habits(&sheet, path, &found);
    const Habits *from[HABIT_COUNT];
    for (int habit = 0; habit < HABIT_COUNT; habit++) {
        from[habit] = changed[habit] || sheet.is_unreadable ? habits : &found;
    }
    FileWriter writer;
    FILE *stream = sheet_rewrite(&sheet, HEADING, &writer, kept, error);
    if (stream) {
        write_habits(stream, &sheet, from);
    }
    tl_arena_release(&sheet.arena);
    return stream && tl_file_commit(&writer, error) == TALUS_OK;
}
