/* Counts what the soak tried, so that a run which tests nothing cannot pass. */
#include "soak/soak.h"

enum { MOST_ENTRIES = 80, COLUMNS = 2 };

static const char *const COMMAND_NAMES[COMMAND_KINDS] = {"DRAW",
                                                         "SET_MODE",
                                                         "CANCEL",
                                                         "TUNE",
                                                         "SET",
                                                         "ADD",
                                                         "BLOW",
                                                         "SWIRL",
                                                         "ATTRACT",
                                                         "MIX",
                                                         "PASTE",
                                                         "PAINT",
                                                         "SIGN",
                                                         "DIG",
                                                         "EXPLODE",
                                                         "BODY_MAKE",
                                                         "BODY_UNMAKE",
                                                         "BODY_PUSH",
                                                         "BODY_DRIVE",
                                                         "BODY_PIN",
                                                         "BODY_HINGE",
                                                         "BODY_FREE",
                                                         "BODY_GRAB",
                                                         "BODY_DRAG",
                                                         "BODY_DROP",
                                                         "GRAINS_POUR",
                                                         "GRAINS_BOX",
                                                         "FOCUS",
                                                         "UNFOCUS",
                                                         "CHARACTER_ENTER",
                                                         "CHARACTER_STEER",
                                                         "CHARACTER_LEAVE",
                                                         "CHARACTER_AFFECT"};

typedef struct Entry {
    const char *name;
    long accepted, refused;
} Entry;

static Entry entries[MOST_ENTRIES];
static int entry_count;

static Entry *entry_for(const char *name) {
    for (int i = 0; i < entry_count; i++) {
        if (strcmp(entries[i].name, name) == 0) {
            return &entries[i];
        }
    }
    REQUIRE(entry_count < MOST_ENTRIES);
    entries[entry_count].name = name;
    return &entries[entry_count++];
}

void tally(const char *name, bool was_accepted) {
    Entry *entry = entry_for(name);
    entry->accepted += was_accepted;
    entry->refused += !was_accepted;
}

const char *command_name(talus_command_kind kind) {
    return (unsigned)kind < COMMAND_KINDS ? COMMAND_NAMES[kind] : "no command";
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

void print_tally(void) {
    qsort(entries, (size_t)entry_count, sizeof *entries, by_name);
    const int rows = (entry_count + COLUMNS - 1) / COLUMNS;
    for (int column = 0; column < COLUMNS; column++) {
        printf("  %-22s %8s %8s ", "", "accepted", "refused");
    }
    for (int row = 0; row < rows; row++) {
        printf("\n");
        for (int i = row; i < entry_count; i += rows) {
            printf("  %-22s %8ld %8ld ", entries[i].name, entries[i].accepted, entries[i].refused);
        }
    }
    printf("\n");
}

const char *never_accepted(void) {
    for (int kind = 0; kind < COMMAND_KINDS; kind++) {
        entry_for(COMMAND_NAMES[kind]);
    }
    for (int i = 0; i < entry_count; i++) {
        if (entries[i].accepted == 0) {
            return entries[i].name;
        }
    }
    return NULL;
}
