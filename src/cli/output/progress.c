#include "cli/output/progress.h"

#include "base/clock.h"

#include <stdio.h>
#include <unistd.h>

static const double QUIET_SECONDS = 0.5; /* shorter work shows no bar */
enum { BAR_COLUMNS = 30, WORDS_COLUMNS = 24, LINE_COLUMNS = 76 };

Progress progress_begin(void) {
    double now = tl_seconds_now();
    return (Progress){
        .began_at = now, .due_at = now + QUIET_SECONDS, .on_terminal = isatty(STDERR_FILENO)};
}

void progress_show(Progress *progress, double share, const char *format, ...) {
    double now = tl_seconds_now();
    if (!progress->on_terminal || now < progress->due_at) {
        return;
    }
    char bar[BAR_COLUMNS + 1] = {0};
    for (int column = 0; column < BAR_COLUMNS; column++) {
        bar[column] = column < (int)(share * BAR_COLUMNS) ? '#' : '-';
    }
    char words[WORDS_COLUMNS + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    char line[2 * LINE_COLUMNS];
    snprintf(line, sizeof line, "[%s] %3d%%  %s  %.0f s left", bar, (int)(share * 100), words,
             (now - progress->began_at) * (1 - share) / share);
    fprintf(stderr, "\r%-*.*s", LINE_COLUMNS, LINE_COLUMNS, line);
    progress->shown = true;
    progress->due_at = now + PROGRESS_REDRAW_SECONDS;
}

void progress_end(Progress *progress) {
    if (progress->shown) {
        fprintf(stderr, "\r%*s\r", LINE_COLUMNS, "");
        progress->shown = false;
    }
}
