/* A thread that does one job at a time, so that a frame never has to. Where no thread can start,
 * the job is done at once, by the caller. */
#ifndef TALUS_BASE_WORKER_H
#define TALUS_BASE_WORKER_H

#include <pthread.h>
#include <stdbool.h>

typedef void WorkerJob(void *context);

/* All zeros to begin with. One thread makes all the calls. */
typedef struct Worker {
    bool has_thread;
    bool is_out; /* a job has been started, and not collected */
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t signal;
    WorkerJob *job; /* NULL once it is done */
    void *context;
    bool is_ending;
} Worker;

/* It must not be out. What the job touches is its own until it is collected. */
void tl_worker_start(Worker *worker, WorkerJob *job, void *context);

/* True, once for each job, if that is done within `seconds`, which may be 0 or INFINITY. */
bool tl_worker_collect(Worker *worker, double seconds);

/* Waits for any job, and ends the thread. */
void tl_worker_end(Worker *worker);

#endif
