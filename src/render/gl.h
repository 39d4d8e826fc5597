/* The few things that every pass needs of OpenGL ES 3.0. */
#ifndef TALUS_RENDER_GL_H
#define TALUS_RENDER_GL_H

#include <epoxy/gl.h>
#include <talus/talus.h>

/* In pixels from the bottom left, as GL counts them. */
typedef struct PixelRect {
    GLint x, y, width, height;
} PixelRect;

/* Builds a program from two files of shaders/, named without ".glsl". 0 on failure. */
GLuint gl_program(const char *vertex_name, const char *fragment_name, talus_error *error);

/* Makes and binds a texture with one level and clamped edges. `size` has two numbers for
 * GL_TEXTURE_2D and three for GL_TEXTURE_3D. 0 on failure. */
GLuint gl_texture(GLenum target, GLenum format, const int32_t *size, GLint filter,
                  talus_error *error);

/* Runs the current program, whose vertex shader is cover.vert, on each pixel of `area`. */
void gl_cover(PixelRect area);

#endif
