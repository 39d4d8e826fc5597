/* The kernels are compiled once for each instruction set, and one set is chosen at run time. */
#ifndef TALUS_WORLD_BACKEND_H
#define TALUS_WORLD_BACKEND_H

#include <talus/talus.h>

/* Each is a job whose context is a Pass (world/pass.h). */
typedef struct Backend {
    const char *name;
    talus_job *motion;
    talus_job *radial;
    talus_job *shock;
    talus_job *heat;
    talus_job *survey;
} Backend;

/* NULL if this build or this processor lacks it. */
const Backend *tl_backend_choose(talus_backend wanted, talus_error *error);

#endif
