#include "cli/usage/template.h"

#include "base/embedded.h"

#include <stdio.h>
#include <string.h>

extern const EmbeddedFile tl_usage_files[];

void print_template(const char *name, void (*print_tables)(void)) {
    const char *text = (const char *)tl_embedded_find(tl_usage_files, name)->bytes;
    const char *line = strstr(text, "@TABLES@");
    while (line > text && line[-1] != '\n') {
        line--;
    }
    fwrite(text, 1, (size_t)(line - text), stdout);
    print_tables();
    fputs(strchr(line, '\n') + 1, stdout);
}
