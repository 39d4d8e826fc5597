/* The Lua console: what it shows, and what its keys do. */
#ifndef TALUS_APP_CONSOLE_CONSOLE_H
#define TALUS_APP_CONSOLE_CONSOLE_H

#include "app/console/completion.h"
#include "app/console/recall.h"
#include "app/console/scripting.h"

typedef struct Console {
    bool is_open;
    TextField input;
    Recall recall;
    Completion completion;
    Scrollback scrollback;
    float scroll;   /* points back from the newest line */
    int32_t unseen; /* lines that have come since the view last looked */
    float page;     /* the height of what it showed of them */
} Console;

void console_open(Sandbox *sandbox);
void console_close(Sandbox *sandbox);
void console_release(Console *console);

/* For a key or text. False leaves that to whatever has the keyboard. */
bool console_press(Sandbox *sandbox, const Event *event);
bool console_type(Sandbox *sandbox, const Event *event);

/* While it is shut, the line is a notice too. */
void console_say(Sandbox *sandbox, const ConsoleLine *line);
void console_copy(Sandbox *sandbox);

#endif
