/* The names of the scripts that a save relied on. */
#include "script/inside.h"

#include "text/encoding.h"
#include "text/words.h"

#include <string.h>

static bool has_line(const ScriptNames *names, const char *name) {
    const size_t length = strlen(name);
    for (const char *line = names->text; *line; line += strcspn(line, "\n") + 1) {
        if (strncmp(line, name, length) == 0 && line[length] == '\n') {
            return true;
        }
    }
    return false;
}

static void add_line(ScriptNames *names, const char *name) {
    const size_t used = strlen(names->text);
    if (name[0] && !has_line(names, name) && used + strlen(name) + 1 < sizeof names->text) {
        snprintf(names->text + used, sizeof names->text - used, "%s\n", name);
    }
}

/* Returns how many bytes it has used up. */
static size_t read_line(const char *text, size_t size, char name[FILE_NAME_BYTES]) {
    const char *end = memchr(text, '\n', size);
    const size_t length = end ? (size_t)(end - text) : size;
    tl_plain_line(name, FILE_NAME_BYTES, text, length);
    return length + (end != NULL);
}

ScriptNames script_names_read(const void *bytes, size_t size) {
    ScriptNames names = {0};
    size = size < sizeof names.text ? size : sizeof names.text;
    for (size_t at = 0; at < size;) {
        char name[FILE_NAME_BYTES];
        at += read_line((const char *)bytes + at, size - at, name);
        add_line(&names, name);
    }
    return names;
}

static void add_file(const Script *script, Handler handler, ScriptNames *names) {
    if (handler.function && handler.file != NO_FILE) {
        add_line(names, script->files[handler.file]);
    }
}

void script_names_add(const Script *script, ScriptNames *names) {
    for (int kind = 0; script && kind <= SCRIPT_TICK; kind++) {
        for (int32_t i = 0; i < script->handlers[kind].count; i++) {
            add_file(script, script->handlers[kind].items[i], names);
        }
    }
    for (int32_t id = 0; script && id < ELEMENT_IDS; id++) {
        add_file(script, script->elements[id].update, names);
        add_file(script, script->elements[id].create, names);
    }
}

static bool has_run(const Script *script, const char *name) {
    for (int32_t file = 0; script && file < script->file_count; file++) {
        if (tl_name_compare(script->files[file], name) == 0) {
            return true;
        }
    }
    return false;
}

bool script_names_missing(const Script *script, const ScriptNames *names, talus_error *warning) {
    char list[512] = "";
    int32_t count = 0;
    const size_t size = strlen(names->text);
    for (size_t at = 0; at < size;) {
        char name[FILE_NAME_BYTES];
        at += read_line(names->text + at, size - at, name);
        const size_t used = strlen(list);
        if (!has_run(script, name) && used + strlen(name) + sizeof ", " < sizeof list) {
            snprintf(list + used, sizeof list - used, "%s%s", count++ ? ", " : "", name);
        }
    }
    if (count > 0) {
        tl_fail(warning, TALUS_ERROR_FILE,
                "this world relied on the script%s %s, which %s not running; give %s with --script",
                count > 1 ? "s" : "", list, count > 1 ? "are" : "is", count > 1 ? "each" : "it");
    }
    return count > 0;
}
