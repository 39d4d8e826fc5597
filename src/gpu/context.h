/* An OpenGL ES context with no window, through EGL. */
#ifndef TALUS_GPU_CONTEXT_H
#define TALUS_GPU_CONTEXT_H

#include <stdbool.h>
#include <talus/talus.h>

/* Each is the minor version that it needs. */
typedef enum ContextUse { CONTEXT_TO_DRAW, CONTEXT_TO_COMPUTE } ContextUse;

typedef struct Context {
    ContextUse use;
    void *display, *handle;
    char name[128];
    bool is_hardware;
    int64_t largest_buffer; /* bytes */
} Context;

/* Takes the first device that will do, and makes it current on this thread. */
talus_status tl_context_open(Context *context, ContextUse use, talus_error *error);
void tl_context_close(Context *context);

/* False where the system plainly has no GPU. That saves loading a software driver to find out. */
bool tl_may_have_hardware(void);

#endif
