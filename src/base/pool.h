/* The library's own threads, for hosts that bring no task system. */
#ifndef TALUS_BASE_POOL_H
#define TALUS_BASE_POOL_H

#include "base/memory.h"

#include <talus/talus.h>

typedef struct Pool Pool;

/* The processors that this process may use. */
int32_t tl_processor_count(void);

/* `threads` counts the caller, who works too. It makes do with those that will start. NULL for want
 * of memory. */
Pool *tl_pool_create(const Allocator *allocator, int32_t threads);

/* Accepts NULL. */
void tl_pool_destroy(Pool *pool);

/* A talus_options.run_jobs, whose context is a Pool. */
void tl_pool_run(void *context, talus_job *job, void *job_context, int32_t count);

#endif
