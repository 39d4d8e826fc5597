/* Textures and targets, whose allocation is checked. */
#include "render/gl/gl.h"

#include "base/error.h"
#include "render/geometry.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_ERROR_FLAGS = 8 };

/* How a format's texels are given to the driver. */
typedef struct Layout {
    GLenum channels, type;
    size_t bytes;
} Layout;

static Layout layout_of(GLenum format) {
    switch (format) {
    case GL_R8:
        return (Layout){GL_RED, GL_UNSIGNED_BYTE, 1};
    case GL_RGBA16UI:
        return (Layout){GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, 4 * sizeof(uint16_t)};
    case GL_RGBA32UI:
        return (Layout){GL_RGBA_INTEGER, GL_UNSIGNED_INT, 4 * sizeof(uint32_t)};
    case GL_RGBA16F:
    case GL_RGBA32F:
        return (Layout){GL_RGBA, GL_FLOAT, 4 * sizeof(float)};
    default:
        return (Layout){GL_RGBA, GL_UNSIGNED_BYTE, 4};
    }
}

static bool is_depth(GLenum format) {
    return format == GL_DEPTH_COMPONENT32F;
}

static bool is_integer(GLenum format) {
    return format == GL_RGBA16UI || format == GL_RGBA32UI;
}

static void set_sampling(const Texture *texture) {
    GLenum kind = texture->kind;
    bool is_exact =
        is_integer(texture->format) || texture->format == GL_RGBA32F || texture->format == GL_R32F;
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, is_exact ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, is_exact ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(kind, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
    if (is_depth(texture->format)) {
        glTexParameteri(kind, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }
}

/* An earlier error must not be blamed on an allocation. A lost context gives one for ever. */
static void forget_errors(void) {
    for (int left = MOST_ERROR_FLAGS; left > 0 && glGetError() != GL_NO_ERROR; left--) {
    }
}

bool gl_fit_texture(Gl *gl, Texture *texture, GLenum format, const int32_t size[3]) {
    if (texture->name && texture->format == format &&
        memcmp(texture->size, size, sizeof texture->size) == 0) {
        glBindTexture(texture->kind, texture->name);
        return false;
    }
    gl_drop_texture(texture);
    if (gl_failed(gl)) {
        return false;
    }
    forget_errors();
    *texture = (Texture){.kind = size[2] ? GL_TEXTURE_3D : GL_TEXTURE_2D,
                         .format = format,
                         .size = {size[0], size[1], size[2]}};
    glGenTextures(1, &texture->name);
    glBindTexture(texture->kind, texture->name);
    set_sampling(texture);
    if (size[2]) {
        glTexStorage3D(texture->kind, 1, format, size[0], size[1], size[2]);
    } else {
        glTexStorage2D(texture->kind, 1, format, size[0], size[1]);
    }
    GLenum failure = glGetError();
    if (failure != GL_NO_ERROR) {
        gl_drop_texture(texture);
        tl_fail(&gl->error, TALUS_ERROR_MEMORY,
                "the graphics driver has no room for a texture of %d x %d x %d (GL error 0x%x); "
                "try a smaller world or picture",
                size[0], size[1], size[2] ? size[2] : 1, failure);
    }
    return failure == GL_NO_ERROR;
}

void gl_drop_texture(Texture *texture) {
    glDeleteTextures(1, &texture->name);
    *texture = (Texture){0};
}

/* `first` is the region's first texel, in an array of the size `whole`. */
static void upload(const Texture *texture, const talus_region *region, const int32_t whole[3],
                   const void *first) {
    const int32_t *at = region->origin;
    const int32_t *size = region->size;
    Layout layout = layout_of(texture->format);
    glBindTexture(texture->kind, texture->name);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, whole[0]);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, whole[1]);
    if (texture->kind == GL_TEXTURE_3D) {
        glTexSubImage3D(texture->kind, 0, at[0], at[1], at[2], size[0], size[1], size[2],
                        layout.channels, layout.type, first);
    } else {
        glTexSubImage2D(texture->kind, 0, at[0], at[1], size[0], size[1], layout.channels,
                        layout.type, first);
    }
}

void gl_upload(const Gl *gl, const Texture *texture, const talus_region *region,
               const void *texels) {
    if (gl_failed(gl)) {
        return;
    }
    const int32_t *whole = texture->size;
    talus_region part = region ? *region : region_of_size(whole);
    const int32_t *at = part.origin;
    ptrdiff_t skipped = index_in(whole, at[0], at[1], at[2]);
    upload(texture, &part, whole,
           (const char *)texels + (size_t)skipped * layout_of(texture->format).bytes);
}

void gl_upload_packed(const Gl *gl, const Texture *texture, const talus_region *region,
                      const void *texels) {
    if (!gl_failed(gl)) {
        upload(texture, region, region->size, texels);
    }
}

static void attach_textures(Gl *gl, Target *target, const GLenum *formats) {
    GLenum colors[MOST_ATTACHMENTS];
    GLsizei count = 0;
    for (int index = 0; formats[index]; index++) {
        Texture *texture = &target->textures[index];
        gl_fit_texture(gl, texture, formats[index], (int32_t[]){target->width, target->height, 0});
        GLenum attachment = GL_DEPTH_ATTACHMENT;
        if (!is_depth(formats[index])) {
            attachment = GL_COLOR_ATTACHMENT0 + (GLenum)count;
            colors[count++] = attachment;
        }
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture->name, 0);
    }
    glDrawBuffers(count, colors);
    GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
    if (status != GL_FRAMEBUFFER_COMPLETE && !gl_failed(gl)) {
        tl_fail(&gl->error, TALUS_ERROR_UNSUPPORTED,
                "the graphics driver cannot draw into textures of format 0x%x (status 0x%x)",
                formats[0], status);
    }
    for (GLsizei index = 0; index < count; index++) {
        if (is_integer(formats[index])) {
            glClearBufferuiv(GL_COLOR, index, (const GLuint[4]){0});
        } else {
            glClearBufferfv(GL_COLOR, index, (const float[4]){0});
        }
    }
}

bool gl_fit_target(Gl *gl, Target *target, const GLenum *formats, int32_t width, int32_t height) {
    bool is_new = !target->textures[0].name || target->width != width || target->height != height;
    if (is_new) {
        gl_drop_target(target);
        *target = (Target){.width = width, .height = height};
        glGenFramebuffers(1, &target->framebuffer);
    }
    gl_draw_into(target);
    if (is_new) {
        attach_textures(gl, target, formats);
    }
    if (is_new && gl_failed(gl)) {
        gl_drop_texture(&target->textures[0]); /* so that the next try makes all of it again */
    }
    return is_new;
}

void gl_drop_target(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    for (int index = 0; index < MOST_ATTACHMENTS; index++) {
        gl_drop_texture(&target->textures[index]);
    }
    *target = (Target){0};
}

void gl_draw_into(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void gl_copy_target(const Gl *gl, const Target *from, PixelRect part, const Target *to, GLint x,
                    GLint y) {
    if (gl_failed(gl)) {
        return;
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    for (int index = 0; index < MOST_ATTACHMENTS && to->textures[index].name; index++) {
        glReadBuffer(GL_COLOR_ATTACHMENT0 + (GLenum)index);
        glBindTexture(GL_TEXTURE_2D, to->textures[index].name);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, x, y, part.x, part.y, part.width, part.height);
    }
    glReadBuffer(GL_COLOR_ATTACHMENT0);
}

void gl_read_rgb(Gl *gl, const Target *target, uint8_t *rgb) {
    size_t width = (size_t)target->width;
    size_t height = (size_t)target->height;
    uint8_t *rgba = calloc(width * height, 4);
    if (!rgba) {
        tl_fail_memory(&gl->error);
        return;
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            memcpy(rgb + (y * width + x) * 3, rgba + ((height - 1 - y) * width + x) * 4, 3);
        }
    }
    free(rgba);
}
