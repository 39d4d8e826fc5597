/* An OpenGL ES 3.1 context with no window, through EGL. */
#ifndef TALUS_GPU_CONTEXT_H
#define TALUS_GPU_CONTEXT_H

#include <stdbool.h>
#include <talus/talus.h>

typedef struct Context {
    void *display, *handle;
    char name[128];
    bool is_hardware;
    int64_t largest_buffer; /* bytes */
} Context;

/* Takes the first device that can run the shaders, and makes it current on this thread. */
talus_status tl_context_open(Context *context, talus_error *error);
void tl_context_close(Context *context);

/* False where the system plainly has no GPU. That saves loading a software driver to find out. */
bool tl_may_have_hardware(void);

#endif
