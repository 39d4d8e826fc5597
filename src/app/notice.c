#include "app/sandbox.h"

#include <stdio.h>

static const double NOTICE_SECONDS = 6;
static const double ERROR_SECONDS = 15;

void sandbox_notify(Sandbox *sandbox, bool is_error, const char *format, ...) {
    Notice *notice = &sandbox->notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->is_error = is_error;
    notice->until = platform_time() + (is_error ? ERROR_SECONDS : NOTICE_SECONDS);
}

void sandbox_complain(Sandbox *sandbox, const talus_error *error) {
    sandbox_notify(sandbox, true, "%s", error->message);
}

void sandbox_tell(Sandbox *sandbox, bool is_error, const char *words, const char *subject) {
    subject = is_error ? subject : platform_hand_over(sandbox->platform, subject);
    sandbox_notify(sandbox, is_error, "%s%s", words, subject);
    fprintf(stderr, "%s%s\n", words, subject);
}
