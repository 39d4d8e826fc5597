/* The compute shaders, each compiled when it is first wanted for a kind of world and of block. */
#ifndef TALUS_GPU_PROGRAMS_H
#define TALUS_GPU_PROGRAMS_H

#include "rules/terms.h"
#include "world/stepping/backend.h"

/* A shader is a Kernel, or one of these. */
enum { SHADER_WRITE = KERNELS, SHADER_BEGIN, SHADER_PLAN, SHADER_GATHER, SHADERS };

/* They go with the context. */
typedef struct Programs {
    unsigned names[SHADERS][2][CORNERS];
} Programs;

/* Makes it the program in use. `shape` is 0 unless it steps blocks. */
talus_status tl_program_use(Programs *programs, int shader, int dimensions, int shape,
                            talus_error *error);

/* Compiles all that a world could come to need, in any mode. */
talus_status tl_programs_compile(Programs *programs, int dimensions, talus_error *error);

#endif
