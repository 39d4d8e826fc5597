/* Telling the player, in a line that floats over the world for some seconds. */
#ifndef TALUS_APP_NOTICE_H
#define TALUS_APP_NOTICE_H

#include "base/error.h"

typedef struct Sandbox Sandbox;

enum { NOTICE_BYTES = 1024 };

typedef struct Notice {
    char text[NOTICE_BYTES];
    bool is_error;
    double until;
} Notice;

TL_PRINTF(3, 4) void sandbox_notify(Sandbox *sandbox, bool is_error, const char *format, ...);
void sandbox_complain(Sandbox *sandbox, const talus_error *error);

/* A notice that goes to the terminal too, which keeps it after the window has closed. */
void sandbox_tell(Sandbox *sandbox, bool is_error, const char *words, const char *subject);

#endif
