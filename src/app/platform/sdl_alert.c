/* A message box, for a player who has started the program from a desktop and has no terminal. */
#include "app/platform/sdl.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINE_COLUMNS = 72 };

/* A desktop sends it to a log or to nowhere. A pipe leads to a program, which a box would hold up.
 */
static bool is_standard_error_read(void) {
    struct stat status;
    return isatty(STDERR_FILENO) ||
           (fstat(STDERR_FILENO, &status) == 0 && S_ISFIFO(status.st_mode));
}

/* SDL's box is as wide as its longest line. */
static void wrap(char *text) {
    const char *line = text;
    for (char *at = text; *at; at++) {
        if (*at == ' ' && at + 1 + strcspn(at + 1, " \n") > line + LINE_COLUMNS) {
            *at = '\n';
        }
        line = *at == '\n' ? at + 1 : line;
    }
}

bool platform_alert(const talus_error *error) {
    if (is_standard_error_read() || !sdl_may_have_display()) {
        return false;
    }
    talus_error shown = *error;
    wrap(shown.message);
    return SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Talus", shown.message, NULL) == 0;
}
