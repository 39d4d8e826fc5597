/* The one OpenGL context, and the thread that it is current on. Every call to OpenGL is made there,
 * so worlds may be used from any thread, and the host's own context is never disturbed. */
#ifndef TALUS_GPU_DRIVER_H
#define TALUS_GPU_DRIVER_H

#include "gpu/context.h"
#include "gpu/programs.h"
#include "world/stepping/device.h"

#include <pthread.h>
#include <talus/gpu.h>

typedef talus_status Task(void *context, talus_error *error);

typedef struct Traffic {
    _Atomic uint64_t read_backs, misses, bricks_read, bricks_written;
} Traffic;

struct talus_gpu {
    Accelerator accelerator;
    Traffic traffic;

    pthread_mutex_t turn; /* held by the caller whose task it is */
    pthread_mutex_t lock; /* over the rest of this paragraph */
    pthread_cond_t changed;
    pthread_t thread;
    bool started, stopping;
    Task *task; /* NULL once it is done */
    void *task_context;
    talus_status status;
    talus_error error;

    /* Only the thread writes these; the context, once and for all before its first task. */
    Context context;
    Programs programs;
};

/* False if memory ran out. */
bool tl_driver_init(talus_gpu *gpu);
void tl_driver_stop(talus_gpu *gpu);

/* Runs a task, if there is one, on the thread, and waits for it. It fails if there is no context,
 * or if OpenGL reports an error. */
talus_status tl_driver_do(talus_gpu *gpu, Task *task, void *context, talus_error *error);

#endif
