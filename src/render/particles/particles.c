#include "render/particles/particles.h"

#include <string.h>

enum { POOL_WIDTH = 64, MOST_TURNS = 8 }; /* the latter in one update */

static const int32_t POOL_SIZES[QUALITY_COUNT] = {1536, 4096, 8192, 16384};
static const float LONGEST_LIFE_SECONDS = 2;
static const float LONGEST_TURN_SECONDS = 0.035f;

/* Sets all that particle.glsl declares. */
static void use_pool(const Particles *particles, Shot *shot, const Target *pool) {
    Gl *gl = &shot->gl;
    gl_set_texture(gl, "pool_places", &pool->textures[0]);
    gl_set_texture(gl, "pool_velocities", &pool->textures[1]);
    gl_set_texture(gl, "pool_natures", &pool->textures[2]);
    gl_set_vec3(
        gl, "pool_origin",
        glms_vec3_sub(cells_vector(particles->origin), cells_vector(shot->mirror.held.origin)));
    gl_set_float(gl, "longest_life", LONGEST_LIFE_SECONDS);
}

/* Sets all that surroundings.glsl declares. */
static void use_surroundings(const Obstacles *obstacles, Shot *shot) {
    const Mirror *mirror = &shot->mirror;
    Gl *gl = &shot->gl;
    int32_t gravity = mirror->gravity;
    vec3s center = glms_vec3_scale(cells_vector(mirror->world_size), 0.5f);
    gl_set_texture(gl, "obstacles", obstacles->texture);
    gl_set_vec2(gl, "obstacle_origin", obstacles->cells.x, obstacles->cells.y);
    gl_set_vec2(gl, "obstacle_size", obstacles->cells.width, obstacles->cells.height);
    gl_set_int(gl, "has_gravity", gravity != TALUS_GRAVITY_OFF);
    gl_set_int(gl, "is_radial", gravity == TALUS_GRAVITY_RADIAL);
    gl_set_vec3(gl, "world_center", glms_vec3_sub(center, cells_vector(mirror->held.origin)));
    gl_set_int(gl, "has_floor",
               mirror->held.origin[1] == mirror->bounds.origin[1] &&
                   mirror->edges == TALUS_EDGES_SOLID);
}

/* Those that are alive grow older by `skipped` seconds more than they move for. */
static void take_turn(Particles *particles, Shot *shot, float seconds, float skipped) {
    static const GLenum formats[] = {GL_RGBA32F, GL_RGBA32F, GL_RGBA32F, 0};
    Gl *gl = &shot->gl;
    int32_t rows = POOL_SIZES[shot->settings.quality] / POOL_WIDTH;
    Target *last = &particles->pools[particles->current];
    particles->current = !particles->current;
    gl_fit_target(gl, last, formats, POOL_WIDTH, rows);
    gl_fit_target(gl, &particles->pools[particles->current], formats, POOL_WIDTH, rows);
    shot_use_cover(shot, "particle_turn.frag");
    use_pool(particles, shot, last);
    use_surroundings(&particles->obstacles, shot);
    gl_set_texture(gl, "sites", &particles->sites.texture);
    gl_set_int(gl, "site_count", particles->sites.count);
    gl_set_int(gl, "site_stride", particles->sites.stride);
    gl_set_int(gl, "turn", (int32_t)(particles->turn++ & INT32_MAX));
    gl_set_float(gl, "seconds", seconds);
    gl_set_float(gl, "skipped", skipped);
    gl_cover(gl);
    memcpy(particles->origin, shot->mirror.held.origin, sizeof particles->origin);
}

bool particles_update(Particles *particles, Shot *shot, Obstacles obstacles) {
    particles->obstacles = obstacles;
    bool were_alive = particles->seconds_left > 0;
    if (!shot_has(shot, EFFECT_PARTICLES) || shot->elapsed < 0) {
        if (were_alive) {
            particles_destroy(particles);
        }
        return were_alive;
    }
    if (shot->elapsed == 0) {
        return false;
    }
    sites_update(&particles->sites, shot, obstacles.cells, particles->turn);
    if (particles->sites.count > 0) {
        particles->seconds_left = LONGEST_LIFE_SECONDS;
    } else if (were_alive) {
        particles->seconds_left -= shot->elapsed;
    } else {
        return false;
    }
    /* Of a long gap, only the end is played out. */
    float played = fminf(shot->elapsed, MOST_TURNS * LONGEST_TURN_SECONDS);
    int turns = (int)ceilf(played / LONGEST_TURN_SECONDS);
    for (int turn = 0; turn < turns; turn++) {
        take_turn(particles, shot, played / (float)turns, turn == 0 ? shot->elapsed - played : 0);
    }
    return true;
}

/* The picture may be the history of the anti-aliasing, where particles would leave trails. */
static void copy_light(Target *copy, Gl *gl, const Target *light) {
    gl_fit_target(gl, copy, GL_LIGHT_FORMATS, light->width, light->height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, light->framebuffer);
    glBlitFramebuffer(0, 0, light->width, light->height, 0, 0, light->width, light->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

const Target *particles_draw(Particles *particles, Shot *shot, const Picture *picture) {
    Gl *gl = &shot->gl;
    if (particles->seconds_left <= 0 || gl_failed(gl)) {
        return picture->light;
    }
    const Target *pool = &particles->pools[particles->current];
    Target *light = &particles->light;
    copy_light(light, gl, picture->light);
    shot_use(shot, (ProgramSource){.vertex = "particle.vert", .fragment = "particle.frag"});
    use_pool(particles, shot, pool);
    use_surroundings(&particles->obstacles, shot);
    gl_set_vec2(gl, "picture_size", (float)light->width, (float)light->height);
    gl_set_vec3(gl, "lighting", picture->lighting);
    gl_set_int(gl, "damps_flashes", shot->settings.reduced_flashing);
    if (shot->mirror.is_3d) {
        gl_set_texture(gl, "distances", picture->distances ? picture->distances : &(Texture){0});
    } else {
        gl_set_vec2(gl, "covered_origin", picture->cells.x, picture->cells.y);
        gl_set_vec2(gl, "covered_size", picture->cells.width, picture->cells.height);
    }
    if (!gl_failed(gl)) {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDrawArrays(GL_TRIANGLES, 0, 3 * pool->width * pool->height);
        glDisable(GL_BLEND);
    }
    return light;
}

void particles_destroy(Particles *particles) {
    gl_drop_target(&particles->pools[0]);
    gl_drop_target(&particles->pools[1]);
    gl_drop_target(&particles->light);
    gl_drop_texture(&particles->sites.texture);
    memset(particles, 0, sizeof *particles);
}
