/* What a script prints may be any bytes, and goes to a terminal or a window as plain text. */
#include "script/inside.h"

#include "text/encoding.h"

#include <string.h>

enum { LINE_BYTES = 1024, MOST_LINES = 200 };

void script_mend_text(char *text) {
    tl_plain_line(text, strlen(text) + 1, text, strlen(text));
}

void script_say(const Script *script, const char *text, size_t size, bool is_error) {
    for (int count = 0; script->desc.say && count < MOST_LINES; count++) {
        const char *end = memchr(text, '\n', size);
        const size_t length = end ? (size_t)(end - text) : size;
        char line[LINE_BYTES];
        tl_plain_line(line, sizeof line, text, length);
        script->desc.say(script->desc.context, line, is_error);
        if (!end) {
            return;
        }
        text = end + 1;
        size -= length + 1;
    }
}
