#include "base/worker.h"

#include "base/clock.h"

#include <math.h>

static void *work(void *context) {
    Worker *worker = context;
    pthread_mutex_lock(&worker->lock);
    while (worker->job || !worker->is_ending) {
        WorkerJob *job = worker->job;
        if (!job) {
            pthread_cond_wait(&worker->signal, &worker->lock);
            continue;
        }
        pthread_mutex_unlock(&worker->lock);
        job(worker->context);
        pthread_mutex_lock(&worker->lock);
        worker->job = NULL;
        pthread_cond_broadcast(&worker->signal);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

static void release(Worker *worker) {
    pthread_mutex_destroy(&worker->lock);
    pthread_cond_destroy(&worker->signal);
}

static bool start_thread(Worker *worker) {
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->signal, NULL);
    worker->has_thread = pthread_create(&worker->thread, NULL, work, worker) == 0;
    if (!worker->has_thread) {
        release(worker);
    }
    return worker->has_thread;
}

void tl_worker_start(Worker *worker, WorkerJob *job, void *context) {
    worker->is_out = true;
    if (!worker->has_thread && !start_thread(worker)) {
        job(context);
        return;
    }
    pthread_mutex_lock(&worker->lock);
    worker->job = job;
    worker->context = context;
    pthread_cond_broadcast(&worker->signal);
    pthread_mutex_unlock(&worker->lock);
}

static bool await(Worker *worker, double seconds) {
    struct timespec deadline = tl_time_after(isinf(seconds) ? 0 : seconds);
    pthread_mutex_lock(&worker->lock);
    for (int gave_up = seconds == 0; worker->job && !gave_up;) {
        gave_up = isinf(seconds)
                      ? pthread_cond_wait(&worker->signal, &worker->lock)
                      : pthread_cond_timedwait(&worker->signal, &worker->lock, &deadline);
    }
    bool is_done = !worker->job;
    pthread_mutex_unlock(&worker->lock);
    return is_done;
}

bool tl_worker_collect(Worker *worker, double seconds) {
    bool is_done = worker->is_out && (!worker->has_thread || await(worker, seconds));
    worker->is_out &= !is_done;
    return is_done;
}

void tl_worker_end(Worker *worker) {
    if (worker->has_thread) {
        pthread_mutex_lock(&worker->lock);
        worker->is_ending = true;
        pthread_cond_broadcast(&worker->signal);
        pthread_mutex_unlock(&worker->lock);
        pthread_join(worker->thread, NULL);
        release(worker);
    }
    *worker = (Worker){0};
}
