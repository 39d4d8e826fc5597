/* Shader programs from embedded files, and textures whose allocation is checked. */
#include "render/gl.h"

#include "base/embedded.h"
#include "base/error.h"
#include <stdbool.h>

enum { LOG_BYTES = 800 };

extern const EmbeddedFile render_shaders[];

static bool attach_shader(GLuint program, GLenum stage, const char *name, talus_error *error) {
    const GLchar *text = (const GLchar *)tl_embedded_find(render_shaders, name)->bytes;
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        glAttachShader(program, shader);
    } else {
        char log[LOG_BYTES] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        tl_fail(error, TALUS_ERROR_UNSUPPORTED, "the graphics driver cannot compile %s.glsl: %s",
                name, log);
    }
    glDeleteShader(shader);
    return compiled;
}

static bool link_program(GLuint program, const char *name, talus_error *error) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_BYTES] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        tl_fail(error, TALUS_ERROR_UNSUPPORTED, "the graphics driver cannot link %s.glsl: %s", name,
                log);
    }
    return linked;
}

GLuint gl_program(const char *vertex_name, const char *fragment_name, talus_error *error) {
    GLuint program = glCreateProgram();
    if (attach_shader(program, GL_VERTEX_SHADER, vertex_name, error) &&
        attach_shader(program, GL_FRAGMENT_SHADER, fragment_name, error) &&
        link_program(program, fragment_name, error)) {
        return program;
    }
    glDeleteProgram(program);
    return 0;
}

GLuint gl_texture(GLenum target, GLenum format, const int32_t *size, GLint filter,
                  talus_error *error) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
    if (target == GL_TEXTURE_3D) {
        glTexStorage3D(target, 1, format, size[0], size[1], size[2]);
    } else {
        glTexStorage2D(target, 1, format, size[0], size[1]);
    }
    GLenum failure = glGetError();
    if (failure != GL_NO_ERROR) {
        glDeleteTextures(1, &texture);
        tl_fail(error, TALUS_ERROR_MEMORY,
                "the graphics driver has no room for a texture of %d x %d x %d (GL error 0x%x); "
                "try a smaller world or window",
                size[0], size[1], target == GL_TEXTURE_3D ? size[2] : 1, failure);
        return 0;
    }
    return texture;
}

void gl_cover(PixelRect area) {
    glViewport(area.x, area.y, area.width, area.height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
