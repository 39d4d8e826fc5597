#include "gpu/driver.h"

#include "base/error.h"

#include <epoxy/gl.h>

enum { MOST_ERROR_FLAGS = 8 };

static talus_status do_nothing(void *context, talus_error *error) {
    (void)context;
    (void)error;
    return TALUS_OK;
}

static talus_status perform(talus_gpu *gpu) {
    talus_status status = gpu->task(gpu->task_context, &gpu->error);
    GLenum fault = glGetError();
    /* Any other flags must not be left for another world's task. A lost context has no last. */
    for (int flags = 1; fault != GL_NO_ERROR && flags < MOST_ERROR_FLAGS; flags++) {
        glGetError();
    }
    if (status != TALUS_OK || fault == GL_NO_ERROR) {
        return status;
    }
    return tl_fail(&gpu->error, TALUS_ERROR_UNSUPPORTED,
                   "%s %s (OpenGL error 0x%x); use another back end", gpu->context.name,
                   fault == GL_OUT_OF_MEMORY ? "ran out of memory" : "failed", fault);
}

static void *serve(void *argument) {
    talus_gpu *gpu = argument;
    pthread_mutex_lock(&gpu->lock);
    talus_status opened = tl_context_open(&gpu->context, CONTEXT_TO_COMPUTE, &gpu->error);
    while (!gpu->stopping) {
        if (gpu->task) {
            gpu->status = opened == TALUS_OK ? perform(gpu) : opened;
            gpu->task = NULL;
            pthread_cond_signal(&gpu->changed);
        }
        pthread_cond_wait(&gpu->changed, &gpu->lock);
    }
    tl_context_close(&gpu->context);
    pthread_mutex_unlock(&gpu->lock);
    return NULL;
}

bool tl_driver_init(talus_gpu *gpu) {
    return pthread_mutex_init(&gpu->turn, NULL) == 0 && pthread_mutex_init(&gpu->lock, NULL) == 0 &&
           pthread_cond_init(&gpu->changed, NULL) == 0;
}

void tl_driver_stop(talus_gpu *gpu) {
    if (gpu->started) {
        pthread_mutex_lock(&gpu->lock);
        gpu->stopping = true;
        pthread_cond_signal(&gpu->changed);
        pthread_mutex_unlock(&gpu->lock);
        pthread_join(gpu->thread, NULL);
    }
    pthread_cond_destroy(&gpu->changed);
    pthread_mutex_destroy(&gpu->lock);
    pthread_mutex_destroy(&gpu->turn);
}

static talus_status hand_over(talus_gpu *gpu, Task *task, void *context, talus_error *error) {
    gpu->started = gpu->started || pthread_create(&gpu->thread, NULL, serve, gpu) == 0;
    if (!gpu->started) {
        return tl_fail_memory(error);
    }
    gpu->task = task;
    gpu->task_context = context;
    pthread_cond_signal(&gpu->changed);
    while (gpu->task) {
        pthread_cond_wait(&gpu->changed, &gpu->lock);
    }
    return gpu->status == TALUS_OK ? TALUS_OK
                                   : tl_fail(error, gpu->status, "%s", gpu->error.message);
}

talus_status tl_driver_do(talus_gpu *gpu, Task *task, void *context, talus_error *error) {
    pthread_mutex_lock(&gpu->turn);
    pthread_mutex_lock(&gpu->lock);
    talus_status status = hand_over(gpu, task ? task : do_nothing, context, error);
    pthread_mutex_unlock(&gpu->lock);
    pthread_mutex_unlock(&gpu->turn);
    return status;
}
