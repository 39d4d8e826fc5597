/* A thin layer over OpenGL ES 3.0. Programs are built when first used, and textures when first
 * fitted. The first failure is kept and makes later drawing do nothing, so a pass checks nothing
 * and the frame checks once. */
#ifndef TALUS_RENDER_GL_GL_H
#define TALUS_RENDER_GL_GL_H

#include <cglm/struct.h>
#include <talus/talus.h>

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#define GL_DRIVER_NAME 0x9246 /* a browser's GL_RENDERER is only "WebGL" */
#else
#include <epoxy/gl.h>
#define GL_DRIVER_NAME GL_RENDERER
#endif

enum { MOST_PROGRAMS = 96, MOST_ATTACHMENTS = 4 };

/* In pixels from the bottom left, as GL counts them. */
typedef struct PixelRect {
    GLint x, y, width, height;
} PixelRect;

/* Shaders are files under shaders/, named without folder or ".glsl". Each gets its version, its
 * precisions, codes.h and `defines` put first, and may have lines of `#include "NAME.glsl"`. */
typedef struct ProgramSource {
    const char *vertex, *fragment;
    const char *defines; /* lines of `#define`, or NULL */
} ProgramSource;

/* All zeros to begin with. */
typedef struct Gl {
    struct {
        uint64_t key;
        GLuint name;
    } programs[MOST_PROGRAMS];
    uint32_t programs_built;
    GLuint program;  /* the current one */
    GLint next_unit; /* for its next texture */
    talus_error error;
} Gl;

/* All zeros until it is fitted. */
typedef struct Texture {
    GLuint name;
    GLenum kind, format;
    int32_t size[3];
} Texture;

/* Textures to draw into; all zeros until it is fitted. */
typedef struct Target {
    GLuint framebuffer;
    int32_t width, height;
    Texture textures[MOST_ATTACHMENTS];
} Target;

/* False, with the reason, if the current context cannot run the renderer. */
bool gl_check_context(talus_error *error);
void gl_destroy(Gl *gl);

static inline bool gl_failed(const Gl *gl) {
    return gl->error.status != TALUS_OK;
}

/* Makes a program current. The setters act on that, and ignore a name that it lacks. */
void gl_use(Gl *gl, ProgramSource source);
void gl_set_int(Gl *gl, const char *name, int32_t value);
void gl_set_float(Gl *gl, const char *name, float value);
void gl_set_vec2(Gl *gl, const char *name, float x, float y);
void gl_set_vec3(Gl *gl, const char *name, vec3s value);
void gl_set_vec4s(Gl *gl, const char *name, const vec4s *values, int32_t count);
void gl_set_texture(Gl *gl, const char *name, const Texture *texture);

/* Gives a texture this format and size, and binds it. A depth of 0 makes it 2D. Its edges are
 * clamped, and it is filtered if the format allows. True if it is new, and so holds nothing. */
bool gl_fit_texture(Gl *gl, Texture *texture, GLenum format, const int32_t size[3]);
void gl_drop_texture(Texture *texture);

/* Copies a region of `texels`, which is as large as the whole texture; NULL is all of it. The
 * texels of a floating-point format are floats. */
void gl_upload(const Gl *gl, const Texture *texture, const talus_region *region,
               const void *texels);

/* The same, where `texels` holds the region alone. */
void gl_upload_packed(const Gl *gl, const Texture *texture, const talus_region *region,
                      const void *texels);

/* The same for a target, whose `formats` end with 0; a depth format may come last. It also draws
 * into all of it from now on. A new one is all zeros. */
bool gl_fit_target(Gl *gl, Target *target, const GLenum *formats, int32_t width, int32_t height);
void gl_drop_target(Target *target);
void gl_draw_into(const Target *target);

/* Copies a part of each texture to (x, y) in another target, of the same formats and no depth. */
void gl_copy_target(const Gl *gl, const Target *from, PixelRect part, const Target *to, GLint x,
                    GLint y);

/* Reads a target of GL_RGBA8 as three bytes a pixel, top row first. */
void gl_read_rgb(Gl *gl, const Target *target, uint8_t *rgb);

/* Runs the current program, whose vertex shader is cover.vert, on each pixel of the viewport. */
void gl_cover(const Gl *gl);

/* Of one HDR texture. */
static const GLenum GL_LIGHT_FORMATS[] = {GL_RGBA16F, 0};

#endif
