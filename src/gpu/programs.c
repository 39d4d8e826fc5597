#include "gpu/programs.h"

#include "base/embedded.h"
#include "base/error.h"

#include <epoxy/gl.h>
#include <stdio.h>

extern const EmbeddedFile tl_gpu_shaders[];

static const char *const file_names[SHADERS] = {
    [KERNEL_MOTION] = "motion", [KERNEL_RADIAL] = "radial", [KERNEL_SHOCK] = "shock",
    [KERNEL_HEAT] = "heat",     [KERNEL_SURVEY] = "survey", [KERNEL_REACT] = "react",
    [SHADER_WRITE] = "write",   [SHADER_BEGIN] = "begin",   [SHADER_PLAN] = "plan",
    [SHADER_GATHER] = "gather",
};

static GLuint compile(int shader, int dimensions, int shape, talus_error *error) {
    char heading[96];
    snprintf(heading, sizeof heading, "#version 310 es\n#define DIMENSIONS %d\n#define SHAPE %d\n",
             dimensions, shape);
    const char *texts[] = {
        heading, (const char *)tl_embedded_find(tl_gpu_shaders, file_names[shader])->bytes};
    GLuint program = glCreateShaderProgramv(GL_COMPUTE_SHADER, 2, texts);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        return program;
    }
    char log[800] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    glDeleteProgram(program);
    tl_fail(error, TALUS_ERROR_UNSUPPORTED,
            "the graphics driver cannot compile the shader `%s`, so use another back end: %s",
            file_names[shader], log);
    return 0;
}

talus_status tl_program_use(Programs *programs, int shader, int dimensions, int shape,
                            talus_error *error) {
    GLuint *program = &programs->names[shader][dimensions - 2][shape];
    *program = *program ? *program : compile(shader, dimensions, shape, error);
    glUseProgram(*program);
    return *program ? TALUS_OK : TALUS_ERROR_UNSUPPORTED;
}

talus_status tl_programs_compile(Programs *programs, int dimensions, talus_error *error) {
    talus_status status = TALUS_OK;
    for (int shader = 0; shader < SHADERS; shader++) {
        for (int pass = 0; pass < MOST_KERNEL_PASSES && status == TALUS_OK; pass++) {
            int shape = shader < KERNELS ? tl_kernel_shape((Kernel)shader, dimensions, pass) : 0;
            if (pass == 0 || shape) {
                status = tl_program_use(programs, shader, dimensions, shape, error);
            }
        }
    }
    return status;
}
