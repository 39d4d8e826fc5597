/* Each Shape is one instance of a quad, and goes to the GPU as it is. */
#include "render/overlay.h"

/* `location` is that of an input of overlay.vert.glsl. */
static void describe_input(GLuint location, GLint count, GLenum type, size_t offset) {
    glEnableVertexAttribArray(location);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes a buffer offset as a pointer. */
    const void *pointer = (const void *)offset;
    glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, sizeof(Shape), pointer);
    glVertexAttribDivisor(location, 1);
}

bool overlay_create(OverlayPass *pass, talus_error *error) {
    glGenVertexArrays(1, &pass->vertex_array);
    glGenBuffers(1, &pass->buffer);
    glBindVertexArray(pass->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->buffer);
    describe_input(0, 4, GL_FLOAT, offsetof(Shape, center));
    describe_input(1, 4, GL_FLOAT, offsetof(Shape, axis));
    describe_input(2, 4, GL_FLOAT, offsetof(Shape, clip));
    describe_input(3, 2, GL_FLOAT, offsetof(Shape, glyph));
    describe_input(4, 4, GL_UNSIGNED_BYTE, offsetof(Shape, color));
    glBindVertexArray(0);

    const int32_t size[2] = {ATLAS_SIDE, ATLAS_SIDE};
    pass->atlas = gl_texture(GL_TEXTURE_2D, GL_R8, size, GL_NEAREST, error);
    pass->program = pass->atlas ? gl_program("overlay.vert", "overlay.frag", error) : 0;
    return pass->program != 0;
}

void overlay_destroy(OverlayPass *pass) {
    glDeleteProgram(pass->program);
    glDeleteVertexArrays(1, &pass->vertex_array);
    glDeleteBuffers(1, &pass->buffer);
    glDeleteTextures(1, &pass->atlas);
}

void overlay_draw(OverlayPass *pass, const DrawList *list, const Atlas *atlas, PixelRect window) {
    glBindTexture(GL_TEXTURE_2D, pass->atlas);
    if (pass->atlas_revision != atlas->revision) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, ATLAS_SIDE, ATLAS_SIDE, GL_RED, GL_UNSIGNED_BYTE,
                        atlas->coverage);
        pass->atlas_revision = atlas->revision;
    }
    glViewport(0, 0, window.width, window.height);
    glUseProgram(pass->program);
    glUniform2f(glGetUniformLocation(pass->program, "window"), (float)window.width,
                (float)window.height);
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
