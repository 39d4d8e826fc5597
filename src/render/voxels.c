/* The set-up for voxels.frag.glsl, which does the work. */
#include "render/voxels.h"

bool voxels_create(VoxelPass *pass, talus_error *error) {
    glGenFramebuffers(1, &pass->framebuffer);
    pass->program = gl_program("cover.vert", "voxels.frag", error);
    return pass->program != 0;
}

void voxels_destroy(VoxelPass *pass) {
    glDeleteProgram(pass->program);
    glDeleteFramebuffers(1, &pass->framebuffer);
    glDeleteTextures(1, &pass->picture);
}

static bool bind_picture(VoxelPass *pass, int32_t width, int32_t height, talus_error *error) {
    if (!pass->picture || pass->picture_size[0] != width || pass->picture_size[1] != height) {
        glDeleteTextures(1, &pass->picture);
        pass->picture_size[0] = width;
        pass->picture_size[1] = height;
        pass->picture = gl_texture(GL_TEXTURE_2D, GL_RGBA8, pass->picture_size, GL_LINEAR, error);
        if (!pass->picture) {
            return false;
        }
    }
    glBindFramebuffer(GL_FRAMEBUFFER, pass->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, pass->picture, 0);
    return true;
}

static void set_vector(GLuint program, const char *name, vec3s value) {
    glUniform3fv(glGetUniformLocation(program, name), 1, value.raw);
}

static vec3s to_vector(const int32_t cells[3]) {
    return (vec3s){{(float)cells[0], (float)cells[1], (float)cells[2]}};
}

static void set_camera(const VoxelPass *pass, const Mirror *mirror, const Camera *camera) {
    CameraPose pose = camera_pose(camera);
    float height = camera->span / pose.distance;
    float width = height * camera->viewport.width / camera->viewport.height;
    GLuint program = pass->program;
    set_vector(program, "eye", glms_vec3_sub(pose.eye, to_vector(mirror->held.origin)));
    set_vector(program, "forward", pose.forward);
    set_vector(program, "across", glms_vec3_scale(pose.right, width));
    set_vector(program, "upward", glms_vec3_scale(pose.up, height));
    glUniform2f(glGetUniformLocation(program, "pixel"), 1 / (float)pass->marched.width,
                1 / (float)pass->marched.height);
}

static void set_cells(GLuint program, const Mirror *mirror) {
    vec3s size = to_vector(mirror->held.size);
    vec3s low = to_vector(mirror->clearance.filled.origin);
    vec3s high = glms_vec3_add(low, to_vector(mirror->clearance.filled.size));
    set_vector(program, "size", size);
    set_vector(program, "filled_low", glms_vec3_minv(low, size));
    set_vector(program, "filled_high", glms_vec3_minv(high, size));
    glUniform1i(glGetUniformLocation(program, "clearance"), 1);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_3D, mirror->clearance_texture);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_3D, mirror->cells);
}

/* The part of the picture that the held cells' box can touch. A software driver pays nearly as
 * much for a ray that misses as for one that hits. */
static void scissor_to_world(const VoxelPass *pass, const Mirror *mirror, const Camera *camera) {
    Rect view = camera->viewport;
    vec2s low = {{1, 1}};
    vec2s high = {{0, 0}};
    for (int corner = 0; corner < 8; corner++) {
        vec3s side = to_vector((int32_t[]){corner & 1, corner >> 1 & 1, corner >> 2});
        vec3s place = glms_vec3_add(to_vector(mirror->held.origin),
                                    glms_vec3_mul(side, to_vector(mirror->held.size)));
        Point point;
        if (camera_project(camera, place, &point) == 0) {
            return;
        }
        vec2s share = {{glm_clamp_zo((point.x - view.x) / view.width),
                        glm_clamp_zo(1 - (point.y - view.y) / view.height)}};
        low = glms_vec2_minv(low, share);
        high = glms_vec2_maxv(high, share);
    }
    GLint left = (GLint)(low.x * (float)pass->marched.width);
    GLint bottom = (GLint)(low.y * (float)pass->marched.height);
    glScissor(left, bottom, (GLint)(high.x * (float)pass->marched.width) + 1 - left,
              (GLint)(high.y * (float)pass->marched.height) + 1 - bottom);
    glEnable(GL_SCISSOR_TEST);
}

bool voxels_march(VoxelPass *pass, const Mirror *mirror, const Camera *camera, PixelRect area,
                  float resolution, vec4s backdrop, talus_error *error) {
    /* One more row and column than is shown, because stretching filters across the edge. */
    if (!bind_picture(pass, area.width + 1, area.height + 1, error)) {
        return false;
    }
    pass->marched.width = (GLint)ceilf((float)area.width * resolution);
    pass->marched.height = (GLint)ceilf((float)area.height * resolution);
    glUseProgram(pass->program);
    set_camera(pass, mirror, camera);
    set_cells(pass->program, mirror);
    glUniform3fv(glGetUniformLocation(pass->program, "backdrop"), 1, backdrop.raw);
    glClearBufferfv(GL_COLOR, 0, backdrop.raw);
    scissor_to_world(pass, mirror, camera);
    gl_cover((PixelRect){0, 0, pass->marched.width + 1, pass->marched.height + 1});
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return true;
}

void voxels_draw(const VoxelPass *pass, PixelRect area) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, pass->framebuffer);
    glBlitFramebuffer(0, 0, pass->marched.width, pass->marched.height, area.x, area.y,
                      area.x + area.width, area.y + area.height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}
