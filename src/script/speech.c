/* What a script prints may be any bytes, and goes to a terminal or a window as plain text. */
#include "script/inside.h"

#include "text/encoding.h"

#include <string.h>

enum { LINE_BYTES = 1024, MOST_LINES = 200, LONGEST_CHARACTER = 4 };

void script_mend_text(char *text) {
    for (size_t left = strlen(text); left > 0;) {
        size_t size = 1;
        while (size <= LONGEST_CHARACTER && (size > left || !tl_is_one_line(text, size))) {
            size++;
        }
        if (size > LONGEST_CHARACTER) {
            *text = *text == '\t' || *text == '\n' || *text == '\r' ? ' ' : '?';
            size = 1;
        }
        text += size;
        left -= size;
    }
}

void script_say(const Script *script, const char *text, size_t size, bool is_error) {
    for (int count = 0; script->desc.say && count < MOST_LINES; count++) {
        const char *end = memchr(text, '\n', size);
        const size_t length = end ? (size_t)(end - text) : size;
        char line[LINE_BYTES];
        snprintf(line, sizeof line, "%.*s", length < LINE_BYTES ? (int)length : LINE_BYTES, text);
        script_mend_text(line);
        script->desc.say(script->desc.context, line, is_error);
        if (!end) {
            return;
        }
        text = end + 1;
        size -= length + 1;
    }
}
