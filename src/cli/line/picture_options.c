#include "cli/line/picture_options.h"

#include "base/error.h"
#include "text/words.h"

#include <stdio.h>
#include <string.h>

enum { WORD_BYTES = 64, NAME_COLUMNS = 17 };

/* The parser puts the option's name before the problem, so that is cut from its start. */
static bool read_named(const char *name, const char *text, void *choices, talus_error *problem) {
    talus_error cause;
    if (choices_read(choices, name, text, &cause)) {
        return true;
    }
    tl_fail(problem, cause.status, "%s", strchr(cause.message, ' ') + 1);
    return false;
}

bool read_view(const char *text, void *field, talus_error *problem) {
    return read_named("view", text, field, problem);
}

bool read_quality(const char *text, void *field, talus_error *problem) {
    return read_named("quality", text, field, problem);
}

static void copy_trimmed(char word[WORD_BYTES], const char *start, size_t size) {
    Span span = tl_trim((Span){start, size});
    snprintf(word, WORD_BYTES, "%.*s", (int)span.size, span.start);
}

bool read_setting(const char *text, void *field, talus_error *problem) {
    const char *equals = strchr(text, '=');
    if (!equals) {
        tl_fail(problem, TALUS_ERROR_ARGUMENT,
                "takes a name and a value, such as bloom=0.5 or lights=off, not '%s'", text);
        return false;
    }
    char name[WORD_BYTES];
    char value[WORD_BYTES];
    copy_trimmed(name, text, (size_t)(equals - text));
    copy_trimmed(value, equals + 1, strlen(equals + 1));
    talus_error cause;
    if (!choices_read(field, name, value, &cause)) {
        tl_fail(problem, cause.status, "%s: %s", tl_excerpt(text).text, cause.message);
        return false;
    }
    return true;
}

static void print_setting(const RenderSetting *setting) {
    static const char *const WORLDS[] = {[FOR_2D] = "2D", [FOR_3D] = "3D", [FOR_BOTH] = ""};
    printf("  %-*s %2s  %s", NAME_COLUMNS, setting->name, WORLDS[setting->worlds], setting->help);
    if (setting->kind == SETTING_NUMBER) {
        printf(" (0 to %g)", (double)setting->most);
    } else if (setting->kind == SETTING_CHOICE) {
        printf(":\n  %*s      %s", NAME_COLUMNS, "", setting->words[0]);
        for (const char *const *word = setting->words + 1; *word; word++) {
            printf(", %s", *word);
        }
    }
    putchar('\n');
}

void print_settings_help(void) {
    for (int switches = 0; switches <= 1; switches++) {
        puts(switches ? "Settings that are on or off:" : "Settings:");
        for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
            if ((setting->kind == SETTING_SWITCH) == switches) {
                print_setting(setting);
            }
        }
        putchar('\n');
    }
}
