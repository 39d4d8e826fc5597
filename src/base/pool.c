/* A pass may last only microseconds, so workers spin briefly before they sleep. Each starts on its
 * own stretch of the jobs, which keeps the same chunks in the same cache from pass to pass, and
 * then takes from the far end of the others'. A batch waits for its jobs, never for a worker, so
 * one that the system has put aside holds nobody up. */
#include "base/pool.h"

#include "base/bits.h"
#include "base/system.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum { SPINS_PER_YIELD = 128, SPINS_BEFORE_SLEEP = 64 * SPINS_PER_YIELD };

typedef struct Worker {
    /* Its unclaimed jobs: the first in the low half, the end in the high. */
    _Alignas(64) _Atomic uint64_t stretch;
    Pool *pool;
    pthread_t thread;
} Worker;

struct Pool {
    Allocator allocator;
    int32_t worker_count, started;
    pthread_mutex_t lock;
    pthread_cond_t wake;

    /* Read only by a thread that holds an unfinished job of the batch. */
    talus_job *job;
    void *job_context;

    _Alignas(64) _Atomic int32_t unfinished;
    _Alignas(64) _Atomic uint32_t batch;
    _Atomic int32_t sleepers;
    _Atomic bool stopping;
    Worker workers[]; /* the first is the caller */
};

int32_t tl_processor_count(void) {
    return tl_clamp((int32_t)tl_system_processors(), 1, TALUS_MAX_THREADS);
}

static void spin(int turn) {
    if (turn % SPINS_PER_YIELD == SPINS_PER_YIELD - 1) {
        sched_yield();
    }
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
}

/* Takes the first or the last job of a stretch, or returns -1. */
static int32_t claim(Worker *owner, bool from_front) {
    uint64_t stretch = atomic_load(&owner->stretch);
    for (;;) {
        int32_t first = (int32_t)(uint32_t)stretch;
        int32_t end = (int32_t)(stretch >> 32);
        if (first >= end) {
            return -1;
        }
        uint64_t rest = from_front ? stretch + 1 : stretch - tl_bit(32);
        if (atomic_compare_exchange_weak(&owner->stretch, &stretch, rest)) {
            return from_front ? first : end - 1;
        }
    }
}

static void work(Pool *pool, int32_t self) {
    int32_t finished = 0;
    for (int32_t turn = 0; turn < pool->worker_count; turn++) {
        Worker *owner = &pool->workers[(self + turn) % pool->worker_count];
        for (int32_t index = claim(owner, turn == 0); index >= 0; index = claim(owner, turn == 0)) {
            pool->job(pool->job_context, index);
            finished++;
        }
    }
    atomic_fetch_sub(&pool->unfinished, finished);
}

static void await_batch(Pool *pool, uint32_t last_batch) {
    for (int turn = 0; turn < SPINS_BEFORE_SLEEP; turn++) {
        if (atomic_load(&pool->batch) != last_batch) {
            return;
        }
        spin(turn);
    }
    pthread_mutex_lock(&pool->lock);
    atomic_fetch_add(&pool->sleepers, 1);
    while (atomic_load(&pool->batch) == last_batch) {
        pthread_cond_wait(&pool->wake, &pool->lock);
    }
    atomic_fetch_sub(&pool->sleepers, 1);
    pthread_mutex_unlock(&pool->lock);
}

static void *serve(void *argument) {
    Worker *worker = argument;
    Pool *pool = worker->pool;
    for (;;) {
        uint32_t batch = atomic_load(&pool->batch);
        if (atomic_load(&pool->stopping)) {
            return NULL;
        }
        work(pool, (int32_t)(worker - pool->workers));
        await_batch(pool, batch);
    }
}

static void announce_batch(Pool *pool) {
    atomic_fetch_add(&pool->batch, 1);
    if (atomic_load(&pool->sleepers) > 0) {
        pthread_mutex_lock(&pool->lock);
        pthread_cond_broadcast(&pool->wake);
        pthread_mutex_unlock(&pool->lock);
    }
}

void tl_pool_run(void *context, talus_job *job, void *job_context, int32_t count) {
    Pool *pool = context;
    pool->job = job;
    pool->job_context = job_context;
    atomic_store(&pool->unfinished, count);
    for (int32_t i = 0; i < pool->worker_count; i++) {
        uint64_t first = (uint64_t)((int64_t)count * i / pool->worker_count);
        uint64_t end = (uint64_t)((int64_t)count * (i + 1) / pool->worker_count);
        atomic_store(&pool->workers[i].stretch, first | end << 32);
    }
    announce_batch(pool);
    work(pool, 0);
    for (int turn = 0; atomic_load(&pool->unfinished) > 0; turn = (turn + 1) % SPINS_PER_YIELD) {
        spin(turn);
    }
}

Pool *tl_pool_create(const Allocator *allocator, int32_t threads) {
    Pool *pool = tl_allocate(allocator, 1, sizeof *pool + (size_t)threads * sizeof(Worker));
    if (!pool) {
        return NULL;
    }
    pool->allocator = *allocator;
    pool->worker_count = threads;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->wake, NULL);
    for (pool->started = 1; pool->started < threads; pool->started++) {
        Worker *worker = &pool->workers[pool->started];
        worker->pool = pool;
        if (pthread_create(&worker->thread, NULL, serve, worker) != 0) {
            break; /* the others steal the shares of those that are missing */
        }
    }
    return pool;
}

void tl_pool_destroy(Pool *pool) {
    if (!pool) {
        return;
    }
    atomic_store(&pool->stopping, true);
    announce_batch(pool);
    for (int32_t i = 1; i < pool->started; i++) {
        pthread_join(pool->workers[i].thread, NULL);
    }
    pthread_cond_destroy(&pool->wake);
    pthread_mutex_destroy(&pool->lock);
    Allocator allocator = pool->allocator;
    tl_release(&allocator, pool);
}
