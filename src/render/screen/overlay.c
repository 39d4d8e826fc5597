/* Each Shape is one instance of a quad, and goes to the GPU as it is. */
#include "render/screen/overlay.h"

/* `location` is that of an input of overlay.vert.glsl. */
static void describe_input(GLuint location, GLint count, GLenum type, size_t offset) {
    glEnableVertexAttribArray(location);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes a buffer offset as a pointer. */
    const void *pointer = (const void *)offset;
    glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, sizeof(Shape), pointer);
    glVertexAttribDivisor(location, 1);
}

void overlay_create(OverlayPass *pass) {
    glGenVertexArrays(1, &pass->vertex_array);
    glGenBuffers(1, &pass->buffer);
    glBindVertexArray(pass->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->buffer);
    describe_input(0, 4, GL_FLOAT, offsetof(Shape, center));
    describe_input(1, 4, GL_FLOAT, offsetof(Shape, axis));
    describe_input(2, 4, GL_FLOAT, offsetof(Shape, clip));
    describe_input(3, 4, GL_FLOAT, offsetof(Shape, glyph));
    describe_input(4, 4, GL_UNSIGNED_BYTE, offsetof(Shape, color));
    glBindVertexArray(0);
}

void overlay_destroy(OverlayPass *pass) {
    glDeleteVertexArrays(1, &pass->vertex_array);
    glDeleteBuffers(1, &pass->buffer);
    gl_drop_texture(&pass->atlas);
    gl_drop_texture(&pass->images);
}

void overlay_set_image(OverlayPass *pass, Gl *gl, int32_t slot, const uint8_t *rgba,
                       const int32_t size[2]) {
    gl_fit_texture(gl, &pass->images, GL_RGBA8, (int32_t[]){IMAGES_SIDE, IMAGES_SIDE, 0});
    Point corner = slot_corner(slot);
    talus_region place = {{(int32_t)corner.x, (int32_t)corner.y, 0}, {size[0], size[1], 1}};
    gl_upload_packed(gl, &pass->images, &place, rgba);
}

void overlay_draw(OverlayPass *pass, Gl *gl, const DrawList *list, const Atlas *atlas,
                  PixelRect window) {
    const bool is_new =
        gl_fit_texture(gl, &pass->atlas, GL_R8, (int32_t[]){ATLAS_SIDE, ATLAS_SIDE, 0});
    if (is_new) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    if (!gl_failed(gl) && (is_new || pass->atlas_revision != atlas->revision)) {
        gl_upload(gl, &pass->atlas, NULL, atlas->coverage);
        pass->atlas_revision = atlas->revision;
    }
    gl_use(gl, (ProgramSource){.vertex = "overlay.vert", .fragment = "overlay.frag"});
    gl_set_vec2(gl, "window", (float)window.width, (float)window.height);
    gl_set_texture(gl, "atlas", &pass->atlas);
    gl_set_texture(gl, "images", pass->images.name ? &pass->images : &pass->atlas);
    if (gl_failed(gl)) {
        return;
    }
    glViewport(0, 0, window.width, window.height);
    glBindVertexArray(pass->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(list->count * sizeof(Shape)), list->shapes,
                 GL_STREAM_DRAW);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)list->count);
    glDisable(GL_BLEND);
    glBindVertexArray(0);
}
