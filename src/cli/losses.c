#include "cli/losses.h"

#include <inttypes.h>
#include <stdio.h>

enum { LINE_COLUMNS = 78 };

static const char *plural(uint32_t count) {
    return count == 1 ? "" : "s";
}

static void print_unmatched(const char *source, const ImportCounts *counts, const char *unit) {
    uint32_t total = 0;
    for (size_t i = 0; i < counts->count; i++) {
        total += counts->items[i].material == TALUS_NO_MATERIAL ? counts->items[i].count : 0;
    }
    if (total == 0) {
        return;
    }
    fprintf(stderr, "%s: left out %" PRIu32 " %s%s with no match in Talus:", source, total, unit,
            plural(total));
    int column = LINE_COLUMNS;
    for (const ImportCount *item = counts->items; total > 0; item++) {
        if (item->material == TALUS_NO_MATERIAL) {
            total -= item->count;
            char entry[128];
            int width = snprintf(entry, sizeof entry, " %s %" PRIu32 "%s", item->name, item->count,
                                 total > 0 ? "," : "\n");
            bool wraps = column + width > LINE_COLUMNS;
            fprintf(stderr, "%s%s", wraps ? "\n " : "", entry);
            column = (wraps ? 1 : column) + width;
        }
    }
}

static void print_loss(const char *source, const char *before, uint32_t count, const char *unit,
                       const char *after) {
    if (count > 0) {
        fprintf(stderr, "%s: %s %" PRIu32 " %s%s%s\n", source, before, count, unit, plural(count),
                after);
    }
}

void print_import_losses(const char *source, const ImportReport *report) {
    char limit[64];
    snprintf(limit, sizeof limit, " to %.0f °C, the most that Talus holds",
             (double)TALUS_MAX_TEMPERATURE);
    print_unmatched(source, &report->elements, "particle");
    print_unmatched(source, &report->walls, "wall block");
    print_loss(source, "left out", report->stacked, "particle", " stacked under another");
    print_loss(source, "left out", report->inside_walls, "particle", " inside a solid wall");
    print_loss(source, "cooled", report->clamped_temperatures, "particle", limit);
    print_loss(source, "left out the decoration of", report->decorations, "particle", "");
    print_loss(source, "left out", report->signs, "sign", "");
}
