#include "import/losses.h"

#include "import/job.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LINE_COLUMNS = 78, REMARKED_NAMES = 4 };

typedef enum Loss { LOSS_UNMATCHED, LOSS_APPROXIMATED } Loss;

static bool suffers(const ImportCount *item, Loss loss) {
    return loss == LOSS_UNMATCHED ? item->material == TALUS_NO_MATERIAL : item->is_near;
}

static uint32_t total_of(const ImportCounts *counts, Loss loss) {
    uint32_t total = 0;
    for (size_t i = 0; i < counts->count; i++) {
        total += suffers(&counts->items[i], loss) ? counts->items[i].count : 0;
    }
    return total;
}

static void print_list(const char *source, const ImportCounts *counts, const char *unit,
                       Loss loss) {
    uint32_t total = total_of(counts, loss);
    if (total == 0) {
        return;
    }
    fprintf(stderr, "%s: %s %" PRIu32 " %s%s %s:", source,
            loss == LOSS_UNMATCHED ? "left out" : "approximated", total, unit, tl_plural(total),
            loss == LOSS_UNMATCHED ? "with no match in Talus" : "by the nearest match in Talus");
    int column = LINE_COLUMNS;
    for (const ImportCount *item = counts->items; total > 0; item++) {
        if (suffers(item, loss)) {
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

static void print_loss(const char *source, const char *before, uint32_t count, const char *after) {
    if (count > 0) {
        fprintf(stderr, "%s: %s %" PRIu32 " particle%s%s\n", source, before, count,
                tl_plural(count), after);
    }
}

void print_import_losses(const char *source, const ImportReport *report) {
    char limit[64];
    snprintf(limit, sizeof limit, " to %.0f °C, the most that Talus holds",
             (double)TALUS_MAX_TEMPERATURE);
    for (Loss loss = LOSS_UNMATCHED; loss <= LOSS_APPROXIMATED; loss++) {
        print_list(source, &report->elements, report->unit, loss);
        print_list(source, &report->walls, "wall block", loss);
    }
    print_loss(source, "left out", report->stacked, " stacked under another");
    print_loss(source, "left out", report->inside_walls, " inside a solid wall");
    print_loss(source, "cooled", report->clamped_temperatures, limit);
    for (size_t i = 0; i < report->note_count && i < IMPORT_MOST_NOTES; i++) {
        fprintf(stderr, "%s: %s\n", source, report->notes[i]);
    }
    if (report->note_count > IMPORT_MOST_NOTES) {
        fprintf(stderr, "%s: and %zu more\n", source, report->note_count - IMPORT_MOST_NOTES);
    }
}

static void add_words(Remark *remark, const char *before, const char *words) {
    size_t used = strlen(remark->text);
    snprintf(remark->text + used, sizeof remark->text - used, "%s%s", before, words);
}

static void add_names(Remark *remark, const ImportReport *report, Loss loss, const char *heading) {
    int named = 0;
    for (size_t i = 0; i < report->elements.count + report->walls.count; i++) {
        const ImportCount *item = i < report->elements.count
                                      ? &report->elements.items[i]
                                      : &report->walls.items[i - report->elements.count];
        if (suffers(item, loss) && named++ < REMARKED_NAMES) {
            add_words(remark, named == 1 ? heading : ", ", item->name);
        }
    }
    add_words(remark, named > REMARKED_NAMES ? " and more" : "", named > 0 ? ". " : "");
}

Remark remark_on_losses(const ImportReport *report) {
    Remark remark = {""};
    add_names(&remark, report, LOSS_UNMATCHED, "Left out: ");
    add_names(&remark, report, LOSS_APPROXIMATED, "Approximated: ");
    char words[96];
    if (report->stacked > 0) {
        snprintf(words, sizeof words, "%" PRIu32 " stacked particle%s dropped. ", report->stacked,
                 tl_plural(report->stacked));
        add_words(&remark, "", words);
    }
    if (report->note_count > 0) {
        snprintf(words, sizeof words, "'talus import' lists %zu other change%s.",
                 report->note_count, tl_plural(report->note_count));
        add_words(&remark, "", words);
    }
    return remark;
}
