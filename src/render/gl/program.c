/* Programs from embedded shaders, and their uniforms. */
#include "render/gl/gl.h"

#include "base/embedded.h"
#include "base/error.h"
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

enum { LOG_BYTES = 800, MOST_PIECES = 128, NAME_BYTES = 64 };

/* All that ES 3.0 promises. It is held to even where a driver has more, so that tests notice. */
enum { MOST_SAMPLERS = 16 };

extern const EmbeddedFile render_shaders[];

static const char PRELUDE[] = "#version 300 es\n"
                              "precision highp float;\n"
                              "precision highp int;\n"
                              "precision highp sampler2D;\n"
                              "precision highp sampler3D;\n"
                              "precision highp usampler2D;\n"
                              "precision highp usampler3D;\n"
                              "precision highp sampler2DShadow;\n";

/* A shader's text, as stretches of the embedded files. */
typedef struct Pieces {
    const GLchar *texts[MOST_PIECES];
    GLint lengths[MOST_PIECES];
    GLsizei count;
} Pieces;

static bool add_piece(Pieces *pieces, const char *text, size_t length) {
    if (pieces->count == MOST_PIECES) {
        return false;
    }
    pieces->texts[pieces->count] = text;
    pieces->lengths[pieces->count++] = (GLint)length;
    return true;
}

/* A file is added only once. False if one is missing. */
static bool add_file(Pieces *pieces, const char *name) {
    const EmbeddedFile *file = tl_embedded_find(render_shaders, name);
    if (!file) {
        return false;
    }
    const char *text = (const char *)file->bytes;
    for (GLsizei index = 0; index < pieces->count; index++) {
        if (pieces->texts[index] == text) {
            return true;
        }
    }
    for (const char *line = NULL; (line = strstr(text, "#include \"")) != NULL;
         text = line + strcspn(line, "\n")) {
        char included[NAME_BYTES] = "";
        sscanf(line, "#include \"%63[^.]", included);
        if (!add_piece(pieces, text, (size_t)(line - text)) || !add_file(pieces, included)) {
            return false;
        }
    }
    return add_piece(pieces, text, strlen(text));
}

static bool attach_shader(GLuint program, GLenum stage, const char *name, const char *defines,
                          talus_error *error) {
    Pieces pieces = {0};
    add_piece(&pieces, PRELUDE, strlen(PRELUDE));
    add_piece(&pieces, defines, strlen(defines));
    if (!add_file(&pieces, "codes") || !add_file(&pieces, name)) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "%s.glsl, or a file that it includes, is missing",
                name);
        return false;
    }
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, pieces.count, pieces.texts, pieces.lengths);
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

static bool link_program(GLuint program, ProgramSource source, talus_error *error) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_BYTES] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        tl_fail(error, TALUS_ERROR_UNSUPPORTED, "the graphics driver cannot link %s.glsl: %s",
                source.fragment, log);
    }
    return linked;
}

static GLuint build_program(ProgramSource source, talus_error *error) {
    GLuint program = glCreateProgram();
    if (attach_shader(program, GL_VERTEX_SHADER, source.vertex, source.defines, error) &&
        attach_shader(program, GL_FRAGMENT_SHADER, source.fragment, source.defines, error) &&
        link_program(program, source, error)) {
        return program;
    }
    glDeleteProgram(program);
    return 0;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return XXH3_64bits_withSeed(text, strlen(text), hash);
}

/* When there is no more room, the oldest program makes way. */
static GLuint find_program(Gl *gl, ProgramSource source) {
    uint64_t key =
        hash_text(hash_text(hash_text(1, source.vertex), source.fragment), source.defines);
    for (int index = 0; index < MOST_PROGRAMS; index++) {
        if (gl->programs[index].name && gl->programs[index].key == key) {
            return gl->programs[index].name;
        }
    }
    uint32_t oldest = gl->programs_built++ % MOST_PROGRAMS;
    glDeleteProgram(gl->programs[oldest].name);
    gl->programs[oldest].key = key;
    gl->programs[oldest].name = build_program(source, &gl->error);
    return gl->programs[oldest].name;
}

void gl_use(Gl *gl, ProgramSource source) {
    source.defines = source.defines ? source.defines : "";
    gl->program = gl_failed(gl) ? 0 : find_program(gl, source);
    gl->next_unit = 0;
    glUseProgram(gl->program);
}

static bool draws_floats(void) {
    GLint minor = 0;
    glGetIntegerv(GL_MINOR_VERSION, &minor);
    const char *extensions = (const char *)glGetString(GL_EXTENSIONS);
    return minor >= 2 || (extensions && strstr(extensions, "GL_EXT_color_buffer_float"));
}

bool gl_check_context(talus_error *error) {
    if (!draws_floats()) {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                "the graphics driver cannot draw in floating point (EXT_color_buffer_float); "
                "update it, or set LIBGL_ALWAYS_SOFTWARE=1 to use Mesa's software driver");
        return false;
    }
    return true;
}

void gl_destroy(Gl *gl) {
    for (int index = 0; index < MOST_PROGRAMS; index++) {
        glDeleteProgram(gl->programs[index].name);
    }
    *gl = (Gl){0};
}

static GLint find_uniform(const Gl *gl, const char *name) {
    return gl->program ? glGetUniformLocation(gl->program, name) : -1;
}

void gl_set_int(Gl *gl, const char *name, int32_t value) {
    glUniform1i(find_uniform(gl, name), value);
}

void gl_set_float(Gl *gl, const char *name, float value) {
    glUniform1f(find_uniform(gl, name), value);
}

void gl_set_vec2(Gl *gl, const char *name, float x, float y) {
    glUniform2f(find_uniform(gl, name), x, y);
}

void gl_set_vec3(Gl *gl, const char *name, vec3s value) {
    glUniform3fv(find_uniform(gl, name), 1, value.raw);
}

void gl_set_vec4s(Gl *gl, const char *name, const vec4s *values, int32_t count) {
    glUniform4fv(find_uniform(gl, name), count, values->raw);
}

/* One that was never fitted still takes a unit, since samplers of two types may not share one. */
void gl_set_texture(Gl *gl, const char *name, const Texture *texture) {
    GLint location = find_uniform(gl, name);
    if (location >= 0 && gl->next_unit == MOST_SAMPLERS) {
        tl_fail(&gl->error, TALUS_ERROR_LIMIT, "a shader reads more than %d textures",
                MOST_SAMPLERS);
    } else if (location >= 0) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)gl->next_unit);
        glBindTexture(texture->name ? texture->kind : GL_TEXTURE_2D, texture->name);
        glUniform1i(location, gl->next_unit++);
    }
}

void gl_cover(const Gl *gl) {
    if (!gl_failed(gl)) {
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}
