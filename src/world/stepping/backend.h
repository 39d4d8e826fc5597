/* The kernels are compiled once for each instruction set, and one set is chosen at run time. */
#ifndef TALUS_WORLD_STEPPING_BACKEND_H
#define TALUS_WORLD_STEPPING_BACKEND_H

#include <talus/talus.h>

typedef enum Kernel {
    KERNEL_MOTION,
    KERNEL_RADIAL,
    KERNEL_SHOCK,
    KERNEL_HEAT,
    KERNEL_SURVEY,
    KERNEL_REACT, /* on the processor it takes a cell at a time, in passes/react.c */
    KERNELS
} Kernel;

enum { MOST_KERNEL_PASSES = 3 };

/* The shape of a kernel's blocks in each of its passes in a step, as in Terms. 0 where it has no
 * such pass, or takes single cells. */
int tl_kernel_shape(Kernel kernel, int dimensions, int pass);

typedef struct Backend {
    const char *name;
    talus_job *kernels[KERNEL_REACT]; /* whose context is a Pass (world/stepping/pass.h) */
} Backend;

/* NULL if this build or this processor lacks it. For the GPU, it is the one to fall back on. */
const Backend *tl_backend_choose(talus_backend wanted, talus_error *error);

#endif
