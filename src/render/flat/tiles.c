#include "render/flat/tiles.h"

#include "base/error.h"
#include <stdlib.h>
#include <string.h>

enum { MISTING_SPEED = 12 }; /* in a texel's units; slower liquid is given no mist */

static ptrdiff_t tile_count(const Tiles *tiles) {
    return index_in(tiles->count, 0, 0, tiles->count[2]);
}

static bool start_afresh(Tiles *tiles, Gl *gl, Window window) {
    int32_t columns = window_texels(&window, 0) / TILE_TEXELS;
    int32_t rows = window_texels(&window, 1) / TILE_TEXELS;
    tiles_destroy(tiles);
    uint8_t *marks = malloc((size_t)columns * (size_t)rows);
    if (!marks) {
        tl_fail_memory(&gl->error);
        return false;
    }
    memset(marks, TILE_STALE, (size_t)columns * (size_t)rows);
    *tiles = (Tiles){.window = window, .count = {columns, rows, 1}};
    tiles->marks = marks;
    return true;
}

/* The tiles that both windows have keep their marks. */
static bool slide(Tiles *tiles, Gl *gl, Window window) {
    Tiles was = *tiles;
    tiles->marks = NULL;
    bool is_made = start_afresh(tiles, gl, window);
    talus_region both = window.cells;
    if (is_made && region_clip(&both, &was.window.cells)) {
        talus_region *carried = &tiles->carried;
        for (int axis = 0; axis < 2; axis++) {
            carried->origin[axis] = (both.origin[axis] - window.cells.origin[axis]) / window.stride;
            carried->size[axis] = both.size[axis] / window.stride;
            tiles->carried_from[axis] =
                (both.origin[axis] - was.window.cells.origin[axis]) / window.stride;
        }
        for (int32_t y = 0; y < carried->size[1]; y += TILE_TEXELS) {
            memcpy(&tiles->marks[index_in(tiles->count, carried->origin[0] / TILE_TEXELS,
                                          (carried->origin[1] + y) / TILE_TEXELS, 0)],
                   &was.marks[index_in(was.count, tiles->carried_from[0] / TILE_TEXELS,
                                       (tiles->carried_from[1] + y) / TILE_TEXELS, 0)],
                   (size_t)(carried->size[0] / TILE_TEXELS));
        }
    }
    tiles_destroy(&was);
    return is_made;
}

static void mark_changes(Tiles *tiles, const Mirror *mirror) {
    const Window *window = &tiles->window;
    for (size_t index = 0; index < mirror->change_count; index++) {
        talus_region region = mirror->changes[index].tile;
        for (int axis = 0; axis < 2; axis++) {
            /* What overhangs the mirror repeats the cells at its edge. */
            if (region.origin[axis] + region.size[axis] == mirror->held.size[axis]) {
                region.size[axis] += WINDOW_STEP * window->stride;
            }
            region.origin[axis] -= window->cells.origin[axis];
        }
        talus_region all = {.size = {window->cells.size[0], window->cells.size[1], 1}};
        if (region_clip(&region, &all)) {
            mark_tiles(tiles->marks, tiles->count, TILE_TEXELS * window->stride, &region,
                       TILE_STALE);
        }
    }
}

static uint8_t marks_of_look(const Looks *looks, int look) {
    vec4s classes = looks->rows[LOOK_CLASSES][look];
    bool glows = looks->rows[LOOK_FINISH][look].x > 0 || (int)classes.z == MOVES_RAY;
    return (uint8_t)((glows ? TILE_GLOWS : 0) | ((int)classes.z == MOVES_GAS ? TILE_GASSY : 0) |
                     ((int)classes.y == TEXTURE_CRUSTED ? TILE_MOLTEN : 0));
}

static uint8_t survey(const Window *window, const Shot *shot, int32_t column, int32_t row) {
    const int32_t *held = shot->mirror.held.size;
    int32_t side = TILE_TEXELS * window->stride;
    talus_region region = {
        {window->cells.origin[0] + column * side, window->cells.origin[1] + row * side, 0},
        {side, side, 1}};
    if (!region_clip(&region, &(talus_region){.size = {held[0], held[1], 1}})) {
        return 0;
    }
    uint8_t marks = 0;
    int last_look = 0;
    for (int32_t y = 0; y < region.size[1]; y++) {
        const talus_texel *texels =
            &shot->mirror.texels[index_in(held, region.origin[0], region.origin[1] + y, 0)];
        for (int32_t x = 0; x < region.size[0]; x++) {
            int look = texel_look(texels[x]);
            if (look != 0 && look != last_look) {
                marks |= marks_of_look(&shot->looks, look);
                last_look = look;
            }
            marks |= texel_kelvin(texels[x]) > FIRST_GLOW_KELVIN ? TILE_GLOWS : 0;
            if (abs(texels[x].velocity[1]) > MISTING_SPEED &&
                (int)shot->looks.rows[LOOK_CLASSES][look].z == MOVES_LIQUID) {
                marks |= TILE_GASSY;
            }
        }
    }
    return marks;
}

static void mark_near_gas(Tiles *tiles) {
    talus_region all = {.size = {tiles->count[0], tiles->count[1], 1}};
    for (int32_t index = 0; index < tile_count(tiles); index++) {
        if (tiles->marks[index] & TILE_GASSY) {
            talus_region tile = {{index % all.size[0], index / all.size[0], 0}, {1, 1, 1}};
            talus_region around = region_grown(tile, 1);
            region_clip(&around, &all);
            mark_tiles(tiles->marks, tiles->count, 1, &around, TILE_NEAR_GAS);
        }
    }
}

void tiles_update(Tiles *tiles, Shot *shot) {
    Window window = window_of_work(shot);
    tiles->carried = (talus_region){0};
    tiles->window.cells.origin[0] -= shot->mirror.shift.x;
    tiles->window.cells.origin[1] -= shot->mirror.shift.y;
    for (ptrdiff_t index = 0; index < tile_count(tiles); index++) {
        tiles->marks[index] &= (uint8_t)~TILE_STALE;
    }
    const bool has_moved = memcmp(&window, &tiles->window, sizeof window) != 0;
    if (shot->restyled || shot->mirror.reloaded || tiles->is_spoiled ||
        window.stride != tiles->window.stride) {
        if (!start_afresh(tiles, &shot->gl, window)) {
            return;
        }
    } else if (!has_moved || slide(tiles, &shot->gl, window)) {
        mark_changes(tiles, &shot->mirror);
    }
    tiles->anywhere = 0;
    for (int32_t index = 0; index < tile_count(tiles); index++) {
        uint8_t *marks = &tiles->marks[index];
        if (*marks & TILE_STALE) {
            *marks = TILE_STALE |
                     survey(&window, shot, index % tiles->count[0], index / tiles->count[0]);
        }
        *marks &= (uint8_t)~TILE_NEAR_GAS;
        tiles->anywhere |= *marks;
    }
    mark_near_gas(tiles);
}

/* Whether a row is marked just as the one below it. */
static bool repeats(const Tiles *tiles, int32_t row, uint8_t bits) {
    const uint8_t *marks = &tiles->marks[index_in(tiles->count, 0, row, 0)];
    for (int32_t x = 0; x < tiles->count[0]; x++) {
        if (!(marks[x] & bits) != !(marks[x - tiles->count[0]] & bits)) {
            return false;
        }
    }
    return true;
}

static GLint pixels(Placing placing, int32_t texels) {
    return (GLint)((float)texels * placing.scale);
}

void tiles_cover(const Tiles *tiles, const Gl *gl, uint8_t bits, int32_t margin, Placing placing) {
    glEnable(GL_SCISSOR_TEST);
    for (int32_t y = 0, height = 1; y < tiles->count[1]; y += height) {
        for (height = 1; y + height < tiles->count[1] && repeats(tiles, y + height, bits);) {
            height++;
        }
        const uint8_t *marks = &tiles->marks[index_in(tiles->count, 0, y, 0)];
        for (int32_t x = 0, width = 0; x < tiles->count[0]; x += width + 1) {
            for (width = 0; x + width < tiles->count[0] && (marks[x + width] & bits);) {
                width++;
            }
            if (width > 0) {
                glScissor(pixels(placing, x * TILE_TEXELS - margin - placing.x),
                          pixels(placing, y * TILE_TEXELS - margin - placing.y),
                          pixels(placing, width * TILE_TEXELS + 2 * margin),
                          pixels(placing, height * TILE_TEXELS + 2 * margin));
                gl_cover(gl);
            }
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

void tiles_destroy(Tiles *tiles) {
    free(tiles->marks);
    *tiles = (Tiles){0};
}
