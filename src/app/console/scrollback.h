/* The last lines that the console has shown. */
#ifndef TALUS_APP_CONSOLE_SCROLLBACK_H
#define TALUS_APP_CONSOLE_SCROLLBACK_H

#include <stdint.h>

enum { MOST_LINES = 2000, LINE_BYTES = 2048 };

typedef enum LineKind { LINE_OUTPUT, LINE_ERROR, LINE_COMMAND, LINE_CONTINUATION } LineKind;

typedef struct ConsoleLine {
    char *text;
    LineKind kind;
    float width, height; /* at which the view last wrapped it, and what that gave */
} ConsoleLine;

/* All zeros to begin with. */
typedef struct Scrollback {
    ConsoleLine lines[MOST_LINES]; /* a ring */
    int32_t first, count;
} Scrollback;

/* A line for each of the text's. One of more than LINE_BYTES ends with an ellipsis. */
void scrollback_add(Scrollback *scrollback, LineKind kind, const char *text);

/* From the oldest. */
ConsoleLine *scrollback_line(Scrollback *scrollback, int32_t index);

/* All of it as one text, to free; NULL for want of memory. */
char *scrollback_text(Scrollback *scrollback);

void scrollback_clear(Scrollback *scrollback);

#endif
