/* An update paints the cells that have changed. A drawing blurs them, finds light and shade from
 * the blurs, and puts it all together. */
#include "render/flat/flat.h"

#include <stdio.h>

enum { CELL_COLOR, CELL_GLOW, CELL_COLLISION, CELL_VAPOUR };
enum { BLUR_SOURCES, BLUR_BULK, BLUR_VAPOUR, BLUR_FLAME };
enum { LIGHTING_LIGHT, LIGHTING_SHADE };

enum { PAINT_REACH = 4 }; /* cells; the furthest neighbour that a cell's colour depends on */

static const GLenum CELL_FORMATS[] = {GL_RGBA16F, GL_RGBA16F, GL_RGBA8, GL_RGBA8, 0};
static const GLenum BLUR_FORMATS[] = {GL_RGBA16F, GL_RGBA8, GL_RGBA16F, GL_RGBA16F, 0};
static const GLenum LIGHTING_FORMATS[] = {GL_RGBA16F, GL_RGBA8, 0};

/* The most pixels of the picture along a cell. */
static const int32_t FINEST_DETAIL[QUALITY_COUNT] = {1, 1, 2, 4};

static Rect rect_of(const talus_region *region) {
    return (Rect){(float)region->origin[0], (float)region->origin[1], (float)region->size[0],
                  (float)region->size[1]};
}

/* Draws from now on into a target with `shrink` of the window's texels along each of its own. */
static void fit(Flat *flat, Shot *shot, Target *target, const GLenum *formats, int32_t shrink) {
    const Window *window = &flat->tiles.window;
    gl_fit_target(&shot->gl, target, formats, window_texels(window, 0) / shrink,
                  window_texels(window, 1) / shrink);
}

/* Names the levels of one blur as NAME_2, NAME_4 and so on. */
static void set_blurs(const Flat *flat, Gl *gl, const char *name, int blur) {
    for (int level = 0; level < BLUR_LEVELS; level++) {
        char uniform[32];
        snprintf(uniform, sizeof uniform, "%s_%d", name, 2 << level);
        gl_set_texture(gl, uniform, &flat->blurs[level].textures[blur]);
    }
}

void flat_bind(const Flat *flat, Shot *shot) {
    const Window *window = &flat->tiles.window;
    Gl *gl = &shot->gl;
    Rect cells = rect_of(&window->cells);
    gl_set_vec2(gl, "window_origin", cells.x, cells.y);
    gl_set_vec2(gl, "window_texels", (float)flat->cells.width, (float)flat->cells.height);
    gl_set_int(gl, "stride", window->stride);
    gl_set_float(gl, "world_height", (float)shot->mirror.world_size[1]);
    gl_set_texture(gl, "cell_colors", &flat->cells.textures[CELL_COLOR]);
    gl_set_texture(gl, "cell_glows", &flat->cells.textures[CELL_GLOW]);
    gl_set_texture(gl, "cell_states", &flat->cells.textures[CELL_COLLISION]);
    gl_set_texture(gl, "cell_vapour", &flat->cells.textures[CELL_VAPOUR]);
    gl_set_texture(gl, "lights", &flat->lighting.textures[LIGHTING_LIGHT]);
    gl_set_texture(gl, "shades", &flat->lighting.textures[LIGHTING_SHADE]);
}

static void use(const Flat *flat, Shot *shot, const char *fragment) {
    shot_use_cover(shot, fragment);
    flat_bind(flat, shot);
}

static void paint_cells(Flat *flat, Shot *shot, uint8_t due) {
    bool measures = is_data_view(shot->settings.view);
    fit(flat, shot, &flat->cells, CELL_FORMATS, 1);
    use(flat, shot, "cells.frag");
    tiles_cover(&flat->tiles, &shot->gl, due, PAINT_REACH, (Placing){.scale = 1});
    if (!measures) {
        fit(flat, shot, &flat->blurs[0], BLUR_FORMATS, 2);
        use(flat, shot, "fields.frag");
        tiles_cover(&flat->tiles, &shot->gl, due, PAINT_REACH, (Placing){.scale = 0.5f});
    }
}

/* Keeps what has been painted, as the window moves. */
static void carry(Flat *flat, Shot *shot, Target *target, Target *spare, const GLenum *formats,
                  int32_t shrink) {
    const talus_region *to = &flat->tiles.carried;
    const int32_t *from = flat->tiles.carried_from;
    const Target was = *target;
    *target = *spare;
    *spare = was;
    fit(flat, shot, target, formats, shrink);
    gl_copy_target(
        &shot->gl, spare,
        (PixelRect){from[0] / shrink, from[1] / shrink, to->size[0] / shrink, to->size[1] / shrink},
        target, to->origin[0] / shrink, to->origin[1] / shrink);
}

bool flat_update(Flat *flat, Shot *shot) {
    tiles_update(&flat->tiles, shot);
    shot->window = rect_of(&flat->tiles.window.cells);
    if (flat->tiles.carried.size[0] > 0) {
        carry(flat, shot, &flat->cells, &flat->spare_cells, CELL_FORMATS, 1);
        if (!is_data_view(shot->settings.view)) {
            carry(flat, shot, &flat->blurs[0], &flat->spare_blur, BLUR_FORMATS, 2);
        }
    }
    bool wavers = shot->elapsed != 0 && shot->settings.flicker > 0;
    uint8_t drifting = wavers && shot_has(shot, EFFECT_CRUSTS) ? TILE_MOLTEN : 0;
    if (flat->tiles.anywhere & (TILE_STALE | drifting)) {
        paint_cells(flat, shot, TILE_STALE | drifting);
    }
    flat->tiles.is_spoiled = gl_failed(&shot->gl);
    return wavers && (flat->tiles.anywhere & (TILE_GLOWS | drifting));
}

const Texture *flat_obstacles(const Flat *flat) {
    return &flat->cells.textures[CELL_COLLISION];
}

static void blur_cells(Flat *flat, Shot *shot) {
    static const char *const names[] = {"sources", "bulk", "vapour", "flame"};
    Gl *gl = &shot->gl;
    for (int level = 1; level < BLUR_LEVELS; level++) {
        fit(flat, shot, &flat->blurs[level], BLUR_FORMATS, 2 << level);
        gl_use(gl, (ProgramSource){.vertex = "cover.vert", .fragment = "halve.frag"});
        for (int blur = BLUR_SOURCES; blur <= BLUR_FLAME; blur++) {
            gl_set_texture(gl, names[blur], &flat->blurs[level - 1].textures[blur]);
        }
        gl_cover(gl);
    }
}

static void find_lighting(Flat *flat, Shot *shot) {
    Gl *gl = &shot->gl;
    fit(flat, shot, &flat->lighting, LIGHTING_FORMATS,
        shot->settings.quality == QUALITY_ULTRA ? 2 : 4);
    use(flat, shot, "lighting.frag");
    set_blurs(flat, gl, "sources", BLUR_SOURCES);
    set_blurs(flat, gl, "bulk", BLUR_BULK);
    gl_set_int(gl, "anything_glows", (flat->tiles.anywhere & TILE_GLOWS) != 0);
    gl_cover(gl);
}

/* The smooth filters must be given whole cells to work on. */
static int32_t choose_detail(const Shot *shot, const Window *window) {
    int32_t finest =
        shot->settings.filter == FILTER_SHARP ? FINEST_DETAIL[shot->settings.quality] : 1;
    float pixels_per_cell = (float)shot->height / shot->camera.span;
    int32_t detail = 1;
    while (window->stride == 1 && detail < finest && (float)(2 * detail) <= pixels_per_cell) {
        detail *= 2;
    }
    return detail;
}

static void use_on_picture(const Flat *flat, Shot *shot, const char *fragment, Placing placing) {
    use(flat, shot, fragment);
    gl_set_vec2(&shot->gl, "picture_origin", (float)placing.x, (float)placing.y);
    gl_set_float(&shot->gl, "texels_per_pixel", 1 / placing.scale);
}

static void add_gas(const Flat *flat, Shot *shot, Placing placing) {
    use_on_picture(flat, shot, "wisps.frag", placing);
    set_blurs(flat, &shot->gl, "vapour", BLUR_VAPOUR);
    set_blurs(flat, &shot->gl, "bulk", BLUR_BULK);
    set_blurs(flat, &shot->gl, "flame", BLUR_FLAME);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    tiles_cover(&flat->tiles, &shot->gl, TILE_NEAR_GAS, 0, placing);
    glDisable(GL_BLEND);
}

Picture flat_draw(Flat *flat, Shot *shot) {
    if (!is_data_view(shot->settings.view)) {
        blur_cells(flat, shot);
        find_lighting(flat, shot);
    }
    Window shown = window_of_picture(shot);
    const int32_t *corner = flat->tiles.window.cells.origin;
    int32_t detail = choose_detail(shot, &shown);
    Placing placing = {(shown.cells.origin[0] - corner[0]) / shown.stride,
                       (shown.cells.origin[1] - corner[1]) / shown.stride, (float)detail};
    gl_fit_target(&shot->gl, &flat->picture, GL_LIGHT_FORMATS, window_texels(&shown, 0) * detail,
                  window_texels(&shown, 1) * detail);
    use_on_picture(flat, shot, "compose.frag", placing);
    gl_cover(&shot->gl);
    if (shot_has(shot, EFFECT_SOFT_GAS) && (flat->tiles.anywhere & TILE_GASSY)) {
        add_gas(flat, shot, placing);
    }
    return (Picture){
        .light = &flat->picture, .cells = rect_of(&shown.cells), .lighting = {{1, 1, 1}}};
}

void flat_destroy(Flat *flat) {
    tiles_destroy(&flat->tiles);
    gl_drop_target(&flat->cells);
    for (int level = 0; level < BLUR_LEVELS; level++) {
        gl_drop_target(&flat->blurs[level]);
    }
    gl_drop_target(&flat->lighting);
    gl_drop_target(&flat->picture);
    gl_drop_target(&flat->spare_cells);
    gl_drop_target(&flat->spare_blur);
}
